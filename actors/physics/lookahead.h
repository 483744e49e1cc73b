// Prefetching for a fleet, whose realms have all left the processor's caches by their next tick.
// A realm leads to its residents and they to their bodies, so each of these is asked for one realm
// earlier than the next. None of this changes anything.
#pragma once

#include "physics/realm.h"

typedef struct lf_lookahead {
    const lf_realm_t *for_bodies, *for_figures; // the next two to be ticked; either may be NULL
} lf_lookahead_t;

// As a realm's tick begins.
lf_lookahead_t lf_lookahead_from(const lf_realm_t *realm);

// Before each of its turns, so that the memory comes while the turn is worked out.
void lf_lookahead_step(const lf_lookahead_t *ahead, size_t turn);

// Asks for a realm's first few awake residents at once, ahead of a run of messages about them.
void lf_lookahead_now(const lf_realm_t *realm);
