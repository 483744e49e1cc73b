// How a land cell's ground is made up: one texture, with others and roads laid over it through
// masks.
#pragma once

#include "dat/region.h"

enum {
    LF_MERGE_MAX_LAYERS = 6, // the base, three overlays and two roads
};

typedef struct lf_merge_layer {
    const lf_dat_ground_t *ground;
    uint32_t mask;     // a SurfaceTexture, white where what is below stays; 0 for the base
    uint32_t rotation; // of the mask, in quarter turns
} lf_merge_layer_t;

typedef struct lf_merge {
    uint32_t count; // 0 only if the Region has no ground textures
    lf_merge_layer_t layers[LF_MERGE_MAX_LAYERS];
} lf_merge_t;

// From the terrain words of the cell's corners: south-west, south-east, north-east, north-west.
lf_merge_t lf_merge_cell(const lf_dat_region_t *region, const uint16_t corners[4]);

// The choice among `count` that the game makes from a hash.
static inline uint32_t lf_merge_pick(uint32_t hash, uint32_t count)
{
    const uint32_t index = (uint32_t)(count * (hash * 2.3283064e-10));
    return index < count ? index : 0;
}
