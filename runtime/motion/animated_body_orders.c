// Telling a body how to move: keys, interpreted states, actions, move-to and jumps.
#include "motion/animated_body_local.h"

#include "base/macros.h"

#define STICKY_SECONDS 1.0f
#define LONGEST_STOP_SECONDS 2.0f

enum {
    ACTION_STAMP_MASK = 0x7FFF
};

static float limited(float speed)
{
    return LF_CLAMP(speed, -LF_MAX_COMMAND_SPEED, LF_MAX_COMMAND_SPEED);
}

static uint32_t whole_style(uint32_t style)
{
    return style ? style | LF_CLASS_STYLE : LF_STYLE_NON_COMBAT;
}

static lf_request_t whole_request(const lf_animated_body_t *animated, lf_request_t request)
{
    if (request.command && request.command <= UINT16_MAX)
        request.command = lf_motion_table_widen(&animated->shape->table, request.command);
    return (lf_request_t){request.command, limited(request.speed)};
}

static void do_or_stop(lf_animator_t *animator, uint32_t command, float speed)
{
    if (speed != 0)
        lf_animator_do(animator, (lf_request_t){command, limited(speed)});
    else
        lf_animator_stop(animator, command);
}

void lf_animated_body_play_gait(lf_animated_body_t *animated)
{
    lf_animator_t *animator = &animated->animator;
    const lf_gait_t *gait = &animated->gait;
    lf_animator_do(animator, (lf_request_t){whole_style(gait->style), 1});
    if (animated->aloft) {
        lf_animator_do(animator, (lf_request_t){LF_COMMAND_FALLING, 1});
    } else {
        const bool stands = animated->standing_long_jump || !gait->forward.command;
        lf_animator_do(animator, stands ? (lf_request_t){LF_COMMAND_READY, 1} : gait->forward);
        do_or_stop(animator, LF_COMMAND_SIDESTEP_RIGHT,
                   animated->standing_long_jump ? 0 : gait->sidestep);
    }
    do_or_stop(animator, LF_COMMAND_TURN_RIGHT, gait->turn);
    lf_animated_body_show(animated, &(lf_root_motion_t){0});
}

static void play_keys(lf_animated_body_t *animated, const lf_keys_t *keys)
{
    animated->gait = lf_gait_from_keys(animated->gait.style, keys, limited(animated->run_rate));
    animated->gait.forward.speed = limited(animated->gait.forward.speed);
    lf_animated_body_play_gait(animated);
}

static void cancel_orders(lf_animated_body_t *animated)
{
    animated->move_to.phase = LF_MOVE_IDLE;
    animated->sticky_target = 0;
}

void lf_animated_body_hold(lf_animated_body_t *animated, const lf_keys_t *keys)
{
    cancel_orders(animated);
    animated->run_key = keys->run;
    play_keys(animated, keys);
}

void lf_animated_body_set_gait(lf_animated_body_t *animated, const lf_gait_t *gait)
{
    cancel_orders(animated);
    const lf_request_t forward = whole_request(animated, gait->forward);
    // The server sends an attack in place of the forward command. It must not be stored in the
    // gait, which is replayed at every landing.
    const bool is_action = forward.command & LF_CLASS_ACTION;
    animated->gait = (lf_gait_t){
        .style = whole_style(gait->style),
        .forward = is_action ? (lf_request_t){0} : forward,
        .sidestep = limited(gait->sidestep),
        .turn = limited(gait->turn),
    };
    if (forward.command == LF_COMMAND_RUN_FORWARD)
        animated->run_rate = fabsf(forward.speed);
    lf_animated_body_play_gait(animated);
    if (is_action)
        lf_animated_body_act(animated, forward);
}

bool lf_animated_body_act(lf_animated_body_t *animated, lf_request_t action)
{
    action = whole_request(animated, action);
    if (animated->aloft || !action.command || !lf_animator_do(&animated->animator, action))
        return false;
    // Some emotes are postures, which last.
    if (action.command == animated->animator.substate.command)
        animated->gait.forward = action;
    lf_animated_body_show(animated, &(lf_root_motion_t){0});
    return true;
}

bool lf_animated_body_accept_action_stamp(lf_animated_body_t *animated, uint16_t stamp)
{
    const int ahead = (stamp - animated->action_stamp) & ACTION_STAMP_MASK;
    if (animated->has_action_stamp && (ahead == 0 || ahead > ACTION_STAMP_MASK / 2))
        return false;
    animated->has_action_stamp = true;
    animated->action_stamp = stamp;
    return true;
}

bool lf_animated_body_is_busy(const lf_animated_body_t *animated)
{
    return lf_animated_body_has_order(animated) ||
           lf_sequence_has_links(&animated->animator.sequence);
}

void lf_animated_body_stick(lf_animated_body_t *animated, uint32_t target)
{
    animated->sticky_target = target;
    animated->sticky_seconds = STICKY_SECONDS;
}

uint32_t lf_animated_body_target(const lf_animated_body_t *animated)
{
    return lf_animated_body_has_order(animated) ? animated->move_to.order.target
                                                : animated->sticky_target;
}

void lf_animated_body_move_to(lf_animated_body_t *animated, uint32_t style,
                              const lf_move_order_t *order)
{
    cancel_orders(animated);
    if (style)
        animated->gait.style = whole_style(style);
    lf_animator_stop_completely(&animated->animator);
    play_keys(animated, &(lf_keys_t){0});
    // Without a table or a speed it could never arrive, and so never rest.
    if (animated->shape->motion_table && order->speed > 0)
        lf_move_to_begin(&animated->move_to, order);
}

void lf_animated_body_join_move_to(lf_animated_body_t *animated)
{
    if (!lf_move_to_join(&animated->move_to, &animated->body->position))
        return;
    play_keys(animated, &animated->move_to.keys);
    lf_animated_body_skip_links(animated);
}

void lf_animated_body_finish_turn(lf_animated_body_t *animated, const lf_body_t *target)
{
    if (!lf_animated_body_has_order(animated) || !animated->move_to.order.turn_only ||
        !lf_body_in_world(animated->body))
        return;
    const lf_move_view_t view = {.self = lf_extent_of(animated->body),
                                 .target = lf_extent_of(target)};
    if (!animated->move_to.order.target || view.target.position)
        lf_body_set_rotation(animated->body, lf_quat_from_heading(lf_move_order_final_heading(
                                                 &animated->move_to.order, &view)));
    animated->move_to.phase = LF_MOVE_IDLE;
}

lf_move_outcome_t lf_animated_body_steer(lf_animated_body_t *animated, const lf_body_t *target)
{
    lf_move_to_t *move = &animated->move_to;
    const lf_move_view_t view = {
        .self = lf_extent_of(animated->body),
        .target = lf_extent_of(target),
        .pending = lf_sequence_has_links(&animated->animator.sequence),
        .turns_fast = animated->run_key,
    };
    const lf_keys_t held = move->keys;
    lf_quat_t rotation = animated->body->position.rotation;
    const lf_move_outcome_t outcome = lf_move_to_step(move, &view, &rotation);
    if (!lf_keys_equal(&held, &move->keys)) {
        lf_body_set_rotation(animated->body, rotation);
        play_keys(animated, &move->keys);
    }
    if (outcome == LF_MOVE_ARRIVED && move->order.flags & LF_MOVE_STICKY)
        lf_animated_body_stick(animated, move->order.target);
    return outcome;
}

float lf_animated_body_stopping_distance(const lf_animated_body_t *animated)
{
    lf_animator_t trial = animated->animator;
    lf_animator_stop_completely(&trial);
    const lf_root_motion_t stride = lf_sequence_advance(&trial.sequence, LONGEST_STOP_SECONDS);
    return lf_vec3_length(stride.offset.origin) * animated->body->scale;
}

void lf_animated_body_stop(lf_animated_body_t *animated)
{
    if (lf_animated_body_has_order(animated))
        play_keys(animated, &(lf_keys_t){0});
    cancel_orders(animated);
    lf_interpolation_clear(&animated->interpolation);
    animated->leash = (lf_leash_t){0};
}

bool lf_animated_body_may_jump(const lf_animated_body_t *animated,
                               const lf_movement_skills_t *skills)
{
    return !lf_animated_body_is_inert(animated) && animated->body->on_walkable &&
           skills->burden < LF_BURDEN_IMMOBILE && !lf_leash_forbids_jump(&animated->leash) &&
           !lf_command_forbids_jump(animated->gait.forward.command) &&
           !lf_animator_count_pending(&animated->animator, lf_command_forbids_jump);
}

void lf_animated_body_charge_jump(lf_animated_body_t *animated)
{
    const lf_gait_t *gait = &animated->gait;
    const bool ready = !gait->forward.command || gait->forward.command == LF_COMMAND_READY;
    animated->standing_long_jump =
        animated->body->on_walkable && ready && gait->sidestep == 0 && gait->turn == 0;
}

void lf_animated_body_abandon_jump(lf_animated_body_t *animated)
{
    if (!animated->standing_long_jump)
        return;
    animated->standing_long_jump = false;
    lf_animated_body_play_gait(animated);
}

bool lf_animated_body_jump(lf_animated_body_t *animated, const lf_movement_skills_t *skills,
                           float power, lf_vec3_t *velocity)
{
    if (!lf_animated_body_may_jump(animated, skills)) {
        lf_animated_body_abandon_jump(animated);
        return false;
    }
    *velocity = lf_gait_velocity(&animated->gait, animated->run_rate);
    velocity->z = lf_jump_speed(skills, LF_CLAMP(power, 0, 1));
    lf_body_launch(animated->body, lf_quat_rotate(animated->body->position.rotation, *velocity));
    lf_animated_body_notice_ground(animated);
    return true;
}
