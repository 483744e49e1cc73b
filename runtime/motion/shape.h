// All that physics needs to know about one kind of object: a Setup's collision form, its motion
// table, and what the table's animations do to a body. Immutable, so any number of bodies, on any
// threads, share one.
#pragma once

#include "collision/model.h"
#include "motion/table.h"

// The part frames of one of a Setup's placements.
typedef struct lf_part_layout {
    uint32_t placement;
    const lf_frame_t *parts;
} lf_part_layout_t;

typedef struct lf_shape {
    const lf_model_t *model;
    uint32_t motion_table; // the id, or 0; then `table` is empty
    lf_motion_table_t table;
    const lf_clip_t *default_clip; // loops where there is no table; or NULL
    // None unless the model's parts collide.
    const lf_part_layout_t *part_layouts;
    size_t part_layout_count;
    lf_arena_t arena; // holds all of it but the model
} lf_shape_t;

// `motion_table` 0 means the Setup's own, if it has one. LF_NOT_FOUND if the files lack the Setup;
// a table or an animation that they lack is left out.
lf_status_t lf_shape_load(const lf_dat_t *dat, lf_catalog_t *catalog, uint32_t setup,
                          uint32_t motion_table, lf_shape_t **shape, lf_error_t *error);

// On any thread, once no body has it. `shape` may be NULL.
void lf_shape_free(lf_shape_t *shape);

// Its own memory. That of the model, which it shares, is in lf_catalog_bytes().
size_t lf_shape_bytes(const lf_shape_t *shape);
