// Combat modes: peace, melee, missile and magic, with ACE's messages in ACE's order.
#pragma once

#include "sandbox/core/player.h"

lf_combat_mode_t lf_sb_combat_mode(const lf_sb_player_t *player);

// The one mode besides peace that suits what the player holds.
lf_combat_mode_t lf_sb_combat_mode_suited(const lf_sb_player_t *player);

// Any other mode than that gives peace. A change interrupts the player.
void lf_sb_combat_mode_change(lf_sb_player_t *player, uint32_t mode);
