// Cache prefetching for ticks. With thousands of clients, each world has left the processor's
// caches by its next tick. A world points to its objects, and they to their bodies, so each level
// is prefetched one world ahead of the level below. None of this changes any state.
#pragma once

#include "physics/client_world.h"

typedef struct lf_tick_prefetch {
    const lf_client_world_t *for_bodies,
        *for_animation; // the next two to be ticked; either may be NULL
} lf_tick_prefetch_t;

// Call as a world's tick begins.
lf_tick_prefetch_t lf_tick_prefetch_from(const lf_client_world_t *world);

// Call before each object's update, so that the memory arrives while that is computed.
void lf_tick_prefetch_step(const lf_tick_prefetch_t *ahead, size_t turn);

// Asks for a world's first few awake objects at once, ahead of a run of messages about them.
void lf_tick_prefetch_now(const lf_client_world_t *world);
