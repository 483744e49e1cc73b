// Runs the built programs as a user would.
#pragma once

#include <stdio.h>
#include <sys/types.h>

#define LF_HEADLESS (LF_BIN_DIR "/landfall-headless")
#define LF_GFX (LF_BIN_DIR "/landfall-gfx")
#define LF_BENCH (LF_BIN_DIR "/landfall-bench")

// LF_ARGS(LF_HEADLESS, "where", "0n0w") is a command line.
#define LF_ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct lf_process {
    pid_t pid;
    FILE *output;  // its standard output, to read while it runs
    FILE *errors;  // a temporary file
    int exit_code; // 128 + the signal, if one ended it
    char *out;     // after lf_process_wait(): the rest of its standard output
    char *err;     // and all of its standard error
} lf_process_t;

// Starts a program, found on PATH, with no input. It is killed if the test dies first.
lf_process_t lf_process_start(const char *const *arguments);

void lf_process_wait(lf_process_t *process);

// Starts it and waits.
lf_process_t lf_process_run(const char *const *arguments);

void lf_process_free(lf_process_t *process);

// Fails, showing what the program printed, unless it ended with this code.
#define assert_exit_code(process, code) lf_check_exit_code(process, code, __FILE__, __LINE__)
void lf_check_exit_code(const lf_process_t *process, int code, const char *file, int line);

size_t lf_count_lines(const char *text);
