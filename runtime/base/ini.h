// The syntax that the window's settings and a roster share:
//
//     version = 1          # a comment, or one after a semicolon
//     [section]
//     name = a, "b, or #c"
//
// Names are compared with lf_ini_word_is().
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

typedef struct lf_ini_reader {
    // Each text is trimmed, and may be changed. The error of `setting` is worded to follow the
    // setting's name.
    lf_status_t (*section)(void *context, char *name);
    lf_status_t (*setting)(void *context, const char *name, char *value);
    void *context;
    int newest_version; // it reads `version` itself, wherever that stands
    bool is_private;    // a line that is not understood is not quoted, since it may be a password

    int line;         // that is being read
    int version_line; // or 0
} lf_ini_reader_t;

// Stops at the first mistake. The error then begins with its line.
lf_status_t lf_ini_read(lf_ini_reader_t *reader, const char *text, lf_error_t *error);

// Notes in `*line` where a setting is given, and fails if it has been before.
lf_status_t lf_ini_claim(const lf_ini_reader_t *reader, int *line, lf_error_t *error);

// What word processors and web pages put in becomes what was meant: spaces, dashes and plain
// quotes. Release it with free().
char *lf_ini_plain(const char *text);

// How much of the text's first line comes before any of the characters `ends` that is not quoted.
size_t lf_ini_span(const char *text, const char *ends);

#define LF_INI_COMMENT "#;"

// Takes off the quotes round a whole text, in place.
char *lf_ini_unquote(char *text);

// Cuts the first item off a list with commas. After the last, `*list` is NULL.
char *lf_ini_take_item(char **list);

// Whether a user's word is that name. Letter case is ignored, and spaces and dashes count as
// underscores.
bool lf_ini_word_is(const char *word, const char *name);

// Takes yes and no, and their like.
bool lf_ini_read_switch(const char *text, bool *value);
