// A player's death, with ACE's messages in ACE's order: the fall, vitae, the corpse, and the return
// to its lifestone.
#pragma once

#include "sandbox/core/player.h"

// `killer` is the player itself for a suicide.
void lf_sb_death_begin(lf_sb_player_t *player, const lf_sb_entity_t *killer);

// From its fall until a minute after its return, or until it attacks.
bool lf_sb_death_protects(const lf_sb_player_t *player);
void lf_sb_death_end_protection(lf_sb_player_t *player);

// Experience from a kill wears its vitae off.
void lf_sb_death_atone(lf_sb_player_t *player, uint32_t experience);
