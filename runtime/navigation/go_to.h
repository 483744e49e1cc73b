// One walk to a goal. It plans, runs leg after leg, opens the doors that it meets, and plans again
// when it is held up. Its owner drives it, and reads `state`.
#pragma once

#include "navigation/leg.h"
#include "navigation/plan_world.h"
#include "path/plan.h"

enum {
    LF_GO_TO_MAX_SETBACKS = 16, // in one stage of the way
    LF_GO_TO_MAX_DOOR_USES = 3, // after which a door that stays shut counts as locked
};

typedef enum lf_go_to_state {
    LF_GO_TO_IDLE,
    LF_GO_TO_ARRIVED,
    LF_GO_TO_FAILED,    // `failure` says why, as it does for the next two
    LF_GO_TO_DISPLACED, // by a teleport or a correction
    LF_GO_TO_OVERRULED, // by another movement

    LF_GO_TO_STARTING, // until the player is free to move, and what a plan needs has come
    LF_GO_TO_PLANNING,
    LF_GO_TO_RUNNING,
    LF_GO_TO_OPENING,
    LF_GO_TO_AWAITING_LAND, // which the near tier does not have yet
} lf_go_to_state_t;

typedef struct lf_go_to_order {
    lf_goal_t goal;
    bool passing; // another go_to follows at once, so the player runs on at the goal
    bool hurried; // it keeps up with someone: it turns at once, and soon gives a search up
} lf_go_to_order_t;

typedef struct lf_go_to {
    lf_go_to_state_t state;
    const char *failure;
    lf_go_to_order_t order;
    lf_plan_world_t plan_world;

    // The owner sets it afresh for each leg. The player then does not brake at the trail's end, but
    // plans again.
    bool goal_is_running;

    // Private.
    const lf_agent_t *agent;
    lf_timer_t *turn;
    lf_plan_t *plan;
    lf_position_t planned_for; // where the goal was then
    uint32_t slices;           // that the plan has taken
    size_t corner;             // of the plan's trail: the one ahead
    lf_leg_t leg;
    bool leg_is_partial; // it ends short of that corner
    bool leg_runs_on;    // past the trail's end, after a goal that is running
    uint32_t door;       // at which it ends; or 0
    uint32_t steer;
    uint32_t setbacks;
    bool hopeful; // that creatures and snags will be gone, and that ledges can be stepped off
    lf_door_notes_t doors;
    char door_failure[256];
} lf_go_to_t;

// The go_to sets `turn` when it has work to do, or has ended outside its owner's calls. It must not
// move once it has begun.
lf_go_to_t lf_go_to_make(const lf_agent_t *agent, lf_timer_t *turn);
void lf_go_to_free(lf_go_to_t *go_to);

// In place of any that is under way, whose last leg runs on until the new plan is made.
void lf_go_to_begin(lf_go_to_t *go_to, const lf_go_to_order_t *order);

// Moves the goal of a go_to that is under way. What it has learnt of the way near by still holds.
void lf_go_to_aim(lf_go_to_t *go_to, const lf_position_t *goal);

// Whether the goal of the last plan is no longer the one to go to.
static inline bool lf_go_to_is_stale(const lf_go_to_t *go_to, const lf_position_t *goal)
{
    return !lf_is_near(goal, &go_to->planned_for, LF_LEG_SLACK_METRES);
}

// Leaves it idle. The player is not stopped.
void lf_go_to_cancel(lf_go_to_t *go_to);

static inline bool lf_go_to_is_under_way(const lf_go_to_t *go_to)
{
    return go_to->state >= LF_GO_TO_STARTING;
}

// Whether someone else has steered the player since the go_to did, or began.
bool lf_go_to_is_overruled(const lf_go_to_t *go_to);

// When `turn` fires.
void lf_go_to_work(lf_go_to_t *go_to);

// For each of the bot's messages.
void lf_go_to_receive(lf_go_to_t *go_to, const lf_message_t *message);

// Whether the message is of a teleport or a correction that has just moved the player.
bool lf_displaces_player(const lf_scene_t *scene, const lf_message_t *message);
