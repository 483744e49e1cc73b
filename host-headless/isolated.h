// Work in a process of its own, so that it can be ended whatever it is stuck in.
#pragma once

#include <stdint.h>

#include "base/error.h"

// Call it while this process has one thread. `work` has no input, and gives its exit code. Whatever
// it has started ends with it. LF_TOO_LARGE if it took more than `limit_ns`, and LF_SYSTEM if it
// crashed. A signal that asks us to stop ends it, and then this process.
lf_status_t lf_run_isolated(int (*work)(void *context), void *context, uint64_t limit_ns,
                            int *exit_code, lf_error_t *error);
