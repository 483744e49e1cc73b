// The part of the chat that is in view: lines wrapped into rows, scrolling, and a selection. It
// draws nothing.
#pragma once

#include "render/overlay/chat_log.h"

// Before a byte of a line.
typedef struct lf_chat_spot {
    uint64_t line; // its number
    size_t byte;
} lf_chat_spot_t;

typedef struct lf_chat_row {
    const lf_chat_line_t *line; // until the log changes
    size_t first, length;       // of its bytes
} lf_chat_row_t;

// Fill in the first two, and leave the rest zero.
typedef struct lf_chat_view {
    // How many bytes of whole characters fit in a row.
    size_t (*fit)(void *context, const char *text);
    void *context;

    lf_chat_tab_t tab;
    lf_chat_spot_t foot;          // in the lowest row; line 0 follows the latest
    lf_chat_spot_t anchor, end;   // of the selection, in either order
    LF_ARRAY(lf_chat_row_t) rows; // from the lowest up
} lf_chat_view_t;

void lf_chat_view_free(lf_chat_view_t *view);

// Moves it up by `scroll` rows, as far as there are any, and lists at most `most`. New lines do not
// move a view that is scrolled back.
void lf_chat_view_lay_out(lf_chat_view_t *view, const lf_chat_log_t *log, size_t most, int scroll);

// The row's selected bytes, from the start of its line. They are equal if there are none.
void lf_chat_view_selected(const lf_chat_view_t *view, const lf_chat_row_t *row, size_t *from,
                           size_t *to);

// The selection, with a line end between lines. Release it with free().
char *lf_chat_view_copy(const lf_chat_view_t *view, const lf_chat_log_t *log);
