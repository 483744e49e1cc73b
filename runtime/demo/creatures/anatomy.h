// Makes a creature's meshes, pictures and palettes, and the Setup that joins them.
//
// Its textures are paletted: each pixel is a dye and a lightness, so another palette recolours it.
#pragma once

#include "demo/creatures/creatures.h"
#include "demo/creatures/motions.h"
#include "demo/mesh/models.h"

enum {
    LF_DYE_COUNT = 8,
    LF_PIECE_MAX_SECTIONS = 10,
};

// The palette index of a dye. Its own colour is at a `light` of 0.7, in a range from 0 to 1.
uint16_t lf_dyed(lf_human_dye_t dye, float light);

// A point of a piece's picture.
typedef struct lf_patch {
    float aside; // from 0 at the middle of its front to 1 at the middle of its back
    float down;  // from 0 at its top to 1 at its bottom
    float grain; // noise from 0 to 1, in streaks that run down
} lf_patch_t;

typedef uint16_t lf_dyer_t(lf_patch_t at);

// An ellipse round the z axis. One of no width closes the piece in a point.
typedef struct lf_cross_section {
    float z, half_width, half_depth;
    float forward; // the y of its centre
} lf_cross_section_t;

// A smooth, closed body. A mesh is made of one or more.
typedef struct lf_piece {
    int shape; // the mesh that it belongs to
    int dyer;  // its picture
    int sides;
    lf_cross_section_t
        sections[LF_PIECE_MAX_SECTIONS]; // from a point at the top to a point at the bottom
    lf_vec3_t degrees, offset;           // It is turned, then moved.
    bool paired;                         // with a mirror image on the left
} lf_piece_t;

typedef struct lf_anatomy {
    uint32_t setup, first_gfxobj, first_picture, first_palette;
    const lf_piece_t *pieces; // in order of shape
    size_t piece_count;
    lf_dyer_t *const *dyers;
    size_t dyer_count;
    const uint32_t (*looks)[LF_DYE_COUNT]; // for each palette, 0xRRGGBB for each dye
    size_t look_count;
    lf_setup_plan_t body; // without its parts and frames
} lf_anatomy_t;

void lf_anatomy_build(lf_builder_t *builder, const lf_anatomy_t *anatomy,
                      const lf_motions_t *motions);
