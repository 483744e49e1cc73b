#include "sandbox/features/creature.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"

lf_sb_creature_t *lf_sb_as_creature(const lf_sb_entity_t *entity)
{
    return entity->kind->templates == &lf_sb_creature_templates ? lf_unconst(entity) : NULL;
}

void lf_sb_creature_begin(lf_sb_creature_t *creature, lf_sb_activity_t activity, uint32_t ticks)
{
    creature->activity = activity;
    creature->ticks_left = ticks;
}

void lf_sb_creature_report(lf_sb_creature_t *creature)
{
    creature->has_moved = false;
    lf_sb_broadcast_position(&creature->entity);
    lf_sb_visibility_update(&creature->entity);
}

void lf_sb_creature_move_to(lf_sb_creature_t *creature, uint32_t style,
                            const lf_move_order_t *order)
{
    lf_animated_body_move_to(&creature->animated, style, order);
    const lf_wire_movement_t movement = {
        .movement_type = order->target ? LF_WIRE_MOVE_TO_OBJECT : LF_WIRE_MOVE_TO_POSITION,
        .style = (uint16_t)style,
        .move_to = {.target = order->target,
                    .cell = order->destination.cell,
                    .origin = order->destination.origin,
                    .params = order->flags,
                    .distance_to_object = order->stop_distance,
                    .fail_distance = order->fail_distance,
                    .speed = order->speed,
                    .walk_run_threshold = order->run_threshold,
                    .run_rate = creature->animated.run_rate},
    };
    lf_sb_broadcast_motion(&creature->entity, &movement, false);
}

void lf_sb_creature_play(lf_sb_creature_t *creature, uint32_t style, uint32_t command,
                         uint32_t sticky)
{
    const lf_gait_t gait = {.style = style,
                            .forward = {command == LF_COMMAND_READY ? 0 : command, 1}};
    lf_animated_body_set_gait(&creature->animated, &gait);
    if (sticky)
        lf_animated_body_stick(&creature->animated, sticky);
    const lf_wire_movement_t movement = lf_sb_stance_movement(style, command, sticky);
    lf_sb_broadcast_motion(&creature->entity, &movement, false);
    if (command & LF_CLASS_ACTION) // Whoever meets it later must not see the blow.
        creature->entity.movement = lf_sb_stance_movement(style, LF_COMMAND_READY, 0);
}
