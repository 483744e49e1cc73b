// Carries out a script's movement order as a player would: with keys, the mouse and the jump bar.
// This file only decides what to press; controls.h applies it. A zeroed one is idle.
#pragma once

#include "motion/animated_body.h"
#include "proto_values/values.h"

typedef enum lf_steering_phase {
    LF_STEERING_IDLE,
    LF_STEERING_AIMING,
    LF_STEERING_RUNNING,
    LF_STEERING_STOPPING,
    LF_STEERING_CHARGING,
    LF_STEERING_FLYING,
    LF_STEERING_PASSING, // the order is done, but the run goes on into the next
} lf_steering_phase_t;

typedef struct lf_steering {
    lf_steering_phase_t phase;
    lf_keys_t keys; // what the player should hold, unless idle

    uint32_t order;
    bool answer_owed;
    Lf__SteerEnd__Outcome outcome;

    Lf__Steer__Kind kind;
    float amount;
    lf_position_t goal;
    bool passing, on_its_floor, hurried, overrules;
    bool has_endless_flight; // as in release 0.1.0, for its recordings
    uint32_t jump_keys;
    uint32_t pose; // until it has begun

    uint32_t ticks;         // of running or charging
    uint32_t stuck_ticks;   // since it last turned, came nearer, or took off
    float nearest_metres;   // to the goal, so far
    bool reached;           // it has been within `amount` of the goal
    lf_position_t previous; // at the last step
} lf_steering_t;

// What a step asks for, other than keys.
typedef struct lf_steering_act {
    bool faces; // turn to `heading` at once
    float heading;
    bool charges;
    bool jumps;
    uint32_t pose; // to begin, or 0
} lf_steering_act_t;

static inline bool lf_steering_has_order(const lf_steering_t *steering)
{
    return steering->phase != LF_STEERING_IDLE && steering->phase != LF_STEERING_PASSING;
}

// The last order must have been ended and answered. `running` if the player is in full stride.
void lf_steering_begin(lf_steering_t *steering, const Lf__Steer *steer, bool running);

// Goes idle. If an order was under way, `answer_owed` is set.
void lf_steering_end(lf_steering_t *steering, Lf__SteerEnd__Outcome outcome);

// Once as the order begins, and then after each tick of the body.
lf_steering_act_t lf_steering_step(lf_steering_t *steering, const lf_animated_body_t *animated);
