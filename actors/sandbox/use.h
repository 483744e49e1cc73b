// Use, as ACE does it. The server orders the player to the object, or to face it, and the client
// must carry that out while reporting only positions. Every use ends in one UseDone, with no error
// even if it came to nothing.
#pragma once

#include "sandbox/avatar.h"

void lf_use_begin(lf_avatar_t *avatar, uint32_t target);

// Does nothing if the player is using nothing.
void lf_use_cancel(lf_avatar_t *avatar);

// For the avatar's `use_timer`.
lf_timer_fire_t lf_use_on_due;
