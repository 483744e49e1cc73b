// A* over the spots that the scout reaches, on a lattice with a layer for each floor. A stride is
// walked only when its turn comes. Strides are long, and short only from a spot where one has
// failed, so open ground is cheap and a narrow stair is still found.
#pragma once

#include "path/guide.h"
#include "path/queue.h"
#include "path/scout.h"

typedef LF_ARRAY(lf_footing_t) lf_trail_t;

typedef enum lf_search_state {
    LF_SEARCH_GOING,
    LF_SEARCH_NEEDS_LANDBLOCK, // `needed`, before it can go on
    LF_SEARCH_ARRIVED,
    LF_SEARCH_STAGED, // the goal is far, and it has come a good way nearer
    LF_SEARCH_EXHAUSTED,
    LF_SEARCH_GAVE_UP, // at `max_spots`
} lf_search_state_t;

typedef struct lf_search {
    lf_scout_t *scout;
    lf_goal_t goal;
    uint32_t max_spots;
    uint16_t needed;

    // Private.
    lf_footing_t start;
    float stage_metres; // a spot outdoors that is this near the goal ends a stage
    lf_guide_t guide;
    lf_queue_t strides;
    lf_map_t columns;
    uint32_t spot_count;
    const struct lf_search_spot *last, *nearest;
    float nearest_metres;  // by the guide
    uint32_t futile_spots; // since the nearest
    lf_arena_t arena;
} lf_search_t;

// Fill in the first three fields, with a goal as lf_guide_make() needs it, and leave the rest zero.
void lf_search_begin(lf_search_t *search, const lf_footing_t *start);
void lf_search_free(lf_search_t *search);

// Tries one stride.
lf_search_state_t lf_search_step(lf_search_t *search);

// From the start to where it has arrived, or ended a stage.
lf_trail_t lf_search_trail(const lf_search_t *search);
