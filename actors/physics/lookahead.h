// Prefetching for a fleet, whose worlds have all left the processor's caches by their next tick.
// A world leads to its objects and they to their bodies, so each of these is asked for one world
// earlier than the next. None of this changes anything.
#pragma once

#include "physics/client_world.h"

typedef struct lf_lookahead {
    const lf_client_world_t *for_bodies,
        *for_animation; // the next two to be ticked; either may be NULL
} lf_lookahead_t;

// As a world's tick begins.
lf_lookahead_t lf_lookahead_from(const lf_client_world_t *world);

// Before each of its turns, so that the memory comes while the turn is worked out.
void lf_lookahead_step(const lf_lookahead_t *ahead, size_t turn);

// Asks for a world's first few awake objects at once, ahead of a run of messages about them.
void lf_lookahead_now(const lf_client_world_t *world);
