// Command lines, from a table that also gives `--help`.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// The exit codes of every program.
enum {
    LF_EXIT_OK = 0,
    LF_EXIT_FAILURE = 1,
    LF_EXIT_USAGE = 2,
};

// Exactly one of `flag`, `text`, `number` and `integer` says where the value goes.
typedef struct lf_option {
    const char *name;  // without the dashes
    const char *value; // its name in the help, such as "FILE"; NULL for a flag
    const char *help;
    bool *flag;
    const char **text;
    double *number; // a decimal comma reads as a point
    uint64_t *integer;
    double min, max; // of a number or an integer; a max of 0 is no limit
    bool *given;     // optional: set when the option appears
} lf_option_t;

typedef struct lf_usage {
    const char *command;  // such as "landfall-headless where"
    const char *synopsis; // what follows it, such as "TEXT [OPTION...]"
    const char *about;
    const char *examples; // whole lines
    const lf_option_t *options;
    size_t option_count;
    size_t min_operands, max_operands;
} lf_usage_t;

// The arguments that are not options, and all that follow "--". They point into argv.
typedef struct lf_operands {
    char **items;
    size_t count;
} lf_operands_t;

// Reads argv[1] onward, which it reorders. False means that the program should exit with
// `*exit_code`: the help, the version or the mistake has been printed.
bool lf_options_parse(const lf_usage_t *usage, int argc, char **argv, lf_operands_t *operands,
                      int *exit_code);

// Prints a mistake in the command line and where to find help. Gives LF_EXIT_USAGE.
int lf_usage_error(const char *command, const char *format, ...) LF_PRINTF(2, 3);

// Prints the error unless the status is LF_OK, and gives the exit code.
int lf_exit_code(lf_status_t status, const lf_error_t *error);

// For the end of main(): gives `exit_code`, or a failure if standard output could not be written.
int lf_finish_output(int exit_code);

const char *lf_version(void);
