// Textures as squares of a few sizes, so that many can share one array on the GPU and one draw.
#pragma once

#include "art/outfit.h"
#include "dat/image.h"

enum {
    LF_PICTURE_MIN_SIDE = 64,
    LF_PICTURE_MAX_SIDE = 512,
};

typedef struct lf_art_picture {
    uint32_t side;           // a power of two
    const lf_rgba_t *pixels; // every mipmap level, from the finest to one pixel
    bool indexed;
} lf_art_picture_t;

// On a clip map, the first eight colours of a palette are clear. `outfit` may be NULL.
lf_status_t lf_art_make_picture(const lf_dat_t *dat, uint32_t surface_texture, bool clip_map,
                                const lf_outfit_t *outfit, lf_arena_t *arena,
                                lf_art_picture_t *picture, lf_error_t *error);

// A ground texture or a mask, at a given side.
lf_status_t lf_art_make_ground(const lf_dat_t *dat, uint32_t surface_texture, uint32_t side,
                               lf_arena_t *arena, lf_art_picture_t *picture, lf_error_t *error);

// Of a square image whose side is a power of two, up to LF_PICTURE_MAX_SIDE.
lf_art_picture_t lf_art_picture_of(lf_image_t image, lf_arena_t *arena);

// The side of the picture of a texture that is this wide or tall.
uint32_t lf_art_picture_side(uint32_t longest);

// Of all levels together.
static inline size_t lf_art_picture_pixels(uint32_t side)
{
    return (4 * (size_t)side * side - 1) / 3;
}
