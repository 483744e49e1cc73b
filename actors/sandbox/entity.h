// Anything in the world, and the messages that tell of it. Each raises its own stamp, and goes to
// all who know the entity; a player knows itself.
#pragma once

#include "collision/body.h"
#include "game/command.h"
#include "game/object.h"
#include "motion/move_to.h"
#include "sandbox/server.h"

// The game's usual `params` of a move-to or turn-to.
#define LF_USUAL_MOVE_PARAMS 0x1EE0Fu

typedef enum lf_entity_kind {
    LF_ENTITY_PLAYER, // an lf_avatar_t
    LF_ENTITY_CREATURE,
    LF_ENTITY_DOOR,   // an lf_fixture_t
    LF_ENTITY_PORTAL, // likewise
    LF_ENTITY_ITEM,   // an lf_article_t
    LF_ENTITY_LIFESTONE,
    LF_ENTITY_TOWNSPERSON,
} lf_entity_kind_t;

// The first member of each kind's own struct.
typedef struct lf_entity {
    lf_sandbox_t *sandbox;
    lf_entity_kind_t kind;
    uint32_t id;
    const char *name;
    lf_breed_t breed;
    uint32_t state;
    lf_position_t position;
    bool airborne;
    lf_wire_movement_t movement; // what a newcomer is told; never with actions
    lf_wire_stamps_t stamps;

    lf_timer_t lifespan_timer;
    lf_body_t *obstacle; // what creatures run into, where there are any; or NULL
    uint32_t filed_cell; // where visibility last saw it
    lf_map_t watchers;   // visibility's record of the other players who know it
} lf_entity_t;

// For anything but a player.
uint32_t lf_entity_next_id(lf_sandbox_t *sandbox, bool fixed);

// The same, but 0 if the world is full.
uint32_t lf_entity_new_id(lf_sandbox_t *sandbox, bool fixed);

// Puts it in the world, and shows it to those nearby.
void lf_entity_add(lf_entity_t *entity);

// For one that has just been added out of thin air: plays the effect of that, and deletes it after
// `lifespan_ns`, unless that is LF_NEVER or it is picked up.
void lf_entity_conjure(lf_entity_t *entity, uint64_t lifespan_ns);

// Takes it out of the world, telling nobody.
void lf_entity_remove(lf_entity_t *entity);

// Takes it out with a DeleteObject, and frees it with all that its kind owns.
void lf_entity_delete(lf_entity_t *entity);

// Puts it in the way of creatures, where it is now. That does nothing for a creature, an item or a
// portal, or in a landblock that is not kept.
void lf_entity_obstruct(lf_entity_t *entity);

lf_extent_t lf_entity_bulk(const lf_entity_t *entity);

// The place so far in front of it. False if that is off the map.
bool lf_entity_ahead(const lf_entity_t *entity, float metres, lf_position_t *position);

// How near a player must be to use it, between their edges.
float lf_entity_use_radius(const lf_entity_t *entity);

// Out of combat, with a posture or a gait.
lf_wire_movement_t lf_movement_of(uint32_t forward_command);

// Appends its CreateObject, without those of what it holds.
void lf_entity_write_create(const lf_entity_t *entity, lf_writer_t *bytes);

// To one client.
void lf_entity_send_create(const lf_entity_t *entity, lf_peer_t *peer);
void lf_entity_send_appearance(lf_entity_t *entity, lf_peer_t *peer);

// Deletes it for the other players who know its holder, which may be itself.
void lf_entity_tell_gone(const lf_entity_t *entity, const lf_entity_t *holder);

void lf_entity_tell_motion(lf_entity_t *entity, const lf_wire_movement_t *movement,
                           bool autonomous);
void lf_entity_tell_state(lf_entity_t *entity, uint32_t state);
void lf_entity_tell_vector(lf_entity_t *entity, lf_vec3_t velocity);
void lf_entity_tell_position(lf_entity_t *entity);
void lf_entity_tell_appearance(lf_entity_t *entity);
void lf_entity_tell_effect(const lf_entity_t *entity, lf_effect_key_t effect);
void lf_entity_tell_sound(const lf_entity_t *entity, lf_sound_key_t sound);

// The Sound, for a caller that chooses who gets it.
lf_msg_t lf_entity_sound(const lf_entity_t *entity, lf_sound_key_t sound);

// The next UpdatePosition, for a caller that chooses who gets it.
lf_msg_t lf_entity_next_position(lf_entity_t *entity);
