#include "sandbox/use.h"

#include <float.h>

#include "sandbox/fixtures.h"
#include "sandbox/handling.h"
#include "sandbox/townsfolk.h"
#include "sandbox/visibility.h"

#define LOOK_INTERVAL_NS (100 * LF_MILLISECOND)
#define PATIENCE_NS (15 * LF_SECOND)
#define TURN_RADIANS_PER_SECOND 2.25f // at a run
#define RUN_BEYOND_METRES 15.0f

void lf_use_done(lf_avatar_t *avatar, lf_weenie_error_t error)
{
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_USE_DONE, .error = {error}});
}

static void end_errand(lf_avatar_t *avatar)
{
    avatar->errand.target = 0;
    avatar->entity.movement = lf_avatar_movement(avatar, LF_COMMAND_READY);
    lf_timer_cancel(&avatar->use_timer);
}

void lf_use_cancel(lf_avatar_t *avatar)
{
    if (!avatar->errand.target)
        return;
    end_errand(avatar);
    if (avatar->errand.item)
        lf_handling_refuse(avatar, avatar->errand.item, LF_WEENIE_ERROR_CANCELLED);
    else
        lf_use_done(avatar, LF_WEENIE_ERROR_NONE);
}

static bool in_reach(const lf_avatar_t *avatar, const lf_entity_t *target)
{
    const lf_extent_t user = lf_entity_bulk(&avatar->entity);
    const lf_extent_t thing = lf_entity_bulk(target);
    return lf_extent_distance(&user, &thing) <= lf_entity_use_radius(target);
}

static void order(lf_avatar_t *avatar, lf_wire_movement_type_t type, lf_wire_move_to_t move_to)
{
    const lf_wire_movement_t movement = {
        .movement_type = (uint8_t)type,
        .style = (uint16_t)lf_avatar_stance(avatar),
        .move_to = move_to,
    };
    lf_entity_tell_motion(&avatar->entity, &movement, false);
}

uint64_t lf_use_face(lf_avatar_t *avatar, const lf_entity_t *target)
{
    const lf_position_t *here = &avatar->entity.position;
    const float degrees = lf_heading_turn(
        lf_quat_heading(here->rotation), lf_heading_of(lf_position_delta(here, &target->position)));
    order(avatar, LF_WIRE_TURN_TO_OBJECT,
          (lf_wire_move_to_t){.target = target->id, .params = LF_USUAL_MOVE_PARAMS, .speed = 1});
    return lf_duration(lf_radians(fabsf(degrees)) / TURN_RADIANS_PER_SECOND);
}

// A player is sent right into a portal, and up to the edge of anything else.
static void order_walk(lf_avatar_t *avatar, const lf_entity_t *target)
{
    const bool portal = target->kind == LF_ENTITY_PORTAL;
    const lf_movement_skills_t fitness = lf_saved_character_fitness(avatar->character);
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

void lf_use_approach(lf_avatar_t *avatar, lf_errand_t errand)
{
    lf_sandbox_t *sandbox = avatar->entity.sandbox;
    const lf_entity_t *target = lf_map_get(&sandbox->entities, errand.target);
    avatar->errand = errand;
    avatar->use_deadline_ns = lf_sandbox_now(sandbox) + PATIENCE_NS;
    if (in_reach(avatar, target))
        lf_timer_after(&avatar->use_timer, errand.needs_no_turn ? 0 : lf_use_face(avatar, target));
    else
        order_walk(avatar, target);
}

void lf_use_on_due(void *context, LF_UNUSED uint32_t client)
{
    lf_avatar_t *avatar = context;
    lf_sandbox_t *sandbox = avatar->entity.sandbox;
    lf_entity_t *target = lf_map_get(&sandbox->entities, avatar->errand.target);
    if (target && in_reach(avatar, target)) {
        end_errand(avatar);
        avatar->errand.arrive(avatar, target);
    } else if (target && lf_sandbox_now(sandbox) < avatar->use_deadline_ns) {
        lf_timer_after(&avatar->use_timer, LOOK_INTERVAL_NS);
    } else {
        lf_use_cancel(avatar);
    }
}

static void act_on(lf_avatar_t *avatar, lf_entity_t *target)
{
    if (target->kind == LF_ENTITY_LIFESTONE) {
        lf_lifestone_use(avatar);
        return;
    }
    if (target->kind == LF_ENTITY_DOOR)
        lf_door_use(lf_as_fixture(target), avatar);
    else if (target->kind == LF_ENTITY_PORTAL)
        lf_portal_take(lf_as_fixture(target), avatar);
    else if (target->kind == LF_ENTITY_TOWNSPERSON)
        lf_townsperson_greet(target, avatar);
    lf_use_done(avatar, LF_WEENIE_ERROR_NONE);
}

void lf_use_begin(lf_avatar_t *avatar, uint32_t target)
{
    lf_article_t *own = lf_articles_find(avatar, target);
    lf_use_cancel(avatar);
    if (!own && lf_avatar_is_busy(avatar)) {
        lf_use_done(avatar, LF_WEENIE_ERROR_TOO_BUSY);
    } else if (lf_visibility_sees(avatar, target)) {
        lf_use_approach(avatar, (lf_errand_t){.target = target, .arrive = act_on});
    } else if (!own || !lf_handling_use(avatar, own)) {
        lf_use_done(avatar, LF_WEENIE_ERROR_NONE);
    }
}
