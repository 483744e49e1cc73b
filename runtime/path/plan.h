// Finds a path on foot: round obstacles, through doors, up and down stairs. It takes no jumps and
// no portals. The work is cut into slices by steps, not by time, so a seeded run repeats.
//
//     lf_plan_t *plan = lf_plan_begin(&scout, &here, &goal, LF_PLAN_MAX_NODES);
//     while ((state = lf_plan_work(plan)) < LF_PLAN_FOUND) {
//         if (state == LF_PLAN_NEEDS_LANDBLOCK)
//             ... install plan->needed in the scout's world, or mark it absent ...
//     }
//
// No landblock may leave the world meanwhile.
#pragma once

#include "path/smooth.h"

enum {
    LF_PLAN_SLICE_STEPS = 1000, // a slice ends with the straight walk that passes this
    LF_PLAN_MAX_NODES = 50000,  // about five landblocks of open ground
};

typedef enum lf_plan_state {
    LF_PLAN_WORKING,
    LF_PLAN_NEEDS_LANDBLOCK,
    LF_PLAN_FOUND,
    LF_PLAN_FAILED,
} lf_plan_state_t;

typedef struct lf_plan {
    uint16_t needed;
    const char *failure; // in words

    // Once it is found.
    lf_goal_t goal; // with its height, and the cell that holds it
    lf_path_t path; // the start, and the end of each straight leg
    bool partial;   // the goal is far: plan again from the path's end

    // Private.
    lf_scout_t *scout;
    lf_position_t start;
    lf_search_t search;
    lf_smoother_t smoother;
} lf_plan_t;

// The search gives up after `max_nodes` nodes.
lf_plan_t *lf_plan_begin(lf_scout_t *scout, const lf_position_t *start, const lf_goal_t *goal,
                         uint32_t max_nodes);

// One slice. Not to be called again once the plan is found or has failed.
lf_plan_state_t lf_plan_work(lf_plan_t *plan);

// `plan` may be NULL.
void lf_plan_free(lf_plan_t *plan);
