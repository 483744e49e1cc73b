// Command lines, from a table that also gives `--help`.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/program.h"

// A command line is refused if it would write to an input, to one file twice, or to a file that
// another run is writing.
typedef enum lf_file_use {
    LF_FILE_READ = 1,
    LF_FILE_WRITTEN,
} lf_file_use_t;

// Exactly one of `flag`, `text`, `number` and `integer` says where the value goes.
typedef struct lf_option {
    const char *name;  // without the dashes
    const char *value; // its name in the help, such as "FILE"; NULL for a flag
    const char *help;
    bool *flag;
    const char **text;
    double *number; // a decimal comma reads as a point
    uint64_t *integer;
    double min, max;    // of a number or an integer; a max of 0 is no limit
    lf_file_use_t file; // optional: what becomes of the file that `text` names
    bool *given;        // optional: set when the option appears
} lf_option_t;

typedef struct lf_usage {
    const char *command;  // such as "landfall-headless where"
    const char *synopsis; // what follows it, such as "TEXT [OPTION...]"
    const char *about;
    const char *examples; // whole lines
    const lf_option_t *options;
    size_t option_count;
    size_t min_operands, max_operands;
    bool reads_operands; // they are files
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

// For an output that is an operand: prints why it cannot be written, and gives the exit code.
int lf_check_output(const char *command, const char *path);

// The same for standard output and error. Parsing does it; call it again after finding more inputs.
int lf_check_streams(const char *command);

// Prints a mistake in the command line and where to find help. Gives LF_EXIT_USAGE.
int lf_usage_error(const char *command, const char *format, ...) LF_PRINTF(2, 3);
