// Telling a figure how to move: keys, interpreted states, actions, move-to and jumps.
#include "motion/figure_local.h"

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

static lf_request_t whole_request(const lf_figure_t *figure, lf_request_t request)
{
    if (request.command && request.command <= UINT16_MAX)
        request.command = lf_table_widen(&figure->shape->table, request.command);
    return (lf_request_t){request.command, limited(request.speed)};
}

static void do_or_stop(lf_animator_t *animator, uint32_t command, float speed)
{
    if (speed != 0)
        lf_animator_do(animator, (lf_request_t){command, limited(speed)});
    else
        lf_animator_stop(animator, command);
}

void lf_figure_play_gait(lf_figure_t *figure)
{
    lf_animator_t *animator = &figure->animator;
    const lf_gait_t *gait = &figure->gait;
    lf_animator_do(animator, (lf_request_t){whole_style(gait->style), 1});
    if (figure->aloft) {
        lf_animator_do(animator, (lf_request_t){LF_COMMAND_FALLING, 1});
    } else {
        const bool stands = figure->standing_long_jump || !gait->forward.command;
        lf_animator_do(animator, stands ? (lf_request_t){LF_COMMAND_READY, 1} : gait->forward);
        do_or_stop(animator, LF_COMMAND_SIDESTEP_RIGHT,
                   figure->standing_long_jump ? 0 : gait->sidestep);
    }
    do_or_stop(animator, LF_COMMAND_TURN_RIGHT, gait->turn);
    lf_figure_show(figure, &(lf_root_motion_t){0});
}

static void play_keys(lf_figure_t *figure, const lf_keys_t *keys)
{
    figure->gait = lf_gait_from_keys(figure->gait.style, keys, limited(figure->run_rate));
    figure->gait.forward.speed = limited(figure->gait.forward.speed);
    lf_figure_play_gait(figure);
}

static void cancel_orders(lf_figure_t *figure)
{
    figure->move_to.phase = LF_MOVE_IDLE;
    figure->sticky_target = 0;
}

void lf_figure_hold(lf_figure_t *figure, const lf_keys_t *keys)
{
    cancel_orders(figure);
    figure->run_key = keys->run;
    play_keys(figure, keys);
}

void lf_figure_set_gait(lf_figure_t *figure, const lf_gait_t *gait)
{
    cancel_orders(figure);
    const lf_request_t forward = whole_request(figure, gait->forward);
    // The server sends blows in the place of the forward command. They are no part of the state,
    // which is played again at every landing.
    const bool is_action = forward.command & LF_CLASS_ACTION;
    figure->gait = (lf_gait_t){
        .style = whole_style(gait->style),
        .forward = is_action ? (lf_request_t){0} : forward,
        .sidestep = limited(gait->sidestep),
        .turn = limited(gait->turn),
    };
    if (forward.command == LF_COMMAND_RUN_FORWARD)
        figure->run_rate = fabsf(forward.speed);
    lf_figure_play_gait(figure);
    if (is_action)
        lf_figure_act(figure, forward);
}

bool lf_figure_act(lf_figure_t *figure, lf_request_t action)
{
    action = whole_request(figure, action);
    if (figure->aloft || !action.command || !lf_animator_do(&figure->animator, action))
        return false;
    // Some emotes are postures, which last.
    if (action.command == figure->animator.substate.command)
        figure->gait.forward = action;
    lf_figure_show(figure, &(lf_root_motion_t){0});
    return true;
}

bool lf_figure_accept_action_stamp(lf_figure_t *figure, uint16_t stamp)
{
    const int ahead = (stamp - figure->action_stamp) & ACTION_STAMP_MASK;
    if (figure->has_action_stamp && (ahead == 0 || ahead > ACTION_STAMP_MASK / 2))
        return false;
    figure->has_action_stamp = true;
    figure->action_stamp = stamp;
    return true;
}

bool lf_figure_is_busy(const lf_figure_t *figure)
{
    return lf_figure_has_order(figure) || lf_sequence_has_links(&figure->animator.sequence);
}

void lf_figure_stick(lf_figure_t *figure, uint32_t target)
{
    figure->sticky_target = target;
    figure->sticky_seconds = STICKY_SECONDS;
}

uint32_t lf_figure_target(const lf_figure_t *figure)
{
    return lf_figure_has_order(figure) ? figure->move_to.order.target : figure->sticky_target;
}

void lf_figure_move_to(lf_figure_t *figure, uint32_t style, const lf_move_order_t *order)
{
    cancel_orders(figure);
    if (style)
        figure->gait.style = whole_style(style);
    lf_animator_stop_completely(&figure->animator);
    play_keys(figure, &(lf_keys_t){0});
    // Without a table or a speed it could never arrive, and so never rest.
    if (figure->shape->motion_table && order->speed > 0)
        lf_move_to_begin(&figure->move_to, order);
}

void lf_figure_join_move_to(lf_figure_t *figure)
{
    if (!lf_move_to_join(&figure->move_to, &figure->body->position))
        return;
    play_keys(figure, &figure->move_to.keys);
    lf_figure_skip_links(figure);
}

lf_move_outcome_t lf_figure_steer(lf_figure_t *figure, const lf_body_t *target)
{
    lf_move_to_t *move = &figure->move_to;
    const lf_move_view_t view = {
        .self = lf_bulk_of(figure->body),
        .target = lf_bulk_of(target),
        .pending = lf_sequence_has_links(&figure->animator.sequence),
        .turns_fast = figure->run_key,
    };
    const lf_keys_t held = move->keys;
    lf_quat_t rotation = figure->body->position.rotation;
    const lf_move_outcome_t outcome = lf_move_to_step(move, &view, &rotation);
    if (!lf_keys_equal(&held, &move->keys)) {
        lf_body_set_rotation(figure->body, rotation);
        play_keys(figure, &move->keys);
    }
    if (outcome == LF_MOVE_ARRIVED && move->order.flags & LF_MOVE_STICKY)
        lf_figure_stick(figure, move->order.target);
    return outcome;
}

float lf_figure_stopping_distance(const lf_figure_t *figure)
{
    lf_animator_t trial = figure->animator;
    lf_animator_stop_completely(&trial);
    const lf_root_motion_t stride = lf_sequence_advance(&trial.sequence, LONGEST_STOP_SECONDS);
    return lf_vec3_length(stride.offset.origin) * figure->body->scale;
}

void lf_figure_stop(lf_figure_t *figure)
{
    if (lf_figure_has_order(figure))
        play_keys(figure, &(lf_keys_t){0});
    cancel_orders(figure);
    lf_chase_clear(&figure->chase);
    figure->leash = (lf_leash_t){0};
}

bool lf_figure_may_jump(const lf_figure_t *figure, const lf_fitness_t *fitness)
{
    return !lf_figure_is_inert(figure) && figure->body->on_walkable &&
           fitness->burden < LF_BURDEN_IMMOBILE && !lf_leash_forbids_jump(&figure->leash) &&
           !lf_command_forbids_jump(figure->gait.forward.command) &&
           !lf_animator_count_pending(&figure->animator, lf_command_forbids_jump);
}

void lf_figure_charge_jump(lf_figure_t *figure)
{
    const lf_gait_t *gait = &figure->gait;
    const bool ready = !gait->forward.command || gait->forward.command == LF_COMMAND_READY;
    figure->standing_long_jump =
        figure->body->on_walkable && ready && gait->sidestep == 0 && gait->turn == 0;
}

void lf_figure_abandon_jump(lf_figure_t *figure)
{
    if (!figure->standing_long_jump)
        return;
    figure->standing_long_jump = false;
    lf_figure_play_gait(figure);
}

bool lf_figure_jump(lf_figure_t *figure, const lf_fitness_t *fitness, float power,
                    lf_vec3_t *velocity)
{
    if (!lf_figure_may_jump(figure, fitness)) {
        lf_figure_abandon_jump(figure);
        return false;
    }
    *velocity = lf_gait_velocity(&figure->gait, figure->run_rate);
    velocity->z = lf_jump_speed(fitness, LF_CLAMP(power, 0, 1));
    lf_body_launch(figure->body, lf_quat_rotate(figure->body->position.rotation, *velocity));
    lf_figure_notice_ground(figure);
    return true;
}
