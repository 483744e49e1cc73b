// What grows on the land: the Scenes from which every client and server scatters the same trees
// and rocks.
#pragma once

#include "demo/builder.h"

// A vertex's scene slot, which on dry land is also its scene type.
typedef enum lf_growth {
    LF_GROWTH_BARE,
    LF_GROWTH_PASTURE,
    LF_GROWTH_FLOWERS,
    LF_GROWTH_COPSE,
    LF_GROWTH_OAKS,
    LF_GROWTH_MAPLES,
    LF_GROWTH_BIRCHES,
    LF_GROWTH_PINES,
    LF_GROWTH_BOULDERS,
    LF_GROWTH_COUNT,
} lf_growth_t;

enum {
    LF_WATER_SCENE_TYPE = LF_GROWTH_COUNT, // has only sounds
};

// Adds the Scenes, and writes the Region's scene types.
void lf_growth_build(lf_builder_t *builder, lf_writer_t *region);
