// The A* heuristic: the distance to the goal through the openings between rooms, with all outdoors
// as one room. It leads the search to the stairs or through a maze, where straight-line distance
// would make it visit every node. It ignores furniture, and what can be climbed.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "collision/world.h"

typedef struct lf_heuristic_exit {
    lf_position_t position;
    float metres; // from there to the goal
    float radius;
} lf_heuristic_opening_t;

typedef struct lf_heuristic {
    const lf_world_t *world;
    lf_position_t goal;
    LF_ARRAY(lf_heuristic_opening_t) entrances; // from outdoors to the goal
    LF_ARRAY(lf_position_t) penalised;          // the middles of openings
    lf_map_t rooms;
    lf_arena_t arena;
} lf_heuristic_t;

// The goal's landblock must be in the world, and its cell must be the one that holds it.
lf_heuristic_t lf_heuristic_make(const lf_world_t *world, const lf_position_t *goal);
void lf_heuristic_free(lf_heuristic_t *heuristic);

// From a point in or near its cell, whose landblock must be in the world. INFINITY if no openings
// lead from that cell to the goal.
float lf_heuristic_metres(lf_heuristic_t *heuristic, const lf_position_t *from);

// Call when a search gets no nearer than `from`. If the next opening from there is not at walking
// height (a pit, a high window), it costs more from now on, and the result is true.
bool lf_heuristic_penalise(lf_heuristic_t *heuristic, const lf_position_t *from);
