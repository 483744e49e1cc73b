// The chat window's state: what has been said, and the line being typed. A zeroed one is ready.
#pragma once

#include "base/array.h"
#include "proto/messages.h"

enum {
    LF_TALK_MAX_LINES = 1000,      // older ones are forgotten
    LF_TALK_MAX_LINE_BYTES = 2048, // longer ones are cut
    LF_TALK_MAX_TYPED_BYTES = 512,
    LF_TALK_MAX_HISTORY = 100,
};

typedef struct lf_talk_line {
    char *text;
    Lf__ChatLine__Kind kind;
    uint64_t time_ns;
} lf_talk_line_t;

typedef struct lf_talk_entry {
    char text[LF_TALK_MAX_TYPED_BYTES + 1];
} lf_talk_entry_t;

typedef struct lf_talk {
    LF_ARRAY(lf_talk_line_t) lines; // the oldest first

    // The view ends `scrolled_rows` above the last line but `unseen`, so new lines do not move it.
    int scrolled_rows;
    size_t unseen;

    bool typing;
    lf_talk_entry_t entry;
    size_t caret; // in bytes

    // Private.
    LF_ARRAY(lf_talk_entry_t) history;
    size_t recalled;       // how far back; 0 while `entry` is new
    lf_talk_entry_t draft; // the new one, while another is recalled
} lf_talk_t;

typedef enum lf_talk_edit {
    LF_TALK_LEFT,
    LF_TALK_RIGHT,
    LF_TALK_WORD_LEFT,
    LF_TALK_WORD_RIGHT,
    LF_TALK_HOME,
    LF_TALK_END,
    LF_TALK_ERASE_LEFT,
    LF_TALK_ERASE_RIGHT,
    LF_TALK_ERASE_WORD,
    LF_TALK_ERASE_TO_HOME,
    LF_TALK_OLDER,
    LF_TALK_NEWER,
} lf_talk_edit_t;

void lf_talk_free(lf_talk_t *talk);

void lf_talk_add(lf_talk_t *talk, Lf__ChatLine__Kind kind, const char *text, uint64_t now_ns);
void lf_talk_clear(lf_talk_t *talk);

// Up is positive. Drawing stops it at the oldest line.
void lf_talk_scroll(lf_talk_t *talk, int rows);

// Puts in as much as fits at the caret. A paste stays one line, so it cannot send anything itself.
void lf_talk_insert(lf_talk_t *talk, const char *text);

void lf_talk_edit(lf_talk_t *talk, lf_talk_edit_t edit);

// These end the typing. The first gives the line without blanks round it, and remembers it.
lf_talk_entry_t lf_talk_take(lf_talk_t *talk);
void lf_talk_cancel(lf_talk_t *talk);
