// The demo world in a form that a recording can carry, since a later release generates another.
// It has every record as it is, but for the pictures, which are shrunk: they are most of the
// bytes, and nothing but drawing reads them. docs/recordings.md has the format.
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "dat/dat.h"

enum {
    LF_PORTABLE_MAX_FILE_BYTES = 128 * 1024 * 1024, // once it is inflated
};

// Appends to `packed`. Never give it a user's own files, which are not ours to copy.
lf_status_t lf_portable_pack(const lf_dat_t *demo, lf_writer_t *packed, lf_error_t *error);

// Errors, of this call and of later loads, say that the world is in `origin`.
lf_status_t lf_portable_open(lf_reader_t packed, const char *origin, lf_dat_t **dat_out,
                             lf_error_t *error);
