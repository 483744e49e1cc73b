// How much the window draws, and how finely.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/duration.h"

enum {
    LF_RENDER_MAX_RADIUS = 20,     // what the far plane has room for
    LF_RENDER_MAX_SHELF_PAGES = 8, // what the mesh shader chooses among
};

// A frame copies no more to the GPU once it has spent either. The bytes are for a driver that
// returns at once, and does the work later.
typedef struct lf_upload_allowance {
    uint64_t ns;
    size_t bytes;
} lf_upload_allowance_t;

#define LF_GPU_UPLOADS ((lf_upload_allowance_t){LF_SECOND / 1000, 4 << 20})
#define LF_SOFTWARE_UPLOADS ((lf_upload_allowance_t){LF_SECOND / 20, SIZE_MAX}) // few, long frames

typedef struct lf_render_settings {
    int radius;           // of the terrain, in landblocks
    int prop_radius;      // of scenery and buildings
    int interiors;        // the most buildings whose rooms are drawn from outside
    int samples;          // for each pixel; 0 for no smoothing of edges
    int anisotropy;       // of texture filtering; 1 for none
    bool ripples;         // on water
    uint32_t shelf_pages; // that one draw may take pictures from: 1, or the most
    lf_upload_allowance_t uploads;
} lf_render_settings_t;

static inline lf_render_settings_t lf_render_high_quality(void)
{
    return (lf_render_settings_t){.radius = 12,
                                  .prop_radius = 5,
                                  .interiors = 4,
                                  .samples = 4,
                                  .anisotropy = 8,
                                  .ripples = true,
                                  .shelf_pages = LF_RENDER_MAX_SHELF_PAGES,
                                  .uploads = LF_GPU_UPLOADS};
}

static inline lf_render_settings_t lf_render_low_quality(void)
{
    return (lf_render_settings_t){.radius = 6,
                                  .prop_radius = 2,
                                  .interiors = 3,
                                  .anisotropy = 1,
                                  .shelf_pages = LF_RENDER_MAX_SHELF_PAGES,
                                  .uploads = LF_GPU_UPLOADS};
}
