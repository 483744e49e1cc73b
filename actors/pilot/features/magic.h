// Casting, and the character's spells and enchantments.
#pragma once

#include "pilot/action.h"

// Its arguments are the spell, and optionally a target in place of the player.
extern const lf_action_type_t lf_cast_action;

extern const lf_feature_t lf_magic_feature;
