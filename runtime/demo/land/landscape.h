// Turns a land map into terrain: a height and a terrain word at each vertex. Both are pure
// functions of the place, so neighbouring landblocks agree on the edge that they share.
#pragma once

#include "demo/land/map.h"

typedef struct lf_land_vertex {
    uint8_t height; // in steps of the Region's table
    uint16_t word;  // road, cover and growth
} lf_land_vertex_t;

lf_land_vertex_t lf_landscape_vertex(const lf_land_map_t *map, lf_land_spot_t spot);
