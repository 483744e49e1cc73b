#include "sandbox/use.h"

#include <float.h>

#include "sandbox/fixtures.h"
#include "sandbox/visibility.h"

#define LOOK_INTERVAL_NS (100 * LF_MILLISECOND)
#define PATIENCE_NS (15 * LF_SECOND)
#define TURN_RADIANS_PER_SECOND 2.25f // at a run
#define RUN_BEYOND_METRES 15.0f

static void send_done(lf_avatar_t *avatar, lf_weenie_error_t error)
{
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_USE_DONE, .error = {error}});
}

void lf_use_cancel(lf_avatar_t *avatar)
{
    if (!avatar->use_target)
        return;
    avatar->use_target = 0;
    avatar->entity.movement = lf_movement_of(LF_COMMAND_READY);
    lf_timer_cancel(&avatar->use_timer);
    send_done(avatar, LF_WEENIE_ERROR_NONE);
}

static bool in_reach(const lf_avatar_t *avatar, const lf_entity_t *target)
{
    const lf_bulk_t user = lf_entity_bulk(&avatar->entity);
    const lf_bulk_t thing = lf_entity_bulk(target);
    return lf_bulk_distance(&user, &thing) <= lf_entity_use_radius(target);
}

static void order(lf_avatar_t *avatar, lf_wire_movement_type_t type, lf_wire_move_to_t move_to)
{
    const lf_wire_movement_t movement = {
        .movement_type = (uint8_t)type,
        .style = (uint16_t)LF_STYLE_NON_COMBAT,
        .move_to = move_to,
    };
    lf_entity_tell_motion(&avatar->entity, &movement, false);
}

static void order_turn(lf_avatar_t *avatar, const lf_entity_t *target)
{
    const lf_position_t *here = &avatar->entity.position;
    const float degrees = lf_heading_turn(
        lf_quat_heading(here->rotation), lf_heading_of(lf_position_delta(here, &target->position)));
    order(avatar, LF_WIRE_TURN_TO_OBJECT,
          (lf_wire_move_to_t){.target = target->id, .params = LF_USUAL_MOVE_PARAMS, .speed = 1});
    lf_timer_after(&avatar->use_timer,
                   lf_duration(lf_radians(fabsf(degrees)) / TURN_RADIANS_PER_SECOND));
}

// A player is sent right into a portal, and up to the edge of anything else.
static void order_walk(lf_avatar_t *avatar, const lf_entity_t *target)
{
    const bool portal = target->kind == LF_ENTITY_PORTAL;
    const lf_fitness_t fitness = lf_saved_character_fitness(avatar->character);
    const lf_wire_move_to_t walk = {
        .target = target->id,
        .cell = target->position.cell,
        .origin = target->position.origin,
        .params = LF_USUAL_MOVE_PARAMS | LF_MOVE_CHARGE,
        .distance_to_object = portal ? 0 : lf_entity_use_radius(target),
        .fail_distance = FLT_MAX,
        .speed = 1,
        .walk_run_threshold = RUN_BEYOND_METRES,
        .run_rate = lf_run_rate(&fitness),
    };
    order(avatar, portal ? LF_WIRE_MOVE_TO_POSITION : LF_WIRE_MOVE_TO_OBJECT, walk);
    lf_timer_after(&avatar->use_timer, LOOK_INTERVAL_NS);
}

void lf_use_begin(lf_avatar_t *avatar, uint32_t target)
{
    lf_sandbox_t *sandbox = avatar->entity.sandbox;
    lf_use_cancel(avatar);
    if (lf_timer_is_set(&avatar->log_off_timer)) {
        send_done(avatar, LF_WEENIE_ERROR_TOO_BUSY);
        return;
    }
    if (!lf_visibility_sees(avatar, target)) {
        send_done(avatar, LF_WEENIE_ERROR_NONE);
        return;
    }

    const lf_entity_t *entity = lf_map_get(&sandbox->entities, target);
    avatar->use_target = target;
    avatar->use_deadline_ns = lf_sandbox_now(sandbox) + PATIENCE_NS;
    if (in_reach(avatar, entity))
        order_turn(avatar, entity);
    else
        order_walk(avatar, entity);
}

static void act_on(lf_avatar_t *avatar, lf_entity_t *target)
{
    if (target->kind == LF_ENTITY_DOOR)
        lf_door_swing(lf_as_fixture(target));
    else if (target->kind == LF_ENTITY_PORTAL)
        lf_portal_take(lf_as_fixture(target), avatar);
}

void lf_use_on_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *avatar = context;
    lf_sandbox_t *sandbox = avatar->entity.sandbox;
    lf_entity_t *target = lf_map_get(&sandbox->entities, avatar->use_target);
    const bool reached = target && in_reach(avatar, target);
    if (target && !reached && lf_sandbox_now(sandbox) < avatar->use_deadline_ns) {
        lf_timer_after(&avatar->use_timer, LOOK_INTERVAL_NS);
        return;
    }
    if (reached)
        act_on(avatar, target);
    lf_use_cancel(avatar);
}
