// Errands, as ACE runs them. The server orders the player to the object, or to face it, and the
// client must carry that out while reporting only positions. Every use ends in one UseDone, with no
// error even if it came to nothing. An errand for an item ends in an event of its own.
#pragma once

#include "sandbox/avatar.h"

void lf_use_begin(lf_avatar_t *avatar, uint32_t target);

// Sends the player on its way to something that it sees.
void lf_use_approach(lf_avatar_t *avatar, lf_errand_t errand);

// Does nothing if the player is on no errand.
void lf_use_cancel(lf_avatar_t *avatar);

// Orders a turn, and gives how long it takes.
uint64_t lf_use_face(lf_avatar_t *avatar, const lf_entity_t *target);

void lf_use_done(lf_avatar_t *avatar, lf_weenie_error_t error);

// For the avatar's `use_timer`.
lf_timer_fire_t lf_use_on_due;
