// Pictures as 8-bit RGBA: from a Texture of any pixel format, and to a PNG file.
#pragma once

#include "base/rgba.h"
#include "base/writer.h"
#include "dat/surface.h"
#include "geom/vec.h"

static inline lf_rgba_t lf_rgba_from_colour(uint32_t argb)
{
    return (lf_rgba_t){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                       (uint8_t)(argb >> 24)};
}

// Red, green and blue, each from 0 to 1.
static inline lf_vec3_t lf_colour_shares(uint32_t argb)
{
    const lf_rgba_t colour = lf_rgba_from_colour(argb);
    return lf_vec3_scale(lf_vec3(colour.r, colour.g, colour.b), 1.0f / 255);
}

typedef struct lf_image {
    uint32_t width, height;
    lf_rgba_t *pixels; // in rows, the top one first
} lf_image_t;

// A format of one byte gives grey. `palette` is needed for an indexed texture and else ignored;
// an index past its end is transparent black.
lf_status_t lf_dat_texture_image(const lf_dat_texture_t *texture, const lf_dat_palette_t *palette,
                                 lf_arena_t *arena, lf_image_t *image, lf_error_t *error);

// The picture of a Texture, or of the finest level of a SurfaceTexture, in its default palette.
lf_status_t lf_dat_load_image(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                              lf_image_t *image, lf_error_t *error);

// Appends to `png`.
lf_status_t lf_image_encode_png(const lf_image_t *image, lf_writer_t *png, lf_error_t *error);
