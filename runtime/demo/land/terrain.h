// The ground of the demo world: hills, woods, a lake, a river and roads round the town, and a
// plain round the far town.
#pragma once

#include "demo/builder.h"

// The ground is level over the town's landblock and two land cells around, and that landblock is
// bare of scenery.
// It is level over 5 × 5 landblocks round the far town's, and bare over the middle 3 × 3.
enum {
    LF_TERRAIN_TOWN = 0xA9B4,
    LF_TERRAIN_FAR_TOWN = 0xC95B,
};
#define LF_TERRAIN_TOWN_Z 94.0f
#define LF_TERRAIN_FAR_TOWN_Z 12.0f

// The ground's z under a point of a landblock; 0 where there is no land.
float lf_terrain_height(uint16_t landblock, float x, float y);

// Adds a LandBlock for all the land, and one at height 0 for any other landblock that has a
// LandBlockInfo, as dungeons do. So it comes after everything that adds those.
void lf_terrain_build(lf_builder_t *builder);

// Adds a LandBlock of sea, which nobody can enter, for each on the map that has none.
void lf_terrain_fill_with_sea(lf_builder_t *builder);
