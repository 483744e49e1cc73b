// Where players are. As with ACE, the client is the authority: nothing is slid or clamped, and the
// stamps that it sends are not looked at. The last position of each tick is dropped without a word,
// answered with a forced return to the ground, or accepted and echoed.
#pragma once

#include "sandbox/avatar.h"

bool lf_movement_on_position(lf_avatar_t *avatar, const lf_msg_autonomous_position_t *message);
bool lf_movement_on_keys(lf_avatar_t *avatar, const lf_msg_move_to_state_t *message);
void lf_movement_on_jump(lf_avatar_t *avatar, const lf_msg_jump_t *message);

// For the avatar's `judge_timer`.
lf_timer_fire_t lf_movement_on_judge_due;

void lf_movement_teleport(lf_avatar_t *avatar, const lf_position_t *destination);

// A correction, which the client must take and acknowledge.
void lf_movement_force(lf_avatar_t *avatar, const lf_position_t *position);

// Begins a teleport, and never says where to.
void lf_movement_strand(lf_avatar_t *avatar);
