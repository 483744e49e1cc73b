// The chat window's state: what has been said, and the line being typed. A zeroed one is ready.
#pragma once

#include "base/array.h"
#include "proto/messages.h"

enum {
    LF_CHAT_STATE_MAX_LINES = 1000,      // older ones are forgotten
    LF_CHAT_STATE_MAX_LINE_BYTES = 2048, // longer ones are cut
    LF_CHAT_STATE_MAX_TYPED_BYTES = 512,
    LF_CHAT_STATE_MAX_HISTORY = 100,
};

typedef struct lf_chat_state_line {
    char *text;
    Lf__ChatLine__Kind kind;
    uint64_t time_ns;
} lf_chat_state_line_t;

typedef struct lf_chat_state_entry {
    char text[LF_CHAT_STATE_MAX_TYPED_BYTES + 1];
} lf_chat_state_entry_t;

typedef struct lf_chat_state {
    LF_ARRAY(lf_chat_state_line_t) lines; // the oldest first

    // The view ends `scrolled_rows` above the last line but `unseen`, so new lines do not move it.
    int scrolled_rows;
    size_t unseen;

    bool typing;
    lf_chat_state_entry_t entry;
    size_t caret; // in bytes

    // Private.
    LF_ARRAY(lf_chat_state_entry_t) history;
    size_t recalled;             // how far back; 0 while `entry` is new
    lf_chat_state_entry_t draft; // the new one, while another is recalled
} lf_chat_state_t;

typedef enum lf_chat_state_edit {
    LF_CHAT_STATE_LEFT,
    LF_CHAT_STATE_RIGHT,
    LF_CHAT_STATE_WORD_LEFT,
    LF_CHAT_STATE_WORD_RIGHT,
    LF_CHAT_STATE_HOME,
    LF_CHAT_STATE_END,
    LF_CHAT_STATE_ERASE_LEFT,
    LF_CHAT_STATE_ERASE_RIGHT,
    LF_CHAT_STATE_ERASE_WORD,
    LF_CHAT_STATE_ERASE_TO_HOME,
    LF_CHAT_STATE_OLDER,
    LF_CHAT_STATE_NEWER,
} lf_chat_state_edit_t;

void lf_chat_state_free(lf_chat_state_t *chat);

void lf_chat_state_add(lf_chat_state_t *chat, Lf__ChatLine__Kind kind, const char *text,
                       uint64_t now_ns);
void lf_chat_state_clear(lf_chat_state_t *chat);

// Up is positive. Drawing stops it at the oldest line.
void lf_chat_state_scroll(lf_chat_state_t *chat, int rows);

// Puts in as much as fits at the caret. A paste stays one line, so it cannot send anything itself.
void lf_chat_state_insert(lf_chat_state_t *chat, const char *text);

void lf_chat_state_edit(lf_chat_state_t *chat, lf_chat_state_edit_t edit);

// These end the typing. The first gives the line without blanks round it, and remembers it.
lf_chat_state_entry_t lf_chat_state_take(lf_chat_state_t *chat);
void lf_chat_state_cancel(lf_chat_state_t *chat);
