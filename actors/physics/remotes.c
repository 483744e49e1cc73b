#include "physics/remotes.h"

// The speed of a sidestep or turn to the right. ACE sends those to the left as negative speeds, but
// a script of its own may name the left command.
static float rightward(uint32_t command, float speed, uint32_t left)
{
    if (!command)
        return 0;
    return (uint16_t)command == (uint16_t)left ? -speed : speed;
}

static void take_gait(lf_animated_body_t *animated, const Lf__Movement *movement)
{
    const lf_gait_t gait = {
        .style = movement->style,
        .forward = {movement->forward, movement->forward_speed},
        .sidestep =
            rightward(movement->sidestep, movement->sidestep_speed, LF_COMMAND_SIDESTEP_LEFT),
        .turn = rightward(movement->turn, movement->turn_speed, LF_COMMAND_TURN_LEFT),
    };
    lf_animated_body_set_gait(animated, &gait);
    if (movement->target)
        lf_animated_body_stick(animated, movement->target);
}

static void take_move_to(lf_animated_body_t *animated, const Lf__Movement *movement)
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
        animated->run_rate = movement->run_rate;
    lf_animated_body_move_to(animated, movement->style, &order);
}

static void take_turn_to(const lf_client_world_t *world, lf_animated_body_t *animated,
                         const Lf__Movement *movement)
{
    lf_move_order_t order = {
        .turn_only = true,
        .flags = movement->params,
        .speed = movement->speed,
        .heading = movement->heading,
    };
    if (movement->kind == LF__MOVEMENT__KIND__TURN_TO_OBJECT) {
        if (lf_client_world_find(world, movement->target))
            order.target = movement->target;
        else
            order.heading = movement->target_heading;
    }
    lf_animated_body_move_to(animated, movement->style, &order);
}

void lf_remote_take_movement(lf_physics_object_t *object, const Lf__Movement *movement)
{
    switch (movement->kind) {
    case LF__MOVEMENT__KIND__MOVE_TO_OBJECT:
    case LF__MOVEMENT__KIND__MOVE_TO_POSITION:
        take_move_to(&object->animated, movement);
        break;
    case LF__MOVEMENT__KIND__TURN_TO_OBJECT:
    case LF__MOVEMENT__KIND__TURN_TO_HEADING:
        take_turn_to(object->world, &object->animated, movement);
        break;
    default:
        take_gait(&object->animated, movement);
        break;
    }
}

void lf_remote_take_motion(lf_physics_object_t *object, const Lf__MotionUpdate *update)
{
    lf_animated_body_t *animated = lf_physics_object_wake(object);
    lf_remote_take_movement(object, update->movement);
    for (size_t i = 0; i < update->n_gestures; i++) {
        const Lf__Gesture *gesture = update->gestures[i];
        const bool played_already = gesture->autonomous && lf_physics_object_is_player(object);
        if (lf_animated_body_accept_action_stamp(animated, (uint16_t)gesture->stamp) &&
            !played_already)
            lf_animated_body_act(animated, (lf_request_t){gesture->command, gesture->speed});
    }
}

void lf_remote_follow(lf_physics_object_t *object, const Lf__Follow *follow)
{
    if (!lf_body_in_world(object->animated.body))
        return; // Its eviction is on the way to placement.
    lf_animated_body_t *animated = lf_physics_object_wake(object);
    const lf_position_t position = lf_position_from(follow->position);
    lf_animated_body_pose_parts(animated, follow->placement);
    lf_animated_body_orient(animated, position.rotation);
    if (!follow->contact)
        return;

    if (animated->body->contact.valid) {
        lf_animated_body_interpolate_to(animated, &position);
        animated->leash = lf_leash_armed(&animated->body->position, &animated->body->position);
    } else {
        lf_physics_object_ask_for_placing(object, true);
    }
}
