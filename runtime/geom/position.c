#include "geom/position.h"

bool lf_position_is_valid(const lf_position_t *position)
{
    // A rotation that is not finite fails the comparison too.
    return lf_cell_is_valid(position->cell) && lf_vec3_is_finite(position->origin) &&
           fabsf(lf_quat_dot(position->rotation, position->rotation) - 1) <= 0.001f;
}

// Along one axis: finds the map's cell under a coordinate, and wraps it into that cell's landblock.
static bool normalize_axis(int landblock, float *metres, int *map_cell)
{
    const float value = fabsf(*metres) < LF_EPSILON ? 0 : *metres;
    // In float, the quotient of a value just short of a border can round up to the next cell.
    const double cell = LF_LANDBLOCK_CELLS * landblock + floor((double)value / LF_CELL_METRES);
    if (!(cell >= 0 && cell < LF_MAP_CELLS))
        return false;
    *map_cell = (int)cell;
    const int crossed = *map_cell / LF_LANDBLOCK_CELLS - landblock;
    *metres = value - LF_LANDBLOCK_METRES * (float)crossed;

    // Wrapping a small negative value rounds it, perhaps onto the far border of its cell.
    const float border = LF_CELL_METRES * (float)(*map_cell % LF_LANDBLOCK_CELLS + 1);
    if (*metres >= border)
        *metres = nextafterf(border, 0);
    return true;
}

bool lf_position_normalize(lf_position_t *position)
{
    const uint16_t landblock = lf_cell_landblock(position->cell);
    lf_vec3_t origin = position->origin;
    int x, y;
    if (!lf_cell_is_valid(position->cell) ||
        !normalize_axis(lf_landblock_x(landblock), &origin.x, &x) ||
        !normalize_axis(lf_landblock_y(landblock), &origin.y, &y))
        return false;
    position->cell = lf_land_cell_at(x, y);
    position->origin = origin;
    return true;
}
