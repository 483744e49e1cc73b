// Estimates how far a goal is by way of the openings between rooms, with outdoors as one great
// room. That leads a search to the stairs or through a maze, where a straight line would have it
// try every spot on the way. It knows nothing of furniture or of what can be climbed.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "collision/world.h"

typedef struct lf_guide_exit {
    lf_position_t position;
    float metres; // from there to the goal
    float radius;
} lf_guide_exit_t;

typedef struct lf_guide {
    const lf_world_t *world;
    lf_position_t goal;
    LF_ARRAY(lf_guide_exit_t) ways_in; // from outdoors to the goal
    LF_ARRAY(lf_position_t) doubts;    // the middles of openings
    lf_map_t rooms;
    lf_arena_t arena;
} lf_guide_t;

// The goal's landblock must be in the world, and its cell must be the one that holds it.
lf_guide_t lf_guide_make(const lf_world_t *world, const lf_position_t *goal);
void lf_guide_free(lf_guide_t *guide);

// From a point in or near its cell, whose landblock must be in the world. INFINITY if no openings
// lead from that cell to the goal.
float lf_guide_metres(lf_guide_t *guide, const lf_position_t *from);

// For when a search gets no nearer than `from`. If the guide leads from there to an opening that
// is out of a walker's way, as a pit or a high window is, it shuns that from now on, and gives
// true.
bool lf_guide_doubt(lf_guide_t *guide, const lf_position_t *from);
