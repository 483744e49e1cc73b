// Setups: models of several parts, with their collision volumes and lights. dat.h says how records
// load.
#pragma once

#include "dat/animation.h"
#include "game/object.h"

enum {
    LF_DAT_MAX_PARTS = 256, // the protocol names a part with one byte
};

enum {
    LF_DAT_SETUP_PARENTS = 1,
    LF_DAT_SETUP_SCALES = 2,
    LF_DAT_SETUP_FREE_HEADING = 4,
    LF_DAT_SETUP_PHYSICS_BSP = 8, // only a hint: ask the parts
};

enum {
    LF_DAT_PLACEMENT_DEFAULT = 0,
};

// Where another object attaches.
typedef struct lf_dat_attachment {
    uint32_t key;  // 1 right hand, 2 left hand, 3 shield, ...
    uint32_t part; // unchecked
    lf_frame_t frame;
} lf_dat_attachment_t;

typedef struct lf_dat_placement {
    uint32_t key;
    lf_dat_pose_t pose;
} lf_dat_placement_t;

// An upright cylinder.
typedef struct lf_dat_cylsphere {
    lf_vec3_t base;
    float radius, height;
} lf_dat_cylsphere_t;

typedef struct lf_dat_light {
    lf_frame_t frame;
    uint32_t colour; // 0xAARRGGBB
    float intensity, falloff;
} lf_dat_light_t;

typedef struct lf_dat_setup {
    uint32_t id;
    uint32_t flags;
    uint32_t part_count;
    const uint32_t *parts;   // GfxObjs; two of retail's Setups name one that does not exist
    const lf_vec3_t *scales; // one a part, or NULL for none
    uint32_t holding_count, connection_count;
    const lf_dat_attachment_t *holdings, *connections;
    uint32_t placement_count;
    const lf_dat_placement_t *placements;
    uint32_t cylsphere_count, sphere_count;
    const lf_dat_cylsphere_t *cylspheres;
    const lf_sphere_t *spheres;
    float height, radius, step_up_height, step_down_height;
    lf_sphere_t sorting_sphere, selection_sphere;
    uint32_t light_count;
    const lf_dat_light_t *lights;
    uint32_t animation, script, motion_table, sound_table, script_table; // defaults, or 0
} lf_dat_setup_t;

lf_status_t lf_dat_load_setup(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                              lf_dat_setup_t *setup, lf_error_t *error);

// The part frames of a placement, such as LF_RESTING_PLACEMENT; else the default one's; else NULL.
const lf_frame_t *lf_dat_setup_placement(const lf_dat_setup_t *setup, uint32_t key);
