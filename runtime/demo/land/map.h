// The map of the demo world: the land round each town, as data. landscape.h gives it shape.
//
// Places count terrain vertices, 24 m apart, from the south-west corner of the town's landblock.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    LF_LAND_MAP_COUNT = 2,
    LF_LAND_MAP_MAX_PEAKS = 8,
    LF_LAND_MAP_MAX_ROADS = 6,
    LF_WAY_MAX_BENDS = 12,
};

typedef struct lf_land_spot {
    int east, north;
} lf_land_spot_t;

// A rectangle, edges included.
typedef struct lf_tract {
    int west, south, east, north;
} lf_tract_t;

// A line through spots. Those of a road lie straight or diagonally from each other.
typedef struct lf_way {
    size_t count;
    lf_land_spot_t bends[LF_WAY_MAX_BENDS];
} lf_way_t;

typedef struct lf_peak {
    lf_land_spot_t spot;
    float radius; // in vertices
    float metres; // above the hills
} lf_peak_t;

typedef struct lf_land_map {
    uint16_t town;
    int radius;              // in landblocks
    float town_z, water_z;   // Water is terrain too, so all of it is at one height.
    float hill_metres;       // from the lowest hollow to the highest hilltop
    float wooded, dry;       // how much of it is, from 0 to 1
    lf_tract_t level;        // at town_z
    lf_tract_t bare, common; // without scenery or crops
    lf_tract_t lake;         // the ellipse inside it
    lf_way_t river;
    lf_way_t roads[LF_LAND_MAP_MAX_ROADS];
    lf_peak_t peaks[LF_LAND_MAP_MAX_PEAKS];
} lf_land_map_t;

extern const lf_land_map_t lf_land_maps[LF_LAND_MAP_COUNT];
