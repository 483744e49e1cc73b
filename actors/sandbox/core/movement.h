// Where players are. As with ACE, the client is the authority: nothing is slid or clamped, and the
// stamps that it sends are not looked at. The last position of each tick is dropped without a word,
// answered with a forced return to the ground, or accepted and echoed.
#pragma once

#include "sandbox/core/player.h"

void lf_sb_movement_teleport(lf_sb_player_t *player, const lf_position_t *destination);

// A correction, which the client must take and acknowledge.
void lf_sb_movement_force(lf_sb_player_t *player, const lf_position_t *position);

// Begins a teleport, and never says where to.
void lf_sb_movement_strand(lf_sb_player_t *player);

// Of the positions that its client has reported since it entered the world.
typedef struct lf_sb_position_counts {
    uint32_t taken, refused;
} lf_sb_position_counts_t;
lf_sb_position_counts_t lf_sb_movement_counts(const lf_sb_player_t *player);
