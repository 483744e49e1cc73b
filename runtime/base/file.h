// Whole files: mapped, read as text, or replaced in one step.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

typedef struct lf_mapping {
    const uint8_t *bytes; // NULL for an empty file
    size_t size;
} lf_mapping_t;

// Maps a regular file read-only. LF_NOT_FOUND if there is none.
lf_status_t lf_mapping_open(const char *path, lf_mapping_t *mapping, lf_error_t *error);
void lf_mapping_close(lf_mapping_t *mapping);

// Reads a file or pipe of at most `max_bytes`, in any encoding of lf_text_decode() and with LF,
// CRLF or CR line ends. The result is terminated UTF-8 with LF. Release it with free().
lf_status_t lf_file_read_text(const char *path, size_t max_bytes, char **text, lf_error_t *error);

// Whether it may be written or made, which lets work fail before it is done. Changes nothing.
lf_status_t lf_file_check_writable(const char *path, lf_error_t *error);

// Writes a file so that readers, and a crash, see the old content or the new, never a part.
lf_status_t lf_file_replace(const char *path, const void *bytes, size_t size, lf_error_t *error);

// The same, and leaves the file open for more.
lf_status_t lf_file_begin(const char *path, const void *bytes, size_t size, FILE **file_out,
                          lf_error_t *error);

// Makes a folder and any missing parents.
lf_status_t lf_folder_make(const char *path, lf_error_t *error);

// Whether both name one regular file, which need not exist yet.
bool lf_file_is_same(const char *path, const char *other_path);

// Fails with "cannot VERB PATH" and errno's reason: LF_NOT_FOUND or LF_SYSTEM.
lf_status_t lf_file_refused(lf_error_t *error, const char *verb, const char *path);
