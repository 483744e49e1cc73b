#include "physics/remotes.h"

// The speed of a sidestep or turn to the right. ACE sends those to the left as negative speeds, but
// a script of its own may name the left command.
static float rightward(uint32_t command, float speed, uint32_t left)
{
    if (!command)
        return 0;
    return (uint16_t)command == (uint16_t)left ? -speed : speed;
}

static void take_gait(lf_figure_t *figure, const Lf__Movement *movement)
{
    const lf_gait_t gait = {
        .style = movement->style,
        .forward = {movement->forward, movement->forward_speed},
        .sidestep =
            rightward(movement->sidestep, movement->sidestep_speed, LF_COMMAND_SIDESTEP_LEFT),
        .turn = rightward(movement->turn, movement->turn_speed, LF_COMMAND_TURN_LEFT),
    };
    lf_figure_set_gait(figure, &gait);
    if (movement->target)
        lf_figure_stick(figure, movement->target);
}

static void take_move_to(lf_figure_t *figure, const Lf__Movement *movement)
{
    const lf_move_order_t order = {
        .target = movement->kind == LF__MOVEMENT__KIND__MOVE_TO_OBJECT ? movement->target : 0,
        .destination = {movement->cell, {movement->x, movement->y, movement->z}, LF_QUAT_IDENTITY},
        .flags = movement->params,
        .stop_distance = movement->distance_to_object,
        .least_distance = movement->min_distance,
        .fail_distance = movement->fail_distance,
        .speed = movement->speed,
        .run_threshold = movement->walk_run_threshold,
        .heading = movement->heading,
    };
    if (movement->run_rate > 0)
        figure->run_rate = movement->run_rate;
    lf_figure_move_to(figure, movement->style, &order);
}

static void take_turn_to(const lf_realm_t *realm, lf_figure_t *figure, const Lf__Movement *movement)
{
    lf_move_order_t order = {
        .turn_only = true,
        .flags = movement->params,
        .speed = movement->speed,
        .heading = movement->heading,
    };
    if (movement->kind == LF__MOVEMENT__KIND__TURN_TO_OBJECT) {
        if (lf_realm_find(realm, movement->target))
            order.target = movement->target;
        else
            order.heading = movement->target_heading;
    }
    lf_figure_move_to(figure, movement->style, &order);
}

void lf_remote_take_movement(lf_resident_t *resident, const Lf__Movement *movement)
{
    switch (movement->kind) {
    case LF__MOVEMENT__KIND__MOVE_TO_OBJECT:
    case LF__MOVEMENT__KIND__MOVE_TO_POSITION:
        take_move_to(&resident->figure, movement);
        break;
    case LF__MOVEMENT__KIND__TURN_TO_OBJECT:
    case LF__MOVEMENT__KIND__TURN_TO_HEADING:
        take_turn_to(resident->realm, &resident->figure, movement);
        break;
    default:
        take_gait(&resident->figure, movement);
        break;
    }
}

void lf_remote_take_motion(lf_resident_t *resident, const Lf__MotionUpdate *update)
{
    lf_figure_t *figure = lf_resident_wake(resident);
    lf_remote_take_movement(resident, update->movement);
    for (size_t i = 0; i < update->n_gestures; i++) {
        const Lf__Gesture *gesture = update->gestures[i];
        const bool played_already = gesture->autonomous && lf_resident_is_player(resident);
        if (lf_figure_accept_action_stamp(figure, (uint16_t)gesture->stamp) && !played_already)
            lf_figure_act(figure, (lf_request_t){gesture->command, gesture->speed});
    }
}

void lf_remote_follow(lf_resident_t *resident, const Lf__Follow *follow)
{
    if (!lf_body_in_world(resident->figure.body))
        return; // Its eviction is on the way to placement.
    lf_figure_t *figure = lf_resident_wake(resident);
    const lf_position_t position = lf_position_from(follow->position);
    lf_figure_arrange(figure, follow->placement);
    lf_figure_orient(figure, position.rotation);
    if (!follow->contact)
        return;

    if (figure->body->contact.valid) {
        lf_figure_chase(figure, &position);
        figure->leash = lf_leash_armed(&figure->body->position, &figure->body->position);
    } else {
        lf_resident_ask_for_placing(resident, true);
    }
}
