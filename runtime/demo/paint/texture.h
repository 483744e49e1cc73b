// Stores pictures as Texture, SurfaceTexture, Surface and Palette records. All the records of one
// picture share a number, the low part of their ids.
#pragma once

#include "demo/builder.h"
#include "demo/paint/painting.h"

// The first number of each part of the world.
enum {
    LF_PICTURES_HUMAN = 0x001,
    LF_PICTURES_BOAR = 0x020,
    LF_PICTURES_SKY = 0x040,
    LF_PICTURES_GROUND = 0x100,
    LF_PICTURES_MASKS = 0x140,
    LF_PICTURES_MATERIALS = 0x200,
    LF_PICTURES_SPRITES = 0x300,
};

enum {
    LF_PALETTE_COLOURS = 2048,
};

// How a Surface meets what is behind it.
typedef enum lf_finish {
    LF_FINISH_OPAQUE,
    LF_FINISH_CLIPPED, // holes where alpha is under a half
    LF_FINISH_BLENDED,
    LF_FINISH_ADDITIVE,
} lf_finish_t;

static inline uint32_t lf_picture_surface_texture(uint32_t number)
{
    return 0x05000000 | number;
}

static inline uint32_t lf_picture_surface(uint32_t number)
{
    return 0x08000000 | number;
}

// A picture and the Surface that shows it. Luminosity, from 0 to 1, is the light it gives itself.
void lf_picture_add(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting,
                    lf_finish_t finish, float luminosity);

// An opaque picture, with its Surface, whose pixels are indices into the Palette `palette_id`.
void lf_picture_add_indexed(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting,
                            const uint16_t *indices, uint32_t palette_id);

// For the terrain, which needs no Surface: a ground's colours, and a blend mask's alpha.
void lf_picture_add_ground(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting);
void lf_picture_add_mask(lf_builder_t *builder, uint32_t number, const lf_painting_t *painting);

// A Surface of one colour, 0xRRGGBB.
void lf_picture_add_plain(lf_builder_t *builder, uint32_t number, uint32_t rgb);

void lf_picture_add_palette(lf_builder_t *builder, uint32_t id,
                            const uint32_t rgb[LF_PALETTE_COLOURS]);
