// The demo world: land, sky, two towns, a dungeon, a human and a creature, as real DAT records.
// Programs ask demo/cache.h for it.
//
// Its models and motion tables are numbered from 0xA000 on, above all the retail game's. A server's
// database uses retail ids, and a clash would show a demo table in place of a sword. Only the human
// and the spells' projectiles have the retail ids.
#pragma once

#include "demo/builder.h"

// Adds every record. Each call gives the same bytes.
void lf_demo_build(lf_builder_t *builder);
