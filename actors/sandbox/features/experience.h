// Experience, levels and skill credits, by the tables of the DAT files. Where those have none,
// experience only adds up.
#pragma once

#include "dat/tables/skills.h"
#include "sandbox/core/player.h"

// For a kill. A fellowship that shares experience divides it.
void lf_sb_experience_earn(lf_sb_player_t *player, uint32_t amount);

typedef struct lf_sb_experience {
    int64_t total, unspent;
    int32_t credits;
} lf_sb_experience_t;

// What the player has, for a feature that spends it.
lf_sb_experience_t *lf_sb_experience_of(const lf_sb_player_t *player);

// False, spending nothing, if it has too little.
bool lf_sb_experience_spend(lf_sb_player_t *player, uint32_t amount);

// NULL if the DAT files have none.
const lf_dat_xp_table_t *lf_sb_experience_table(const lf_sandbox_t *sandbox);
