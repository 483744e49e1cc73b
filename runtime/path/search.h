// Lazy A* on a grid with a layer for each floor. A node is a place that the scout has reached; a
// move from it is walked only when it is taken from the queue. Moves are long. Short ones are tried
// only where a long one has failed, so open ground is cheap and a narrow stair is still found.
#pragma once

#include "path/heuristic.h"
#include "path/queue.h"
#include "path/scout.h"

typedef LF_ARRAY(lf_foothold_t) lf_path_t;

typedef enum lf_search_state {
    LF_SEARCH_GOING,
    LF_SEARCH_NEEDS_LANDBLOCK, // `needed`, before it can go on
    LF_SEARCH_ARRIVED,
    LF_SEARCH_STAGED, // the goal is far, and the path covers one stage of the way
    LF_SEARCH_EXHAUSTED,
    LF_SEARCH_GAVE_UP, // at `max_nodes`
} lf_search_state_t;

typedef struct lf_search {
    lf_scout_t *scout;
    lf_goal_t goal;
    uint32_t max_nodes;
    uint16_t needed;

    // Private.
    lf_foothold_t start;
    float stage_metres; // a node outdoors that is this near the goal ends a stage
    lf_heuristic_t heuristic;
    lf_queue_t moves;
    lf_map_t columns;
    uint32_t node_count;
    const struct lf_search_node *last, *nearest;
    float nearest_metres;            // by the heuristic
    uint32_t nodes_without_progress; // added since `nearest` last changed
    lf_arena_t arena;
} lf_search_t;

// Fill in the first three fields, and leave the rest zero. lf_heuristic_make() must accept the
// goal.
void lf_search_begin(lf_search_t *search, const lf_foothold_t *start);
void lf_search_free(lf_search_t *search);

// Tries one move.
lf_search_state_t lf_search_step(lf_search_t *search);

// From the start to the goal, or to the end of a stage.
lf_path_t lf_search_path(const lf_search_t *search);
