// Move-to and turn-to: an order to go to or face something, carried out by working a body's keys.
// This part only decides; lf_animated_body_t moves the body.
#pragma once

#include "geom/position.h"
#include "motion/gait.h"

// As on the wire, which has other bits too.
enum {
    LF_MOVE_CAN_WALK = 0x1,
    LF_MOVE_CAN_RUN = 0x2,
    LF_MOVE_CHARGE = 0x10,        // runs however near it is
    LF_MOVE_FINAL_HEADING = 0x40, // turns to `heading` on arrival
    LF_MOVE_STICKY = 0x80,        // then keeps close to the target for a second
    LF_MOVE_AWAY = 0x100,
    LF_MOVE_TOWARDS = 0x200,
    LF_MOVE_USE_SPHERES = 0x400, // distances are between the bodies' edges
};

typedef struct lf_move_order {
    bool turn_only;
    uint32_t target; // an object's id, or 0
    // Where to go without a target, or until the target is first seen. Cell 0 is nowhere.
    lf_position_t destination;
    uint32_t flags;
    float stop_distance, least_distance, fail_distance;
    float speed;
    float run_threshold; // runs if more than this is left to go
    float heading;       // degrees; with a target, added to its bearing
} lf_move_order_t;

// The game's defaults: towards, walking or running, to 0.6 m between the edges.
lf_move_order_t lf_move_order_default(void);

// A body as an upright cylinder; or with no size, a point.
typedef struct lf_extent {
    const lf_position_t *position;
    float radius, height;
} lf_extent_t;

typedef enum lf_move_phase {
    LF_MOVE_IDLE,
    LF_MOVE_AIMING,
    LF_MOVE_TRAVELLING,
    LF_MOVE_FACING, // the final heading
} lf_move_phase_t;

// A zeroed one is idle.
typedef struct lf_move_to {
    lf_move_phase_t phase;
    bool target_seen;
    lf_keys_t keys; // what the body should hold
    lf_move_order_t order;
    lf_position_t start; // cell 0 until the first step
} lf_move_to_t;

// The input of one step.
typedef struct lf_move_view {
    lf_extent_t self;
    lf_extent_t target; // with no position if the order's target is not in the world
    bool pending;       // its animation is still on the way to what was last asked of it
    bool turns_fast;    // it holds the run key
} lf_move_view_t;

typedef enum lf_move_outcome {
    LF_MOVE_GOING,
    LF_MOVE_ARRIVED,
    LF_MOVE_FAILED, // strayed past the fail distance, or lost its target
} lf_move_outcome_t;

void lf_move_to_begin(lf_move_to_t *move, const lf_move_order_t *order);

// If a body at `position` is already on course for the destination, goes straight to travelling,
// sets the keys and gives true.
bool lf_move_to_join(lf_move_to_t *move, const lf_position_t *position);

// Updates `move->keys`. A turn that has passed its goal sets `*rotation` to exactly that.
lf_move_outcome_t lf_move_to_step(lf_move_to_t *move, const lf_move_view_t *view,
                                  lf_quat_t *rotation);

// Between the edges of two bodies; negative if they overlap.
float lf_extent_distance(const lf_extent_t *a, const lf_extent_t *b);

// The step, of at most `reach`, that keeps a sticking body at its gap from the target.
lf_vec3_t lf_sticky_step(const lf_extent_t *self, const lf_extent_t *target, float reach);

// The heading that the order ends with, from where the mover is now.
float lf_move_order_final_heading(const lf_move_order_t *order, const lf_move_view_t *view);
