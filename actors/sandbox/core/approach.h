// Walking up to something in order to act on it, as ACE runs that. The server orders the player to
// the object, or to face it, and the client must carry that out while reporting only positions.
#pragma once

#include "sandbox/core/player.h"

// Exactly one of the functions is called, once.
typedef struct lf_sb_approach {
    uint32_t target;
    float metres;       // how near, if not the use radius of its kind
    bool needs_no_turn; // toward what is in reach already
    bool charges;       // into an attack: faster, and not far
    void (*arrive)(lf_sb_player_t *player, lf_sb_entity_t *target);
    void (*cancelled)(lf_sb_player_t *player); // or timed out, or the target is gone
} lf_sb_approach_t;

// The player must see the target, and have no other approach under way.
void lf_sb_approach_begin(lf_sb_player_t *player, lf_sb_approach_t approach);

// Does nothing if none is under way.
void lf_sb_approach_cancel(lf_sb_player_t *player);

// Whether the player is near enough to use it.
bool lf_sb_approach_in_reach(const lf_sb_player_t *player, const lf_sb_entity_t *target);

// Orders a turn, and gives how long it takes.
uint64_t lf_sb_approach_face(lf_sb_player_t *player, const lf_sb_entity_t *target);
