// Other programs, as suites run them: with pipes for their standard input and output. What one
// logs is shown only if it fails, so that it does not bury the results.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct lf_child {
    pid_t pid; // 0 unless it was started
    FILE *input, *output, *log;
} lf_child_t;

// The program runs in `folder`, or with NULL in that of this one. LF_NOT_FOUND if there is none.
lf_status_t lf_child_start(lf_child_t *child, const char *folder, const char *const *arguments,
                           lf_error_t *error);

// Starts the landfall-headless that lies beside this program, with these arguments.
#define lf_child_start_headless(child, error, ...)                                                 \
    lf_child_start(child, NULL, (const char *const[]){"./landfall-headless", __VA_ARGS__, NULL},   \
                   error)

void lf_child_end_input(lf_child_t *child);

// Ends its input, and waits for it to end. Both do nothing to one that was not started.
bool lf_child_wait(lf_child_t *child); // true if it succeeded
void lf_child_stop(lf_child_t *child); // asks it to end first
