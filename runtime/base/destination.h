// A file, pipe or device that is to be written. Opening one reserves it against other runs and
// changes nothing in it. An earlier file gives way only when the first write is stored whole.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

#include "base/error.h"

enum {
    LF_DESTINATION_PRIVATE = 1, // only its owner may read a file that is made or replaced
    LF_DESTINATION_APPEND = 2,  // an earlier file is added to; a missing one is made at once
    LF_DESTINATION_INPUT = 4,   // it is meant to be one of base/inputs.h, as the demo world is
    LF_DESTINATION_ROUTE = 8,   // it is meant to be a route, but no other of those
    LF_DESTINATION_NEW = 16,    // it is refused if the name is taken
};

typedef struct lf_destination {
    char *name;        // for the user
    struct stat facts; // of what was there; zeros for nothing
    int stream;        // STDOUT_FILENO or STDERR_FILENO for a name such as /dev/stdout, else 0

    // Private.
    char *target; // resolved
    unsigned flags;
    bool is_inherited, has_begun;
    int file, earlier, folder; // descriptors, or -1; they hold the locks
} lf_destination_t;

// Never waits. LF_INVALID if the path names an input, or a file that a run is writing. It needs
// closing only after a success.
lf_status_t lf_destination_open(lf_destination_t *destination, const char *path, unsigned flags,
                                lf_error_t *error);

// Whether opening would succeed, which lets a command fail before it does its work.
lf_status_t lf_destination_check(const char *path, lf_error_t *error);
lf_status_t lf_destination_check_as(const char *path, unsigned flags, lf_error_t *error);

// Keeps other runs' outputs off the file that a standard stream goes to, until the process ends.
// LF_INVALID if one has it already.
lf_status_t lf_destination_reserve_stream(int descriptor, lf_error_t *error);

// A standard stream, to be written as it is.
lf_destination_t lf_destination_of_stream(int descriptor, const char *name);

// Whether the first write will cost an earlier file its content.
bool lf_destination_replaces(const lf_destination_t *destination);

// These two wait for the disk or the reader. False, with errno, on failure.
bool lf_destination_write(lf_destination_t *destination, const void *bytes, size_t size);
bool lf_destination_close(lf_destination_t *destination);

// Opens, writes and closes.
lf_status_t lf_destination_save(const char *path, unsigned flags, const void *bytes, size_t size,
                                lf_error_t *error);
