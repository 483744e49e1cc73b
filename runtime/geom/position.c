#include "geom/position.h"

// One that is not finite fails the comparison too.
static bool is_unit(lf_quat_t rotation)
{
    return fabsf(lf_quat_dot(rotation, rotation) - 1) <= 0.001f;
}

bool lf_position_is_valid(const lf_position_t *position)
{
    return lf_cell_is_valid(position->cell) && lf_vec3_is_finite(position->origin) &&
           is_unit(position->rotation);
}

// A double holds the square of any float, however tiny or huge.
static lf_quat_t repaired_rotation(lf_quat_t q)
{
    const double w = q.w, x = q.x, y = q.y, z = q.z;
    const double length = sqrt(w * w + x * x + y * y + z * z);
    if (length == 0)
        return LF_QUAT_IDENTITY;
    return (lf_quat_t){(float)(w / length), (float)(x / length), (float)(y / length),
                       (float)(z / length)};
}

lf_position_t lf_position_repaired(lf_position_t position)
{
    if (!is_unit(position.rotation))
        position.rotation = repaired_rotation(position.rotation);
    // ACE clamps an origin that is off the map to 192 m, and then numbers its cell past the last.
    if (position.cell && lf_cell_index(position.cell) < LF_FIRST_INDOOR_CELL &&
        !lf_cell_is_land(position.cell)) {
        position.cell = lf_cell_id(lf_cell_landblock(position.cell), 1);
        lf_position_normalize(&position);
    }
    return position;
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
