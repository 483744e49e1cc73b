// Where the user has put the panels, and which are open, as JSON. Only what differs from a panel's
// own place is in it:
//
//     {"version": 1, "panels": {"map": {"open": true, "anchor": [1, 0], "offset": [-12, 200],
//                                       "size": [300, 320]}}}
#pragma once

#include "base/json.h"
#include "render/panels/panel.h"

enum {
    LF_LAYOUT_VERSION = 1,
    LF_LAYOUT_MAX_BYTES = 64 * 1024,
    LF_LAYOUT_MAX_POINTS = 8192, // of an offset or a size
};

// LF_NOT_FOUND if there is no file, LF_UNSUPPORTED for that of a later release, which must be left
// alone, and another failure for one that is damaged.
lf_status_t lf_layout_load(const char *path, json_t **layout, lf_error_t *error);

// Whatever in it makes no sense is passed over.
void lf_layout_apply(const json_t *layout, lf_panels_t *panels);

// What `earlier`, which may be NULL, says of panels that this release lacks is kept.
json_t *lf_layout_of(const lf_panels_t *panels, const json_t *earlier);

// It waits for the disk.
lf_status_t lf_layout_save(const char *path, const json_t *layout, lf_error_t *error);
