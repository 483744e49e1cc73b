// What has been said in the chat, and what the user has typed there. A zeroed one is ready.
#pragma once

#include "base/array.h"
#include "proto/messages.h"

enum {
    LF_CHAT_MAX_LINES = 1000,      // of each tab's own kind; older ones are forgotten
    LF_CHAT_MAX_LINE_BYTES = 2048, // longer ones are cut
    LF_CHAT_MAX_TYPED_BYTES = 512,
    LF_CHAT_MAX_HISTORY = 100,
};

typedef enum lf_chat_tab {
    LF_CHAT_ALL,
    LF_CHAT_LOCAL,
    LF_CHAT_TELLS,
    LF_CHAT_ROOMS,
    LF_CHAT_GAME,
    LF_CHAT_TAB_COUNT,
} lf_chat_tab_t;

typedef struct lf_chat_line {
    char *text; // valid UTF-8, with no control characters
    Lf__ChatLine__Kind kind;
    uint64_t number; // from 1; it never repeats
    uint64_t time_ns;
} lf_chat_line_t;

typedef struct lf_chat_entry {
    char text[LF_CHAT_MAX_TYPED_BYTES + 1];
} lf_chat_entry_t;

typedef struct lf_chat_log {
    LF_ARRAY(lf_chat_line_t) lines;     // the oldest first
    uint64_t latest[LF_CHAT_TAB_COUNT]; // the number of each tab's own last line

    // Private.
    size_t counts[LF_CHAT_TAB_COUNT];
    LF_ARRAY(lf_chat_entry_t) history;
    size_t recalled;       // how far back; 0 while the line is new
    lf_chat_entry_t draft; // the new one, while another is recalled
} lf_chat_log_t;

void lf_chat_log_free(lf_chat_log_t *log);

void lf_chat_log_add(lf_chat_log_t *log, Lf__ChatLine__Kind kind, const char *text,
                     uint64_t now_ns);
void lf_chat_log_clear(lf_chat_log_t *log);

// What answers the user's own commands is in every tab.
bool lf_chat_tab_shows(lf_chat_tab_t tab, Lf__ChatLine__Kind kind);

// An earlier typed line (1) or a later one (-1), in place of `typed`.
const char *lf_chat_log_recall(lf_chat_log_t *log, int back, const char *typed);

// Gives the line without blanks round it, and remembers it.
lf_chat_entry_t lf_chat_log_enter(lf_chat_log_t *log, const char *typed);
