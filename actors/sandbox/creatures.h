// Creatures wander by move-to orders, which the sandbox carries out on the real geometry while it
// sends five positions a second, as ACE does. One that no player knows of stands frozen.
#pragma once

#include "sandbox/entity.h"

// A restless herd, with room for its number.
lf_herd_t lf_herd_around(const lf_sandbox_t *sandbox, const lf_position_t *centre, uint32_t count);

// Places as many of a herd as find room, and gives their number. False, having placed none, while
// geometry is awaited.
bool lf_creatures_spawn(lf_sandbox_t *sandbox, const lf_herd_t *herd, uint32_t *placed);

// For lf_entity_delete().
void lf_creature_free(lf_entity_t *entity);

// Call when a player has come to know a creature.
void lf_creatures_wake(lf_sandbox_t *sandbox);

// For the sandbox's `creature_timer`.
lf_timer_fire_t lf_creatures_on_tick;
