// Puts a call into words for a user.
#pragma once

#include "pilot/verb.h"

// The words with each "{parameter}" filled in. Release them with free().
char *lf_report_words(const lf_call_t *call, const char *words);

// Of the call's item: as many as were asked for, or else its whole stack.
int64_t lf_report_count(const lf_call_t *call, const lf_game_object_t *object);
