// Spells as the DAT files describe them: which one a name means, and what it is cast on.
#pragma once

#include "pilot/arguments.h"

#define LF_WHY_SPELL_NOT_KNOWN "you do not know that spell"

// In any letter case; NULL if there is none. Of several, one that the character knows comes first,
// and then the lowest number.
const lf_dat_spell_t *lf_spells_named(const lf_bot_t *bot, const char *name);

// The same; but a family's name, such as "Strength Other", means the character's best of it.
const lf_dat_spell_t *lf_spells_meant(const lf_bot_t *bot, const char *name);

// Gives `spell` its number if it has a name, and makes `*target` LF_OBJECT_NONE if the spell takes
// none. A target of 0 is the player. Returns NULL, or why the spell cannot be cast so.
const char *lf_spells_aim(const lf_bot_t *bot, lf_argument_t *spell, uint32_t *target);
