// One walk to a goal. It plans, runs leg after leg, opens the doors that it meets, and plans again
// when it is held up. Its owner drives it, and reads `state`.
#pragma once

#include "path/plan.h"
#include "pilot/ways/chart.h"
#include "pilot/ways/leg.h"

enum {
    LF_TRIP_MAX_SETBACKS = 16, // in one stage of the way
    LF_TRIP_MAX_DOOR_USES = 3, // after which a door that stays shut counts as locked
};

typedef enum lf_trip_state {
    LF_TRIP_IDLE,
    LF_TRIP_ARRIVED,
    LF_TRIP_FAILED,    // `failure` says why, as it does for the next two
    LF_TRIP_DISPLACED, // by a teleport or a correction
    LF_TRIP_OVERRULED, // by another movement

    LF_TRIP_STARTING, // until the player is free to move, and what a plan needs has come
    LF_TRIP_PLANNING,
    LF_TRIP_RUNNING,
    LF_TRIP_OPENING,
    LF_TRIP_AWAITING_LAND, // which the near tier does not have yet
} lf_trip_state_t;

typedef struct lf_trip_order {
    lf_goal_t goal;
    bool passing; // another trip follows at once, so the player runs on at the goal
    bool hurried; // it keeps up with someone: it turns at once, and soon gives a search up
} lf_trip_order_t;

typedef struct lf_trip {
    lf_trip_state_t state;
    const char *failure;
    lf_trip_order_t order;
    lf_chart_t chart;

    // The owner sets it afresh for each leg. The player then does not brake at the trail's end, but
    // plans again.
    bool goal_is_running;

    // Private.
    lf_bot_t *bot;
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
} lf_trip_t;

// The trip sets `turn` when it has work to do, or has ended outside its owner's calls. It must not
// move once it has begun.
lf_trip_t lf_trip_make(lf_bot_t *bot, lf_timer_t *turn);
void lf_trip_free(lf_trip_t *trip);

// In place of any that is under way, whose last leg runs on until the new plan is made.
void lf_trip_begin(lf_trip_t *trip, const lf_trip_order_t *order);

// Moves the goal of a trip that is under way. What it has learnt of the way near by still holds.
void lf_trip_aim(lf_trip_t *trip, const lf_position_t *goal);

// Whether the goal of the last plan is no longer the one to go to.
static inline bool lf_trip_is_stale(const lf_trip_t *trip, const lf_position_t *goal)
{
    return !lf_is_near(goal, &trip->planned_for, LF_LEG_SLACK_METRES);
}

// Leaves it idle. The player is not stopped.
void lf_trip_cancel(lf_trip_t *trip);

static inline bool lf_trip_is_under_way(const lf_trip_t *trip)
{
    return trip->state >= LF_TRIP_STARTING;
}

// Whether someone else has steered the player since the trip did, or began.
bool lf_trip_is_overruled(const lf_trip_t *trip);

// When `turn` fires.
void lf_trip_work(lf_trip_t *trip);

// For each of the bot's messages.
void lf_trip_receive(lf_trip_t *trip, const lf_message_t *message);

// Whether the message is of a teleport or a correction that has just moved the player.
bool lf_trip_displaces(const lf_bot_t *bot, const lf_message_t *message);
