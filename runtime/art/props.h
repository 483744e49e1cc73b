// Static objects, grouped in runs of one model, so that a frame can draw or cull a whole run.
#pragma once

#include "art/mesh.h"

typedef struct lf_art_prop {
    uint32_t model;
    lf_frame_t frame;
    float scale;
} lf_art_prop_t;

typedef struct lf_art_run {
    uint32_t model, count;
    const lf_art_prop_t *props;
    lf_sphere_t origins; // holds those of all its props
    float most_scale;
} lf_art_run_t;

typedef struct lf_art_props {
    uint32_t run_count;
    const lf_art_run_t *runs;
} lf_art_props_t;

typedef LF_ARRAY(lf_art_prop_t) lf_art_prop_list_t;

// Moves the list into the arena, leaving it empty.
lf_art_props_t lf_art_props_finish(lf_art_prop_list_t *list, lf_arena_t *arena);
