// A body that is animated: it walks by its animation's root motion, jumps, obeys move-to orders
// and follows the server's positions. Clients and the sandbox move everything with this.
//
//     lf_animated_body_t animated;
//     lf_animated_body_init(&animated, world, shape, state, 1);
//     animated.body->traits = LF_TRAIT_CREATURE;
//     lf_animated_body_place(&animated, &start, LF_PLACE_SLIDE);
//     lf_animated_body_hold(&animated, &(lf_keys_t){.forward = 1, .run = true});
//     if (!lf_animated_body_at_rest(&animated)) // thirty times a second
//         lf_animated_body_tick(&animated, LF_TICK_SECONDS, NULL, &report);
//
// Only lf_animated_body_init() allocates. Every number given must be finite. A command may be
// whole, or its low 16 bits alone, as the server sends it.
#pragma once

#include "collision/body.h"
#include "game/tick.h"
#include "motion/animator.h"
#include "motion/interpolation.h"
#include "motion/leash.h"
#include "motion/move_to.h"
#include "motion/shape.h"

// Any greater speed of a command, or run rate, counts as this. The game's fastest run is 4.5.
#define LF_MAX_COMMAND_SPEED 100.0f

typedef struct lf_animated_body {
    // The caller's to use. A new run rate counts from the next change of keys or order.
    lf_body_t *body;
    float run_rate;
    lf_leash_t leash;

    // Read these; the functions below change them.
    const lf_shape_t *shape;
    lf_gait_t gait;
    bool standing_long_jump;

    // Private.
    bool aloft;   // a creature that falls, off walkable ground
    bool run_key; // the run key is held, which speeds up the turns of a move-to
    bool has_action_stamp;
    uint16_t action_stamp;
    uint32_t sticky_target;
    float sticky_seconds;
    float final_scale, scaling_seconds;
    const lf_frame_t *parts; // as the body has them
    lf_move_to_t move_to;
    lf_animator_t animator;
    lf_interpolation_t interpolation;
} lf_animated_body_t;

// A body that is not yet in the world. It borrows the shape, and may itself be moved in memory.
void lf_animated_body_init(lf_animated_body_t *animated, lf_world_t *world, const lf_shape_t *shape,
                           uint32_t state, float scale);
void lf_animated_body_free(lf_animated_body_t *animated);

// lf_body_place() and lf_body_put(). A commit also empties the interpolation queue.
lf_place_result_t lf_animated_body_place(lf_animated_body_t *animated,
                                         const lf_position_t *position, uint32_t flags);
lf_place_result_t lf_animated_body_put(lf_animated_body_t *animated, const lf_position_t *position);

// Takes the server's state bits. Whether it has a physics BSP is the shape's to say.
void lf_animated_body_set_state(lf_animated_body_t *animated, uint32_t state);

// Gives a body with no animation one of its Setup's placement frames.
void lf_animated_body_pose_parts(lf_animated_body_t *animated, uint32_t placement);

// ---- Ticking ----

typedef struct lf_tick_report {
    lf_move_report_t move;
    lf_move_outcome_t order; // other than LF_MOVE_GOING on the tick that ends a move-to
    bool stalled;            // the interpolation queue has been given up: the body should be placed
} lf_tick_report_t;

// Prefetches the memory that a tick will read, except that of `body`.
void lf_animated_body_prefetch(const lf_animated_body_t *animated);

// The id of the object that it goes to, faces or sticks to; or 0.
uint32_t lf_animated_body_target(const lf_animated_body_t *animated);

// `target` is the body with that id, or NULL if there is none.
void lf_animated_body_tick(lf_animated_body_t *animated, float seconds, const lf_body_t *target,
                           lf_tick_report_t *report);

// True if ticks would only advance a looping clip, until the body is given something to do.
bool lf_animated_body_at_rest(const lf_animated_body_t *animated);

// Call before changing a body that has rested without ticks. It advances the looping clip to the
// frame that viewers show.
void lf_animated_body_catch_up(lf_animated_body_t *animated, double seconds);

lf_playhead_t lf_animated_body_playhead(const lf_animated_body_t *animated);

// Finishes every pending motion at once, as for one that began before the body came into view.
void lf_animated_body_skip_links(lf_animated_body_t *animated);

// ---- Telling it how to move. The first three each replace what the others began. ----

// Plays what a player's keys ask for, in the style that it has.
void lf_animated_body_hold(lf_animated_body_t *animated, const lf_keys_t *keys);

// Plays an interpreted state. A run also sets the run rate.
void lf_animated_body_set_gait(lf_animated_body_t *animated, const lf_gait_t *gait);

// Stops completely, in `style` or with 0 in its own, and takes up the order.
void lf_animated_body_move_to(lf_animated_body_t *animated, uint32_t style,
                              const lf_move_order_t *order);

// For a move-to that began before the body came into view. Call once it is placed: if it faces the
// right way, it is at full speed from its first tick.
void lf_animated_body_join_move_to(lf_animated_body_t *animated);

// If its order is only to turn, ends that at once, facing as it asks. `target` is as for a tick.
void lf_animated_body_finish_turn(lf_animated_body_t *animated, const lf_body_t *target);

// Faces an object and keeps close to it, for a second.
void lf_animated_body_stick(lf_animated_body_t *animated, uint32_t target);

// Plays an action, such as a wave, once. False in the air, or if its table cannot.
bool lf_animated_body_act(lf_animated_body_t *animated, lf_request_t action);

// True if this 15-bit stamp of a server's action is newer than the last one. It is then stored.
bool lf_animated_body_accept_action_stamp(lf_animated_body_t *animated, uint16_t stamp);

// Whether it carries out an order, or has a request pending.
bool lf_animated_body_is_busy(const lf_animated_body_t *animated);

// Whether no tick would move it whatever it is told: it is hidden, frozen or out of the world.
static inline bool lf_animated_body_is_inert(const lf_animated_body_t *animated)
{
    const lf_body_t *body = animated->body;
    return !lf_body_in_world(body) || body->state & (LF_STATE_HIDDEN | LF_STATE_FROZEN);
}

static inline bool lf_animated_body_has_order(const lf_animated_body_t *animated)
{
    return animated->move_to.phase != LF_MOVE_IDLE;
}

// How far it would still go on level ground if every key were let go now.
float lf_animated_body_stopping_distance(const lf_animated_body_t *animated);

// Cancels move-to, sticking, the interpolation queue and the leash.
void lf_animated_body_stop(lf_animated_body_t *animated);

// ---- Jumping ----

bool lf_animated_body_may_jump(const lf_animated_body_t *animated,
                               const lf_movement_skills_t *skills);

// Begins to charge a jump. A body that stands still stays so until it jumps: forward and sidestep
// then only aim the take-off.
void lf_animated_body_charge_jump(lf_animated_body_t *animated);
void lf_animated_body_abandon_jump(lf_animated_body_t *animated);

// Takes off with `power` from 0 to 1, and gives the velocity in its own axes. False if it may not.
bool lf_animated_body_jump(lf_animated_body_t *animated, const lf_movement_skills_t *skills,
                           float power, lf_vec3_t *velocity);

// ---- Following the server ----

// Takes the orientation at once, unless a move-to steers it.
void lf_animated_body_orient(lf_animated_body_t *animated, lf_quat_t rotation);

// Adds a position to the interpolation queue.
void lf_animated_body_interpolate_to(lf_animated_body_t *animated, const lf_position_t *position);

// Sets velocity and spin, in the world's axes. Enough upward speed takes it off the ground.
void lf_animated_body_set_vector(lf_animated_body_t *animated, lf_vec3_t velocity, lf_vec3_t spin);
