// A roster: the different clients of one run, in the settings file's syntax. See docs/rosters.md.
//
//     version = 1
//     server = play.example.org
//     [mule]
//     password_file = mule.password
//     script = mule.lua
//     arguments = Anna, Anna the Second
#pragma once

#include "base/array.h"
#include "base/error.h"

enum {
    LF_ROSTER_VERSION = 1,
    LF_ROSTER_MAX_BYTES = 1024 * 1024,
    LF_ROSTER_MAX_CLIENTS = 1000,
    LF_ROSTER_MAX_ARGUMENTS = 200,
};

typedef enum lf_roster_start {
    LF_ROSTER_STARTS,
    LF_ROSTER_WAITS,
    LF_ROSTER_ONLY_IN_SANDBOX, // such as a test's customer
} lf_roster_start_t;

typedef struct lf_roster_text {
    const char *text; // NULL if it is left out, or empty
    int line;         // 0 if it is left out
} lf_roster_text_t;

typedef struct lf_roster_client {
    lf_roster_text_t name, server, account, character;
    lf_roster_text_t password_file, script; // as paths from the working directory
    char **arguments;
    size_t argument_count;
    lf_roster_start_t start;
} lf_roster_client_t;

typedef struct lf_roster_file {
    const char *path;
    LF_ARRAY(lf_roster_client_t) entries; // at least one, and each has an account
    lf_arena_t arena;
} lf_roster_file_t;

// An error names the file and line. The roster needs freeing even then. The files that it names
// become inputs, which no output may replace.
lf_status_t lf_roster_file_read(const char *path, lf_roster_file_t *roster, lf_error_t *error);

// The same for text, whose paths are from the folder of `path`. It touches no file.
lf_status_t lf_roster_file_parse(const char *path, const char *text, lf_roster_file_t *roster,
                                 lf_error_t *error);

// Puts the file and that line before the error, and gives `status`.
lf_status_t lf_roster_file_blame(const lf_roster_file_t *roster, int line, lf_status_t status,
                                 lf_error_t *error);

void lf_roster_file_free(lf_roster_file_t *roster);
