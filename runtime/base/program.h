// What all the programs share: their version, and how they end.
#pragma once

#include "base/error.h"

// The exit codes of every program.
enum {
    LF_EXIT_OK = 0,
    LF_EXIT_FAILURE = 1,
    LF_EXIT_USAGE = 2,
};

// Prints the error unless the status is LF_OK, and gives the exit code.
int lf_exit_code(lf_status_t status, const lf_error_t *error);

// For the end of main(): gives `exit_code`, or a failure if standard output could not be written.
int lf_finish_output(int exit_code);

const char *lf_version(void); // such as "0.1.0"
void lf_print_version(void);
