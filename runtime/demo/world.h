// The demo world: land, sky, two towns, a dungeon, a human and a creature, as real DAT records.
// Programs ask demo/cache.h for it.
#pragma once

#include "demo/builder.h"

// Adds every record. Each call gives the same bytes.
void lf_demo_build(lf_builder_t *builder);
