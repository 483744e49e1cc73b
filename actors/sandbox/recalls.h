// Recalls, by command and by spell.
#pragma once

#include "sandbox/avatar.h"

// RecallLifestone, or another of the recalls. No character here has a house or an allegiance.
void lf_recall_by_command(lf_avatar_t *avatar, lf_msg_type_t type);

// The player fades, and goes wherever it may have run meanwhile.
void lf_recall_by_spell(lf_avatar_t *avatar, const lf_position_t *destination);

// For the avatar's `recall_timer`.
lf_timer_fire_t lf_recall_on_due;
