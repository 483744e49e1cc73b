// Errors: a status for the caller, and one line for the user that says what failed, on what, and
// what to do about it.
#pragma once

#include "base/macros.h"

typedef enum lf_status {
    LF_OK,
    LF_NOT_FOUND,   // no such file or record
    LF_CORRUPT,     // stored or received bytes break their format
    LF_UNSUPPORTED, // well formed, but not something we read
    LF_INVALID,     // the user's text or option is wrong
    LF_TOO_LARGE,   // past a stated limit
    LF_SYSTEM,      // the operating system or a library refused
} lf_status_t;

typedef struct lf_error {
    char text[512];
} lf_error_t;

// Writes the message. `error` may be NULL.
void lf_error_set(lf_error_t *error, const char *format, ...) LF_PRINTF(2, 3);

// Puts context in front of the message, as "context: message". `error` may be NULL.
void lf_error_prefix(lf_error_t *error, const char *format, ...) LF_PRINTF(2, 3);

// Writes the message and gives `status`. A macro, so that the static analyzer sees the result.
#define lf_fail(error, status, ...) (lf_error_set(error, __VA_ARGS__), (status))
