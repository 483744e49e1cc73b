#include "physics/steering.h"

#include "base/macros.h"
#include "physics/keyboard.h"

// A running player makes a smaller change of course without stopping; for a larger one it stops and
// turns.
#define SWERVE_DEGREES 100.0f
#define ON_COURSE_DEGREES 0.5f

// The least gain that counts as progress, so that creeping along a wall does not.
#define PROGRESS_METRES 0.25f

// Starting and stopping a run would overshoot a goal that is nearer than this.
#define WALKING_METRES 2.0f

// No stop takes longer than this, so the stopping distance is computed only nearer the goal.
#define BRAKING_METRES 8.0f

// The height within which a goal is on the player's floor: less than any storey, and more than a
// stride gains on a slope or a sill.
#define FLOOR_METRES 2.0f

enum {
    PATIENCE_TICKS = 2 * LF_TICKS_PER_SECOND,
    HURRIED_PATIENCE_TICKS = LF_TICKS_PER_SECOND / 2,
    LONGEST_FLIGHT_TICKS = 30 * LF_TICKS_PER_SECOND,
};

static const lf_keys_t no_keys = {.run = true};

static float heading_of(const lf_position_t *position)
{
    return lf_quat_heading(position->rotation);
}

static lf_steering_phase_t first_phase(Lf__Steer__Kind kind, bool running)
{
    switch (kind) {
    case LF__STEER__KIND__FACE:
        return LF_STEERING_AIMING;
    case LF__STEER__KIND__RUN:
        return LF_STEERING_RUNNING;
    case LF__STEER__KIND__GO:
        return running ? LF_STEERING_RUNNING : LF_STEERING_AIMING;
    case LF__STEER__KIND__JUMP:
        return LF_STEERING_CHARGING;
    default:
        return LF_STEERING_STOPPING;
    }
}

void lf_steering_begin(lf_steering_t *steering, const Lf__Steer *steer, bool running)
{
    *steering = (lf_steering_t){
        .phase = first_phase(steer->kind, running),
        .keys = no_keys,
        .order = steer->order,
        .kind = steer->kind,
        .amount =
            steer->kind == LF__STEER__KIND__JUMP ? LF_CLAMP(steer->amount, 0, 1) : steer->amount,
        .goal = steer->goal ? lf_position_from(steer->goal) : (lf_position_t){0},
        .passing = steer->passing,
        .on_its_floor = steer->on_its_floor,
        .hurried = steer->hurried,
        .overrules = steer->overrules,
        .jump_keys = steer->has_keys ? steer->keys : 0,
        .pose = steer->has_pose ? steer->pose : 0,
        .nearest_metres = INFINITY,
    };
    steering->keys.forward = steering->phase == LF_STEERING_RUNNING;
    if (steer->kind == LF__STEER__KIND__GO && !lf_cell_is_valid(steering->goal.cell))
        lf_steering_end(steering, LF__STEER_END__OUTCOME__BLOCKED);
}

void lf_steering_end(lf_steering_t *steering, Lf__SteerEnd__Outcome outcome)
{
    if (lf_steering_has_order(steering)) {
        steering->answer_owed = true;
        steering->outcome = outcome;
    }
    steering->phase = LF_STEERING_IDLE;
}

static void enter(lf_steering_t *steering, lf_steering_phase_t phase)
{
    steering->phase = phase;
    steering->keys = no_keys;
}

// Counts a tick of `amount` seconds. True when they are up.
static bool time_is_up(lf_steering_t *steering)
{
    return (float)steering->ticks++ >= roundf(steering->amount * LF_TICKS_PER_SECOND);
}

static void lose_patience(lf_steering_t *steering)
{
    if (++steering->stuck_ticks > (steering->hurried ? HURRIED_PATIENCE_TICKS : PATIENCE_TICKS))
        lf_steering_end(steering, LF__STEER_END__OUTCOME__BLOCKED);
}

// Holds a turn key until the goal is passed, and then faces it exactly. True from then on.
static bool aim(lf_steering_t *steering, const lf_position_t *position, float goal,
                lf_steering_act_t *act)
{
    const float turn = lf_heading_turn(heading_of(position), goal);
    if (steering->hurried || fabsf(turn) < ON_COURSE_DEGREES || turn * steering->keys.turn < 0) {
        *act = (lf_steering_act_t){.faces = true, .heading = goal};
        return true;
    }
    steering->keys.turn = copysignf(1, turn);
    if (heading_of(position) == heading_of(&steering->previous))
        lose_patience(steering);
    return false;
}

static bool stands_still(const lf_animated_body_t *animated)
{
    return !lf_animated_body_is_busy(animated) && !animated->gait.forward.command;
}

static void stop(lf_steering_t *steering, const lf_animated_body_t *animated)
{
    if (stands_still(animated))
        lf_steering_end(steering, LF__STEER_END__OUTCOME__DONE);
}

static void jump(lf_steering_t *steering, const lf_animated_body_t *animated,
                 lf_steering_act_t *act)
{
    if (steering->phase == LF_STEERING_FLYING) {
        steering->keys = no_keys;
        if (animated->body->on_walkable)
            lf_steering_end(steering, LF__STEER_END__OUTCOME__DONE);
        else if (++steering->stuck_ticks > LONGEST_FLIGHT_TICKS && !steering->has_endless_flight)
            lf_steering_end(steering, LF__STEER_END__OUTCOME__GROUNDLESS);
        return;
    }
    // Keys pressed after the charge has begun do not move the player, but aim the jump.
    act->charges = steering->ticks == 0;
    if (!act->charges)
        steering->keys = lf_keyboard_keys(&(lf_keyboard_t){.down = steering->jump_keys});
    act->jumps = time_is_up(steering) && !(act->charges && steering->jump_keys);
    if (act->jumps)
        steering->phase = LF_STEERING_FLYING;
}

// ---- Going to a goal

// A fast runner can step right over a small goal.
static bool has_reached(const lf_steering_t *steering, const lf_position_t *position,
                        lf_vec3_t left)
{
    if (lf_vec3_length(left) <= steering->amount)
        return true;
    const lf_vec3_t step = lf_level_delta(&steering->previous, position);
    return lf_vec3_dot(step, left) < 0 && lf_vec3_length(left) < lf_vec3_length(step);
}

static bool should_brake(const lf_steering_t *steering, const lf_animated_body_t *animated,
                         float metres)
{
    return !steering->passing && metres < BRAKING_METRES &&
           metres <= lf_animated_body_stopping_distance(animated) + steering->amount / 2;
}

static void run_at(lf_steering_t *steering, const lf_animated_body_t *animated, lf_vec3_t left,
                   lf_steering_act_t *act)
{
    const float metres = lf_vec3_length(left);
    const float bearing = lf_heading_of(left);
    const float swerve = fabsf(lf_heading_turn(heading_of(&animated->body->position), bearing));
    if (swerve > SWERVE_DEGREES && !steering->hurried)
        enter(steering, LF_STEERING_AIMING);
    else if (should_brake(steering, animated, metres))
        enter(steering, LF_STEERING_STOPPING);
    else if (swerve > ON_COURSE_DEGREES)
        *act = (lf_steering_act_t){.faces = true, .heading = bearing};

    if (metres <= steering->nearest_metres - PROGRESS_METRES) {
        steering->nearest_metres = metres;
        steering->stuck_ticks = 0;
    } else {
        lose_patience(steering);
    }
}

static bool is_on_another_floor(const lf_steering_t *steering, const lf_animated_body_t *animated)
{
    const lf_position_t *position = &animated->body->position;
    return animated->body->on_walkable && position->cell != steering->goal.cell &&
           fabsf(position->origin.z - steering->goal.origin.z) > FLOOR_METRES + steering->amount;
}

static void arrive(lf_steering_t *steering, const lf_animated_body_t *animated)
{
    if (steering->on_its_floor && is_on_another_floor(steering, animated)) {
        lf_steering_end(steering, LF__STEER_END__OUTCOME__BLOCKED);
    } else if (steering->passing) {
        const bool running = steering->phase == LF_STEERING_RUNNING;
        lf_steering_end(steering, LF__STEER_END__OUTCOME__DONE);
        if (running)
            steering->phase = LF_STEERING_PASSING;
    } else {
        enter(steering, LF_STEERING_STOPPING);
        stop(steering, animated);
    }
}

static void go(lf_steering_t *steering, const lf_animated_body_t *animated, lf_steering_act_t *act)
{
    const lf_position_t *position = &animated->body->position;
    const lf_vec3_t left = lf_level_delta(position, &steering->goal);
    steering->reached |= has_reached(steering, position, left);
    if (steering->reached) {
        arrive(steering, animated);
    } else if (steering->phase == LF_STEERING_RUNNING) {
        run_at(steering, animated, left, act);
    } else if (steering->phase == LF_STEERING_STOPPING) {
        // A stop that falls short, as uphill, is followed by another step.
        if (lf_animated_body_is_busy(animated))
            lose_patience(steering);
        else
            enter(steering, LF_STEERING_AIMING);
    } else if (aim(steering, position, lf_heading_of(left), act)) {
        steering->phase = LF_STEERING_RUNNING;
        steering->keys = (lf_keys_t){.forward = 1,
                                     .run = steering->passing || steering->hurried ||
                                            lf_vec3_length(left) > WALKING_METRES};
    }
}

lf_steering_act_t lf_steering_step(lf_steering_t *steering, const lf_animated_body_t *animated)
{
    lf_steering_act_t act = {0};
    const lf_position_t *position = &animated->body->position;
    if (!steering->previous.cell)
        steering->previous = *position;

    if (steering->kind == LF__STEER__KIND__GO) {
        go(steering, animated, &act);
    } else if (steering->kind == LF__STEER__KIND__JUMP) {
        jump(steering, animated, &act);
    } else if (steering->phase == LF_STEERING_AIMING) {
        if (aim(steering, position, lf_heading_wrap(steering->amount), &act))
            enter(steering, LF_STEERING_STOPPING);
    } else if (steering->phase == LF_STEERING_RUNNING) {
        if (time_is_up(steering))
            enter(steering, LF_STEERING_STOPPING);
    } else if (steering->pose && stands_still(animated)) {
        act.pose = steering->pose;
        steering->pose = 0;
    } else {
        stop(steering, animated);
    }
    steering->previous = *position;
    return act;
}
