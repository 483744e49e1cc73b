// Where a walk should end, and what counts as being there.
#pragma once

#include "collision/landblock.h"
#include "geom/position.h"

// Two heights this close count as one floor: less than a storey, more than a table or a pond.
#define LF_FLOOR_METRES 1.2f

#define LF_KNEE_METRES 0.4f

typedef struct lf_goal {
    lf_position_t position;
    bool has_height; // false for map coordinates: the goal is then on the ground
    float metres;    // the horizontal distance that counts as arrived
} lf_goal_t;

static inline bool lf_is_near(const lf_position_t *a, const lf_position_t *b, float metres)
{
    return fabsf(a->origin.z - b->origin.z) <= LF_FLOOR_METRES && lf_level_distance(a, b) <= metres;
}

// The indoor cell that contains the position, whatever its own cell id says; or 0. The test is made
// at knee height, since the position itself may lie in a floor.
static inline uint32_t lf_room_over(const lf_landblock_t *landblock, const lf_position_t *position)
{
    return lf_landblock_room_at(landblock,
                                lf_vec3_add(position->origin, lf_vec3(0, 0, LF_KNEE_METRES)));
}

// The cell id is not updated, so use the result only to measure from and to aim at.
static inline lf_position_t lf_position_moved(const lf_position_t *position, lf_vec3_t offset)
{
    return (lf_position_t){position->cell, lf_vec3_add(position->origin, offset),
                           position->rotation};
}
