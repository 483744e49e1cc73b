// The Use of an entity: the player walks up to it, and its kind does the rest. Every use ends in
// one UseDone, with no error even if it came to nothing.
#pragma once

#include "sandbox/core/player.h"

void lf_sb_use_done(lf_sb_player_t *player, lf_weenie_error_t error);

// The same with no error, in a form that can be a busy player's next step.
void lf_sb_use_finish(lf_sb_player_t *player);
