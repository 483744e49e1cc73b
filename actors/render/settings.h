// How much the window draws, and how finely.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    LF_RENDER_MAX_RADIUS = 20, // what the far plane has room for

    LF_RENDER_UPLOAD_BYTES = 1024 * 1024,
    LF_RENDER_SOFTWARE_UPLOAD_BYTES = 16 * 1024 * 1024, // its frames are few and long
};

typedef struct lf_render_settings {
    int radius;          // of the terrain, in landblocks
    int prop_radius;     // of scenery and buildings
    int interiors;       // the most buildings whose rooms are drawn from outside
    int samples;         // for each pixel; 0 for no smoothing of edges
    int anisotropy;      // of texture filtering; 1 for none
    bool ripples;        // on water
    size_t upload_bytes; // a frame copies no more to the GPU once it has copied this much
} lf_render_settings_t;

static inline lf_render_settings_t lf_render_high_quality(void)
{
    return (lf_render_settings_t){.radius = 12,
                                  .prop_radius = 5,
                                  .interiors = 4,
                                  .samples = 4,
                                  .anisotropy = 8,
                                  .ripples = true,
                                  .upload_bytes = LF_RENDER_UPLOAD_BYTES};
}

static inline lf_render_settings_t lf_render_low_quality(void)
{
    return (lf_render_settings_t){.radius = 6,
                                  .prop_radius = 2,
                                  .interiors = 3,
                                  .anisotropy = 1,
                                  .upload_bytes = LF_RENDER_UPLOAD_BYTES};
}
