#include "demo/town/streets.h"

#include "demo/land/terrain.h"

const lf_street_t lf_streets[] = {
    {LF_TERRAIN_TOWN, 3, -2, 4, 2},    // the market square, and South Street below it
    {LF_TERRAIN_TOWN, 0, 1, 8, 1},     // West Street and East Street
    {LF_TERRAIN_TOWN, 3, 2, 4, 3},     // the tower's yard
    {LF_TERRAIN_TOWN, 4, 3, 4, 8},     // North Road
    {LF_TERRAIN_FAR_TOWN, 3, 5, 6, 5}, // the far town's street
    {LF_TERRAIN_FAR_TOWN, 4, 3, 4, 7}, // and the lane across it
};

const size_t lf_street_count = LF_COUNT(lf_streets);
