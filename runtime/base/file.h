// Whole files: mapped, or read as text. destination.h writes them.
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
// No output may write to that file afterwards.
lf_status_t lf_file_read_text(const char *path, size_t max_bytes, char **text, lf_error_t *error);

// Makes a folder and any missing parents.
lf_status_t lf_folder_make(const char *path, lf_error_t *error);

// Fails with "cannot VERB PATH" and errno's reason: LF_NOT_FOUND or LF_SYSTEM.
lf_status_t lf_file_refused(lf_error_t *error, const char *verb, const char *path);
