// An excuse is a case that a checker lets pass, because the game really behaves so. A fault could
// hide in one, so a test counts how often each is used, and fails above its limits.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Over N runs it may be used `most_in_a_run + N * most_on_average` times. The first term is room
// for chance when N is small.
typedef struct lf_excuse {
    const char *name;
    uint32_t most_in_a_run;
    double most_on_average;
} lf_excuse_t;

// Zeroed, no run has been counted.
typedef struct lf_excuse_total {
    uint64_t runs, uses;
    uint32_t most_in_a_run;
} lf_excuse_total_t;

// In these, each array has `count` elements, one for each excuse.

// False, with the reason, if one run has used an excuse too often.
bool lf_excuses_allow_run(const lf_excuse_t *excuses, const uint32_t *uses, size_t count,
                          lf_error_t *error);

void lf_excuses_add_run(lf_excuse_total_t *totals, const uint32_t *uses, size_t count);

// Prints a table of the totals and their limits. False if any is over its limit.
bool lf_excuses_report(const lf_excuse_t *excuses, const lf_excuse_total_t *totals, size_t count);
