// Recalls, by command and by spell. No character here has a house or an allegiance.
#pragma once

#include "sandbox/core/player.h"

// From now on the character may recall by command. On ACE, leaving the academy does this.
void lf_sb_recalls_allow(lf_sb_player_t *player);

// Where /lifestone leads. At first that is where the character began.
void lf_sb_recalls_set_sanctuary(lf_sb_player_t *player, const lf_position_t *position);
const lf_position_t *lf_sb_recalls_sanctuary(const lf_sb_player_t *player);

// The player fades, and then goes there, however far it has run meanwhile.
void lf_sb_recalls_by_spell(lf_sb_player_t *player, const lf_position_t *destination);
