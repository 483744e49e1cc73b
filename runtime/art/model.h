// A whole Setup or GfxObj as one mesh, with every part and every level of detail in it.
#pragma once

#include "art/mesh.h"
#include "art/outfit.h"

typedef struct lf_art_model {
    lf_art_mesh_t mesh;           // each vertex in the space of its part
    lf_dat_setup_t setup;         // for a GfxObj, one of a single part
    const lf_frame_t *rest;       // a frame for each part
    lf_dat_animation_t animation; // the one that it plays by itself; else it has no frames
    lf_sphere_t bounds;           // at rest, and throughout that animation
    bool has_effects;             // a script of its own, or hooks in that animation
} lf_art_model_t;

// A part that the files lack is left out. `outfit` may be NULL.
lf_status_t lf_art_make_model(const lf_dat_t *dat, uint32_t id, const lf_outfit_t *outfit,
                              lf_arena_t *arena, lf_art_model_t *model, lf_error_t *error);

// Poses the first `part_count` parts, between two frames of the animation. `frame` is clamped to
// it, and no blend goes past `last`.
void lf_art_pose(const lf_dat_animation_t *animation, float frame, uint32_t last, lf_frame_t *parts,
                 uint32_t part_count);
