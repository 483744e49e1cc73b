// The cases of tests/data: files of JSON lines, each with an "expect" to compare a result with.
#pragma once

#include "base/json.h"

// An array of the file's lines. Fails the test if it is unreadable or empty.
json_t *lf_cases_load(const char *path);

// Every sample of a game message in tests/data.
json_t *lf_cases_load_messages(void);

// Whether two numbers agree, of which at least one has a fraction. Integers compare exactly.
typedef bool lf_same_number_t(double want, double got);

// To six digits, as a float that was printed in decimal does.
bool lf_same_as_float(double want, double got);

// Optional: settles the value under `key` whole. Gives false to leave it to the usual rules.
typedef bool lf_judge_t(const char *key, const json_t *want, const json_t *got, bool *same);

typedef struct lf_comparison {
    lf_same_number_t *same_number; // NULL: exactly equal
    lf_judge_t *judge;
} lf_comparison_t;

// Whether every key of `want`, at every depth, is in `got` and agrees. Arrays must be equally
// long. Prints the first difference after `name`.
bool lf_cases_agree(const char *name, json_t *want, json_t *got, lf_comparison_t comparison);
