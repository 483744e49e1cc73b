// One walk to a goal. It plans, runs leg after leg, opens the doors that it meets, and plans again
// when it is blocked. Its owner drives it, and reads `state`.
#pragma once

#include "navigation/leg.h"
#include "navigation/plan_world.h"
#include "path/plan.h"

enum {
    LF_GO_TO_MAX_RETRIES = 16,  // in one stage of the way
    LF_GO_TO_MAX_DOOR_USES = 3, // after which a door that stays shut counts as locked
};

typedef enum lf_go_to_state {
    LF_GO_TO_IDLE,
    LF_GO_TO_ARRIVED,
    LF_GO_TO_FAILED,    // `failure` says why, here and in the next two
    LF_GO_TO_DISPLACED, // by a teleport or a correction
    LF_GO_TO_REPLACED,  // by another movement

    LF_GO_TO_STARTING, // until the player is free to move, and what a plan needs is loaded
    LF_GO_TO_PLANNING,
    LF_GO_TO_RUNNING,
    LF_GO_TO_OPENING,
    LF_GO_TO_AWAITING_LAND, // which the near tier does not have yet
} lf_go_to_state_t;

typedef struct lf_go_to_order {
    lf_goal_t goal;
    bool passing; // another go_to follows at once, so the player runs on at the goal
    bool hurried; // for following: it turns at once, and gives a search up early
} lf_go_to_order_t;

typedef struct lf_go_to {
    lf_go_to_state_t state;
    const char *failure;
    lf_go_to_order_t order;
    lf_plan_world_t plan_world;

    // The owner sets it again for each leg. The player then does not brake at the path's end, but
    // plans again.
    bool goal_is_running;

    // Private.
    const lf_agent_t *agent;
    lf_timer_t *timer;
    lf_plan_t *plan;
    lf_position_t planned_for; // where the goal was then
    uint32_t slices;           // that the plan has taken
    size_t corner;             // of the plan's path: the one ahead
    lf_leg_t leg;
    bool leg_is_partial; // it ends short of that corner
    bool leg_runs_on;    // past the path's end, after a goal that is running
    uint32_t door;       // the shut door at which the leg ends, or 0
    uint32_t steer;
    uint32_t retries;
    uint64_t starting_since_ns; // of late, while the player was free to move
    bool optimistic; // plan as if creatures and stuck spots were gone, and ledges safe to step off
    lf_door_records_t doors;
    char door_failure[256];
} lf_go_to_t;

// It sets `timer` when it has work to do, or has ended outside its owner's calls. The struct must
// not be copied once it has begun.
lf_go_to_t lf_go_to_make(const lf_agent_t *agent, lf_timer_t *timer);
void lf_go_to_free(lf_go_to_t *go_to);

// Replaces any that is under way, whose last leg runs on until the new plan is made.
void lf_go_to_begin(lf_go_to_t *go_to, const lf_go_to_order_t *order);

// Moves the goal of a go_to that is under way. Nearby stuck spots are remembered.
void lf_go_to_aim(lf_go_to_t *go_to, const lf_position_t *goal);

// Whether the goal of the last plan is no longer the one to go to.
static inline bool lf_go_to_is_stale(const lf_go_to_t *go_to, const lf_position_t *goal)
{
    return !lf_is_near(goal, &go_to->planned_for, LF_LEG_SLACK_METRES);
}

// Leaves it idle. The player is not stopped.
void lf_go_to_cancel(lf_go_to_t *go_to);

// The same, and the orders that others have given so far do not count as replacing it.
void lf_go_to_reset(lf_go_to_t *go_to);

static inline bool lf_go_to_is_under_way(const lf_go_to_t *go_to)
{
    return go_to->state >= LF_GO_TO_STARTING;
}

// Whether someone else has steered the player since the go_to did, or began. The orders given
// while it opens a door are taken for that action's own: see lf_navigation_give_way().
bool lf_go_to_is_replaced(const lf_go_to_t *go_to);

// When `timer` fires.
void lf_go_to_work(lf_go_to_t *go_to);

// Call with each of the client's messages.
void lf_go_to_receive(lf_go_to_t *go_to, const lf_message_t *message);

// Whether the message reports a teleport or a correction that has just moved the player.
bool lf_displaces_player(const lf_scene_t *scene, const lf_message_t *message);
