// What a blow does, and a creature's health. No player can harm another.
#pragma once

#include "sandbox/core/player.h"
#include "sandbox/features/creature.h"

typedef struct lf_sb_blow {
    uint32_t damage, damage_type;
    const char *spell; // the name of one, which nothing evades; or NULL
} lf_sb_blow_t;

// Whether it is a player outside portal space, or a creature that has any health when whole.
bool lf_sb_damage_allows(const lf_sb_entity_t *target);

// For one that may be attacked.
bool lf_sb_damage_is_alive(const lf_sb_entity_t *target);

// Does nothing to one that is dead or may not be attacked.
void lf_sb_damage_deal(lf_sb_player_t *player, lf_sb_entity_t *target, lf_sb_blow_t blow);

void lf_sb_damage_take(lf_sb_player_t *player, const lf_sb_creature_t *creature);

// Puts its corpse, with its loot, where it lies.
void lf_sb_damage_leave_corpse(const lf_sb_creature_t *creature);
