// Running straight at a place, or at an object as it moves, whatever is in the way.
#pragma once

#include "navigation/agent.h"
#include "navigation/leg.h"

// Fill in the first two, and leave the rest zero.
typedef struct lf_walk_to {
    lf_goal_t goal;
    uint32_t object; // optional: the goal moves with it while it is in sight
    bool has_ended;
    const char *failure;

    // Private.
    lf_leg_t leg;
    uint32_t steer;
} lf_walk_to_t;

void lf_walk_to_begin(lf_walk_to_t *walk_to, const lf_agent_t *agent);

// Call with each of the client's messages.
void lf_walk_to_receive(lf_walk_to_t *walk_to, const lf_agent_t *agent,
                        const lf_message_t *message);
