// Who is told of what, by ACE's rules. A player gets one CreateObject when something is in its view
// and within 112.5 m. Outdoors the view is the 3 by 3 landblocks, less the interior cells that are
// not seen from outside. From an interior cell it is that cell and those that it lists, and the
// outdoors too if it is seen from outside.
//
// No DeleteObject comes when something leaves the view. After 25 s it is due to be forgotten, and a
// return no longer saves it. Its updates go on until the player's next heartbeat or change of cell.
//
// Entities are filed by landblock and looked at only when one changes its cell, so what stands
// still costs nothing.
#pragma once

#include "sandbox/entity.h"

// Call when an entity is new, and after it has moved.
void lf_visibility_update(lf_entity_t *entity);

// In its place after a teleport. What the player finds there is created only a second later, though
// its updates come at once.
void lf_visibility_teleported(lf_avatar_t *avatar);

// Call before it is removed for good. As on ACE, a create that was held back is sent all the same.
void lf_visibility_deleted(const lf_entity_t *entity);

void lf_visibility_remove(lf_entity_t *entity);

// Sends a message to the players who know the entity, itself included or not.
void lf_visibility_tell(const lf_entity_t *entity, const lf_msg_t *message);
void lf_visibility_tell_others(const lf_entity_t *entity, const lf_msg_t *message);

// To itself, and to those of them who are within `metres`.
void lf_visibility_tell_within(const lf_entity_t *entity, float metres, const lf_msg_t *message);

// Whether the player knows the entity, and has it within its landblocks, where it can act on it.
bool lf_visibility_sees(const lf_avatar_t *avatar, uint32_t id);

// When the entity is due to be forgotten: LF_NEVER while it is in view, and 0 if it is not known.
uint64_t lf_visibility_expiry_ns(const lf_avatar_t *avatar, uint32_t id);

// For the avatar's `forget_timer` and `reveal_timer`.
lf_timer_fire_t lf_visibility_on_forget_due;
lf_timer_fire_t lf_visibility_on_reveal_due;
