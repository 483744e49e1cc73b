// A creature in a fight: it notices a player, runs straight at it, and strikes until one of the two
// is dead, or the player has got away.
#pragma once

#include "sandbox/features/creature.h"

#define LF_SB_CHASE_METRES 30.0f // beyond its group's radius

// Gives a hostile one the nearest player whom it sees as its foe, if any is near enough.
void lf_sb_hunting_look(lf_sb_creature_t *creature);

// For each tick of one that has a foe. It is pausing once it has none.
void lf_sb_hunting_tick(lf_sb_creature_t *creature);
