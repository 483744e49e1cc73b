// Passes a player's keys and jumps on to everyone who knows of it, the player too.
#pragma once

#include "sandbox/core/player.h"

void lf_sb_relay_keys(lf_sb_player_t *player, const lf_msg_move_to_state_t *message);

// A jump is never refused.
void lf_sb_relay_jump(lf_sb_player_t *player, const lf_msg_jump_t *message);
