// Updates for all who know of an entity. A player knows of itself.
#pragma once

#include "sandbox/core/entity.h"

void lf_sb_broadcast(const lf_sb_entity_t *entity, const lf_msg_t *message);
void lf_sb_broadcast_to_others(const lf_sb_entity_t *entity, const lf_msg_t *message);
void lf_sb_broadcast_within(const lf_sb_entity_t *entity, float metres, const lf_msg_t *message);

// A DeleteObject, for the other players who know of its holder, which may be itself.
void lf_sb_broadcast_deletion(const lf_sb_entity_t *entity, const lf_sb_entity_t *holder);

// Each raises its message's stamp, if it has one. A motion and a state are also stored.
void lf_sb_broadcast_motion(lf_sb_entity_t *entity, const lf_wire_movement_t *movement,
                            bool autonomous);
void lf_sb_broadcast_state(lf_sb_entity_t *entity, uint32_t state);
void lf_sb_broadcast_vector(lf_sb_entity_t *entity, lf_vec3_t velocity);
void lf_sb_broadcast_position(lf_sb_entity_t *entity);
void lf_sb_broadcast_appearance(lf_sb_entity_t *entity);
void lf_sb_broadcast_effect(const lf_sb_entity_t *entity, lf_effect_key_t effect);
void lf_sb_broadcast_sound(const lf_sb_entity_t *entity, lf_sound_key_t sound);
