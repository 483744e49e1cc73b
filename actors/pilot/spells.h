// Spells as the DAT files describe them: which one a name means, and what it is cast on.
#pragma once

#include "pilot/deeds.h"

// In any letter case; NULL if there is none. Of several, one that the character knows comes first,
// and then the lowest number.
const lf_dat_spell_t *lf_spells_named(const lf_bot_t *bot, const char *name);

// Makes a cast name its spell.
void lf_spells_set_name(lf_deed_t *cast, const char *name);

// False while a cast waits for the table of spells, which this asks for.
bool lf_spells_are_ready(lf_bot_t *bot, const lf_deed_t *deed);

// Gives a cast the number of the spell that it names, and LF_DEED_UNTARGETED if that takes no
// target. NULL, or why it cannot be cast so.
const char *lf_spells_aim(const lf_bot_t *bot, lf_deed_t *deed);
