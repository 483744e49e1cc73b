// Puts a call into words for a user.
#pragma once

#include "pilot/verb.h"

enum {
    LF_VALUABLE_PYREALS = 500,
};

// The words with each "{parameter}" filled in. Release them with free().
char *lf_report_words(const lf_call_t *call, const char *words);

// What to ask before a command parts with an item or spoils one, when the selection has stood for
// a name; NULL if it may go ahead. Release it with free().
char *lf_report_doubt(const lf_call_t *call, const lf_command_t *command);
