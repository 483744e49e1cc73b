// Cell ids. 0xXXYYcccc is cell cccc of the landblock XX east and YY north of the map's corner.
// A landblock's own id is the high half, 0xXXYY.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "geom/vec.h"

#define LF_LANDBLOCK_METRES 192.0f
#define LF_CELL_METRES 24.0f

enum {
    LF_MAP_LANDBLOCKS = 255, // along each side of the map
    LF_LANDBLOCK_CELLS = 8,  // land cells along each side of a landblock
    LF_MAP_CELLS = LF_MAP_LANDBLOCKS * LF_LANDBLOCK_CELLS,

    LF_LAST_LAND_CELL = 0x0040,
    LF_FIRST_INDOOR_CELL = 0x0100,
    LF_LAST_INDOOR_CELL = 0xFFFD,
    LF_WHOLE_LANDBLOCK = 0xFFFF, // counts as outdoors
};

static inline uint16_t lf_landblock_id(int x, int y)
{
    return (uint16_t)(x << 8 | y);
}

static inline int lf_landblock_x(uint16_t landblock)
{
    return landblock >> 8;
}

static inline int lf_landblock_y(uint16_t landblock)
{
    return landblock & 0xFF;
}

static inline bool lf_landblock_on_map(int x, int y)
{
    return x >= 0 && x < LF_MAP_LANDBLOCKS && y >= 0 && y < LF_MAP_LANDBLOCKS;
}

// The larger of the differences in x and y.
static inline int lf_landblock_distance(uint16_t a, uint16_t b)
{
    const int east = abs(lf_landblock_x(a) - lf_landblock_x(b));
    const int north = abs(lf_landblock_y(a) - lf_landblock_y(b));
    return east > north ? east : north;
}

static inline uint32_t lf_cell_id(uint16_t landblock, uint16_t index)
{
    return (uint32_t)landblock << 16 | index;
}

static inline uint16_t lf_cell_landblock(uint32_t cell)
{
    return (uint16_t)(cell >> 16);
}

static inline uint16_t lf_cell_index(uint32_t cell)
{
    return (uint16_t)cell;
}

static inline bool lf_cell_is_indoors(uint32_t cell)
{
    return lf_cell_index(cell) >= LF_FIRST_INDOOR_CELL &&
           lf_cell_index(cell) <= LF_LAST_INDOOR_CELL;
}

static inline bool lf_cell_is_land(uint32_t cell)
{
    return lf_cell_index(cell) >= 1 && lf_cell_index(cell) <= LF_LAST_LAND_CELL;
}

static inline bool lf_cell_is_valid(uint32_t cell)
{
    const uint16_t landblock = lf_cell_landblock(cell);
    return lf_landblock_on_map(lf_landblock_x(landblock), lf_landblock_y(landblock)) &&
           (lf_cell_is_land(cell) || lf_cell_is_indoors(cell) ||
            lf_cell_index(cell) == LF_WHOLE_LANDBLOCK);
}

// The land cell `x` east and `y` north of the map's corner, both in [0, LF_MAP_CELLS).
static inline uint32_t lf_land_cell_at(int x, int y)
{
    return lf_cell_id(lf_landblock_id(x >> 3, y >> 3), (uint16_t)(1 + 8 * (x & 7) + (y & 7)));
}

// The inverse of lf_land_cell_at().
static inline int lf_land_cell_x(uint32_t cell)
{
    return 8 * lf_landblock_x(lf_cell_landblock(cell)) + ((lf_cell_index(cell) - 1) >> 3);
}

static inline int lf_land_cell_y(uint32_t cell)
{
    return 8 * lf_landblock_y(lf_cell_landblock(cell)) + ((lf_cell_index(cell) - 1) & 7);
}

// Added to a point in the landblock of `to`, this gives that point in the landblock of `from`.
// It is the only conversion between landblocks.
static inline lf_vec3_t lf_cell_offset(uint32_t from, uint32_t to)
{
    const uint16_t a = lf_cell_landblock(from);
    const uint16_t b = lf_cell_landblock(to);
    return lf_vec3(LF_LANDBLOCK_METRES * (float)(lf_landblock_x(b) - lf_landblock_x(a)),
                   LF_LANDBLOCK_METRES * (float)(lf_landblock_y(b) - lf_landblock_y(a)), 0);
}
