// The floors and walls of all a landblock's interior cells, in its frame.
#pragma once

#include "dat/cell.h"

enum {
    LF_FLOOR_PLAN_MAX_PARTS = 200000, // floors and walls together; further rooms are left out
};

typedef struct lf_plan_floor {
    lf_vec3_t corners[3];
} lf_plan_floor_t;

// The foot of a wall. What hangs over a doorway is no wall.
typedef struct lf_plan_wall {
    lf_vec3_t from, to;
} lf_plan_wall_t;

typedef struct lf_plan_room {
    uint32_t cell;
    bool seen_outside;
    lf_vec3_t least, most; // of its floors
    uint32_t floor_count, wall_count;
    const lf_plan_floor_t *floors;
    const lf_plan_wall_t *walls;
} lf_plan_room_t;

typedef struct lf_floor_plan {
    uint32_t room_count;
    const lf_plan_room_t *rooms; // those that have a floor, the lowest first
} lf_floor_plan_t;

// What cannot be read is left out.
void lf_floor_plan_make(const lf_dat_t *dat, uint16_t landblock, lf_arena_t *arena,
                        lf_floor_plan_t *plan);
