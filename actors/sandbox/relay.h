// A player's keys and jumps, as everyone who knows it is told them, the player too.
#pragma once

#include "sandbox/avatar.h"

void lf_relay_keys(lf_avatar_t *avatar, const lf_msg_move_to_state_t *message);

// A jump is never refused, but costs stamina, which then returns.
void lf_relay_jump(lf_avatar_t *avatar, const lf_msg_jump_t *message);
