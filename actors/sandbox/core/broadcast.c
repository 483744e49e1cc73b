#include "sandbox/core/broadcast.h"

#include "sandbox/core/describe.h"
#include "sandbox/core/visibility.h"

static void send_to_watchers(const lf_sb_entity_t *entity, float metres, const lf_msg_t *message)
{
    if (!entity->watchers.count)
        return;
    lf_writer_t *bytes = &entity->sandbox->writer;
    bytes->size = 0;
    lf_msg_encode(message, bytes);
    const uint16_t queue = lf_msg_queue(message->type);
    LF_MAP_EACH (const lf_sb_interest_t, interest, &entity->watchers) {
        const lf_sb_player_t *viewer = interest->viewer;
        if (isinf(metres) ||
            lf_position_distance(&entity->position, &viewer->entity.position) <= metres)
            lf_sb_send_bytes(viewer->connection, queue, bytes);
    }
}

void lf_sb_broadcast_to_others(const lf_sb_entity_t *entity, const lf_msg_t *message)
{
    send_to_watchers(entity, INFINITY, message);
}

void lf_sb_broadcast_within(const lf_sb_entity_t *entity, float metres, const lf_msg_t *message)
{
    if (entity->kind->is_player)
        lf_sb_send(((const lf_sb_player_t *)entity)->connection, *message);
    send_to_watchers(entity, metres, message);
}

void lf_sb_broadcast(const lf_sb_entity_t *entity, const lf_msg_t *message)
{
    lf_sb_broadcast_within(entity, INFINITY, message);
}

void lf_sb_broadcast_deletion(const lf_sb_entity_t *entity, const lf_sb_entity_t *holder)
{
    const lf_msg_delete_object_t deletion = {entity->id, entity->stamps.instance_seq};
    lf_sb_broadcast_to_others(holder, &(lf_msg_t){LF_MSG_DELETE_OBJECT, .delete_object = deletion});
}

void lf_sb_broadcast_motion(lf_sb_entity_t *entity, const lf_wire_movement_t *movement,
                            bool autonomous)
{
    if (!autonomous)
        entity->stamps.server_control_seq++;
    const lf_msg_update_motion_t update = {
        .object = entity->id,
        .instance_seq = entity->stamps.instance_seq,
        .movement_seq = ++entity->stamps.movement_seq,
        .server_control_seq = entity->stamps.server_control_seq,
        .autonomous = autonomous,
        .movement = *movement,
    };
    lf_sb_broadcast(entity, &(lf_msg_t){LF_MSG_UPDATE_MOTION, .update_motion = update});

    entity->movement = *movement;
    if (movement->movement_type == LF_WIRE_INTERPRETED) {
        entity->movement.interpreted.actions.items = NULL;
        entity->movement.interpreted.actions.count = 0;
    }
}

void lf_sb_broadcast_state(lf_sb_entity_t *entity, uint32_t state)
{
    entity->state = state;
    if (entity->obstacle)
        lf_body_set_state(entity->obstacle, state);
    const lf_msg_set_state_t update = {
        .object = entity->id,
        .state = state,
        .instance_seq = entity->stamps.instance_seq,
        .state_seq = ++entity->stamps.state_seq,
    };
    lf_sb_broadcast(entity, &(lf_msg_t){LF_MSG_SET_STATE, .set_state = update});
}

void lf_sb_broadcast_vector(lf_sb_entity_t *entity, lf_vec3_t velocity)
{
    const lf_msg_vector_update_t update = {
        .object = entity->id,
        .velocity = velocity,
        .instance_seq = entity->stamps.instance_seq,
        .vector_seq = ++entity->stamps.vector_seq,
    };
    lf_sb_broadcast(entity, &(lf_msg_t){LF_MSG_VECTOR_UPDATE, .vector_update = update});
}

void lf_sb_broadcast_position(lf_sb_entity_t *entity)
{
    const lf_msg_t message = lf_sb_entity_next_position(entity);
    lf_sb_broadcast(entity, &message);
}

void lf_sb_broadcast_appearance(lf_sb_entity_t *entity)
{
    lf_subpalette_t dyes[LF_SB_SUBPALETTES];
    const lf_msg_t message = lf_sb_next_appearance(entity, dyes);
    lf_sb_broadcast(entity, &message);
}

void lf_sb_broadcast_effect(const lf_sb_entity_t *entity, lf_effect_key_t effect)
{
    lf_sb_broadcast(entity,
                    &(lf_msg_t){LF_MSG_PLAY_EFFECT, .play_effect = {entity->id, effect, 1}});
}

void lf_sb_broadcast_sound(const lf_sb_entity_t *entity, lf_sound_key_t sound)
{
    const lf_msg_t message = lf_sb_entity_sound(entity, sound);
    lf_sb_broadcast(entity, &message);
}
