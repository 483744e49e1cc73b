// The tier: the square of landblocks around the player for which a client has collision and bodies.
#pragma once

#include "placement/client.h"

enum {
    LF_TIER_RADIUS = 1,      // wanted within this many landblocks of the centre
    LF_TIER_KEEP_RADIUS = 3, // and kept within this many, so that recrossing a border loads nothing
};

// NULL unless it is held or asked for. Good until the tier next changes.
lf_held_landblock_t *lf_tier_find(const lf_client_t *client, uint16_t landblock);

// Centres the tier on the destination of the player's open operation, or else on the player.
void lf_tier_follow_player(lf_client_t *client);

void lf_tier_loaded(lf_client_t *client, const Lf__Loaded *loaded);

// Whether every landblock that was asked for has come, and each object in them has been put there.
bool lf_tier_is_complete(const lf_client_t *client);

// Forgets every landblock, and tells nobody.
void lf_tier_clear(lf_client_t *client);
