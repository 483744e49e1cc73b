// Creatures wander by move-to orders, which the sandbox carries out on the real geometry while it
// sends five positions a second, as ACE does. One that no player knows of stands frozen.
#pragma once

#include "sandbox/features/creature.h"

// They appear once their landblocks have loaded.
void lf_sb_creatures_spawn_later(lf_sandbox_t *sandbox, const lf_sb_spawn_group_t *group);

// Puts one that stands guard at a place, at once. False while geometry is loading. Otherwise
// `*created` is NULL if it has no room.
bool lf_sb_creatures_create(lf_sandbox_t *sandbox, uint32_t class_id, const lf_position_t *position,
                            lf_sb_entity_t **created);
