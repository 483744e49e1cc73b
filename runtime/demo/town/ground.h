// Positions on the ground of the demo world.
#pragma once

#include "demo/land/terrain.h"
#include "geom/position.h"

// `x` and `y` count from the landblock's corner, and may lie outside it.
static inline lf_position_t lf_on_ground(uint16_t landblock, float x, float y, float heading)
{
    lf_position_t position = {lf_cell_id(landblock, 1),
                              {x, y, lf_terrain_height(landblock, x, y)},
                              lf_quat_from_heading(heading)};
    lf_position_normalize(&position);
    return position;
}
