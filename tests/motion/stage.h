// A world with every landblock that a test asks for, and a human to put in it.
#pragma once

#include "base/array.h"
#include "motion/animated_body.h"

enum {
    LF_STAGE_HUMAN = 0x02000001,
    LF_STAGE_HUMAN_TABLE = 0x09000001,
    LF_STAGE_WALKER_STATE = LF_STATE_GRAVITY | LF_STATE_REPORT_COLLISIONS | LF_STATE_EDGE_SLIDE,
};

typedef struct lf_stage {
    lf_dat_t *dat;
    lf_catalog_t *catalog;
    lf_world_t *world;
    lf_shape_t *human;
    LF_ARRAY(lf_landblock_t *) landblocks;
} lf_stage_t;

lf_stage_t lf_stage_open(const char *dat_folder);
void lf_stage_close(lf_stage_t *stage);

// Installs those within `radius` of the cell's landblock that the files have.
void lf_stage_load_around(lf_stage_t *stage, uint32_t cell, int radius);

// A creature that has been placed. Release it with lf_animated_body_free().
lf_animated_body_t lf_stage_human(lf_stage_t *stage, const lf_position_t *position);
