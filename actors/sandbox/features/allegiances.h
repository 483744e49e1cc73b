// Who is sworn to whom, which outlasts a log-off, and what each member is told of it.
#pragma once

#include "sandbox/core/player.h"

typedef struct lf_sb_member lf_sb_member_t;
typedef LF_ARRAY(lf_sb_member_t *) lf_sb_members_t;

struct lf_sb_member {
    uint32_t id;
    char *name;
    uint32_t level;         // when it was last in the world
    lf_sb_member_t *patron; // or NULL
    lf_sb_members_t vassals;
    lf_sb_member_t *monarch; // maybe itself; NULL once it has neither patron nor vassals
    uint32_t rank, followers;
    uint32_t told_monarch, told_rank;
};

// NULL if the player is in no allegiance.
lf_sb_member_t *lf_sb_member_of(const lf_sb_player_t *player);

// It and all its followers, each after its patron. Release them with LF_ARRAY_FREE().
lf_sb_members_t lf_sb_member_tree(lf_sb_member_t *root);

// The id of the player's allegiance's chat room, or 0.
uint32_t lf_sb_allegiance_room(const lf_sb_player_t *player);

// These tell the vassal and its followers only who their monarch now is.
void lf_sb_allegiance_bind(lf_sb_player_t *vassal, lf_sb_player_t *patron);
void lf_sb_allegiance_release(lf_sandbox_t *sandbox, lf_sb_member_t *vassal);

// After either, tells those of the member's allegiance whose rank or monarch is still news to them,
// with the roster. The others hear nothing.
void lf_sb_allegiance_tell_changes(const lf_sandbox_t *sandbox, lf_sb_member_t *member);

void lf_sb_allegiance_send_roster(const lf_sb_player_t *player);
