// Fellowships. A player leaves its own as it logs off.
#pragma once

#include "sandbox/core/player.h"

enum {
    LF_SB_MAX_FELLOWS = 9,
};

typedef struct lf_sb_fellowship {
    char *name;
    LF_ARRAY(lf_sb_player_t *) members; // as they joined
    lf_sb_player_t *leader;
    bool wants_to_share_xp, shares_loot, open;
} lf_sb_fellowship_t;

// NULL if the player is in none.
const lf_sb_fellowship_t *lf_sb_fellowship_of(const lf_sb_player_t *player);

// It does only while its members' levels are close enough.
bool lf_sb_fellowship_shares_xp(const lf_sb_fellowship_t *fellowship);

// Whether its character has ever been in one.
bool lf_sb_fellowship_ever_joined(const lf_sb_player_t *player);
