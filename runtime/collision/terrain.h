// The ground of one landblock. Plain values and pure functions; safe on any thread.
// Drawing and collision both cut the land cells with these, so feet meet the ground that is shown.
#pragma once

#include "geom/cell_id.h"

enum {
    LF_TERRAIN_SIDE = LF_LANDBLOCK_CELLS + 1, // vertices along each side
    LF_TERRAIN_VERTICES = LF_TERRAIN_SIDE * LF_TERRAIN_SIDE,
};

typedef struct lf_terrain {
    uint16_t landblock;
    uint16_t words[LF_TERRAIN_VERTICES]; // road, type and scene slot, as the DAT file has them
    float heights[LF_TERRAIN_VERTICES];  // metres
} lf_terrain_t;

// The index of the vertex `x` east and `y` north of the landblock's corner, both in 0..8.
static inline int lf_terrain_vertex(int x, int y)
{
    return LF_TERRAIN_SIDE * x + y;
}

// Whether the land cell `x` east and `y` north of the map's corner is cut from south-west to
// north-east, into (SW, SE, NE) and (SW, NE, NW). The others are (SW, SE, NW) and (NE, NW, SE).
static inline bool lf_terrain_cut_rises(int x, int y)
{
    const uint32_t east = (uint32_t)x;
    const uint32_t north = (uint32_t)y;
    return (north * (214614067u * east + 1813693831u) - 1109124029u * east - 1369149221u) >> 31;
}

// One land cell's ground, in its landblock's frame.
typedef struct lf_ground {
    float west, south;       // its edges
    lf_plane_t triangles[2]; // in the order above
    bool cut_rises;
    uint8_t water_corners; // bit 2 * east + north
} lf_ground_t;

// `x` and `y` count cells within the landblock, from 0 to 7.
lf_ground_t lf_terrain_ground(const lf_terrain_t *terrain, int x, int y);

// The cell under a point in metres, or the nearest if the point is outside the landblock.
lf_ground_t lf_terrain_ground_at(const lf_terrain_t *terrain, float x, float y);

// The height of the ground, or of the bed under water, at a point of the landblock.
float lf_terrain_height_at(const lf_terrain_t *terrain, float x, float y);

// Whether every vertex is water. Only missiles may enter such a landblock.
bool lf_terrain_is_sea(const lf_terrain_t *terrain);

// The triangle under a point of the cell.
static inline const lf_plane_t *lf_ground_plane(const lf_ground_t *ground, float x, float y)
{
    const float east = x - ground->west;
    const float north = y - ground->south;
    return &ground->triangles[ground->cut_rises ? north > east : east + north > LF_CELL_METRES];
}

// How far a body sinks into the ground at a point of the cell.
float lf_ground_water_depth(const lf_ground_t *ground, float x, float y);
