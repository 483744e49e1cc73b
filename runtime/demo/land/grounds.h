// The kinds of ground: their terrain types, their textures, and the masks that blend them.
#pragma once

#include "demo/builder.h"

// Terrain types, as LandBlocks store them.
typedef enum lf_cover {
    LF_COVER_ROCK,
    LF_COVER_GRASS,
    LF_COVER_LUSH_GRASS,
    LF_COVER_DRY_GRASS,
    LF_COVER_MEADOW,
    LF_COVER_FOREST_FLOOR,
    LF_COVER_WHEAT,
    LF_COVER_EARTH,
    LF_COVER_SAND,
    LF_COVER_SCREE,
    LF_COVER_SNOW,
    LF_COVER_SHALLOWS = 17, // Physics takes types 16 to 20 for water.
    LF_COVER_DEEPS = 20,
    LF_COVER_COUNT = 32,
} lf_cover_t;

// Adds the pictures, and writes the Region's terrain types and how they merge.
void lf_grounds_build(lf_builder_t *builder, lf_writer_t *region);
