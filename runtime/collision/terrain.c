#include "collision/terrain.h"

#include "dat/cell.h"

#define OPEN_WATER_DEPTH 0.9f
#define SHALLOWS_DEPTH 0.45f
#define SHORE_DEPTH 0.1f

enum {
    ALL_CORNERS = 0xF,
};

// The plane through `corner` that rises by these heights across a cell.
static lf_plane_t slope_through(lf_vec3_t corner, float east_rise, float north_rise)
{
    lf_vec3_t normal = lf_vec3(0 - east_rise, 0 - north_rise, LF_CELL_METRES);
    lf_vec3_normalize(&normal);
    return (lf_plane_t){normal, -lf_vec3_dot(normal, corner)};
}

lf_ground_t lf_terrain_ground(const lf_terrain_t *terrain, int x, int y)
{
    lf_ground_t ground = {
        .west = LF_CELL_METRES * (float)x,
        .south = LF_CELL_METRES * (float)y,
        .cut_rises =
            lf_terrain_cut_rises(LF_LANDBLOCK_CELLS * lf_landblock_x(terrain->landblock) + x,
                                 LF_LANDBLOCK_CELLS * lf_landblock_y(terrain->landblock) + y),
    };
    float heights[4];
    for (int corner = 0; corner < 4; corner++) {
        const int vertex = lf_terrain_vertex(x + corner / 2, y + corner % 2);
        heights[corner] = terrain->heights[vertex];
        if (lf_dat_terrain_is_water(terrain->words[vertex]))
            ground.water_corners |= (uint8_t)(1 << corner);
    }

    const float sw = heights[0], nw = heights[1], se = heights[2], ne = heights[3];
    const lf_vec3_t south_west = {ground.west, ground.south, sw};
    const lf_vec3_t south_east = {ground.west + LF_CELL_METRES, ground.south, se};
    if (ground.cut_rises) {
        ground.triangles[0] = slope_through(south_west, se - sw, ne - se);
        ground.triangles[1] = slope_through(south_west, ne - nw, nw - sw);
    } else {
        ground.triangles[0] = slope_through(south_east, se - sw, nw - sw);
        ground.triangles[1] = slope_through(south_east, ne - nw, ne - se);
    }
    return ground;
}

static int cell_along(float metres)
{
    return (int)LF_CLAMP(metres / LF_CELL_METRES, 0, LF_LANDBLOCK_CELLS - 1);
}

lf_ground_t lf_terrain_ground_at(const lf_terrain_t *terrain, float x, float y)
{
    return lf_terrain_ground(terrain, cell_along(x), cell_along(y));
}

float lf_terrain_height_at(const lf_terrain_t *terrain, float x, float y)
{
    const lf_ground_t ground = lf_terrain_ground_at(terrain, x, y);
    const lf_plane_t *plane = lf_ground_plane(&ground, x, y);
    return -lf_plane_distance(plane, lf_vec3(x, y, 0)) / plane->normal.z;
}

bool lf_terrain_is_sea(const lf_terrain_t *terrain)
{
    for (int vertex = 0; vertex < LF_TERRAIN_VERTICES; vertex++) {
        if (!lf_dat_terrain_is_water(terrain->words[vertex]))
            return false;
    }
    return true;
}

float lf_ground_water_depth(const lf_ground_t *ground, float x, float y)
{
    if (!ground->water_corners)
        return 0;
    if (ground->water_corners == ALL_CORNERS)
        return OPEN_WATER_DEPTH;
    const int east = x - ground->west >= LF_CELL_METRES / 2;
    const int north = y - ground->south >= LF_CELL_METRES / 2;
    return ground->water_corners >> (2 * east + north) & 1 ? SHALLOWS_DEPTH : SHORE_DEPTH;
}
