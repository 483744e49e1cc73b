#include "collision/land/cell_list.h"

// A sphere counts as reaching a room from a little way off.
#define ROOM_MARGIN_METRES 0.01f

#define MAP_METRES (LF_MAP_LANDBLOCKS * LF_LANDBLOCK_METRES)

typedef struct flood {
    lf_cell_list_t *list;
    const lf_world_t *world;
    lf_listed_cell_t start;
    const lf_sphere_t *spheres;
    uint32_t sphere_count;
} flood_t;

// Where a coordinate falls among the map's land cells, along one axis.
typedef struct span {
    int cell;
    bool near_low, near_high; // the sphere reaches over that edge of the cell
} span_t;

static inline bool find_span(int landblock, float metres, float radius, span_t *span)
{
    if (!(fabsf(metres) < MAP_METRES))
        return false;
    if (fabsf(metres) < LF_EPSILON)
        metres = 0;
    // The sum is exact and positive, so the cast rounds down.
    const uint32_t whole_metres = (uint32_t)((double)metres + MAP_METRES);
    const int cell = (int)(whole_metres / (uint32_t)LF_CELL_METRES) - LF_MAP_CELLS;
    const float within = metres - LF_CELL_METRES * (float)cell;
    *span = (span_t){LF_LANDBLOCK_CELLS * landblock + cell,
                     within<radius, within> LF_CELL_METRES - radius};
    return span->cell >= 0 && span->cell < LF_MAP_CELLS;
}

static lf_listed_cell_t add_land(const flood_t *flood, int x, int y)
{
    if (x < 0 || x >= LF_MAP_CELLS || y < 0 || y >= LF_MAP_CELLS)
        return (lf_listed_cell_t){0};
    const uint32_t id = lf_land_cell_at(x, y);
    const lf_cell_t *cell =
        id == flood->start.id ? flood->start.cell : lf_world_cell(flood->world, id);
    lf_cell_list_add(flood->list, id, cell);
    return (lf_listed_cell_t){id, cell};
}

static void add_beside(const flood_t *flood, int x, span_t y)
{
    if (y.near_high)
        add_land(flood, x, y.cell + 1);
    if (y.near_low)
        add_land(flood, x, y.cell - 1);
}

// Gives the cell under its centre.
static lf_listed_cell_t add_land_around(const flood_t *flood, const lf_sphere_t *sphere)
{
    const uint16_t landblock = lf_cell_landblock(flood->start.id);
    span_t x, y;
    if (!find_span(lf_landblock_x(landblock), sphere->centre.x, sphere->radius, &x) ||
        !find_span(lf_landblock_y(landblock), sphere->centre.y, sphere->radius, &y))
        return (lf_listed_cell_t){0};

    const lf_listed_cell_t under = add_land(flood, x.cell, y.cell);
    if (x.near_high) {
        add_land(flood, x.cell + 1, y.cell);
        add_beside(flood, x.cell + 1, y);
    }
    if (x.near_low) {
        add_land(flood, x.cell - 1, y.cell);
        add_beside(flood, x.cell - 1, y);
    }
    add_beside(flood, x.cell, y);
    return under;
}

static void add_land_cells(const flood_t *flood)
{
    const lf_sphere_t *first = &flood->spheres[0];
    flood->list->outdoors = true;
    flood->list->under = add_land_around(flood, first);
    for (uint32_t i = 1; i < flood->sphere_count; i++) {
        const lf_sphere_t *sphere = &flood->spheres[i];
        const bool straight_above = sphere->centre.x == first->centre.x &&
                                    sphere->centre.y == first->centre.y &&
                                    sphere->radius <= first->radius;
        if (!straight_above)
            add_land_around(flood, sphere);
    }
}

// Which of four portal planes a sphere has reached.
static inline uint32_t planes_reached(const lf_four_planes_t *portal_planes,
                                      const lf_sphere_t *spheres, uint32_t count)
{
    uint32_t met = 0;
    for (uint32_t i = 0; i < count; i++) {
        const float margin = spheres[i].radius + ROOM_MARGIN_METRES;
        met |= lf_lanes_bits(lf_four_distances(portal_planes, spheres[i].centre) >= -margin);
    }
    return met;
}

static inline bool reach(const lf_room_cell_t *room, const lf_sphere_t *spheres, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (lf_room_is_near(room, spheres[i].centre, spheres[i].radius + ROOM_MARGIN_METRES))
            return true;
    }
    return false;
}

// It is the portal's whole plane that counts, not its polygon.
static bool straddle(const lf_portal_t *portal, const lf_sphere_t *spheres, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (fabsf(lf_plane_distance(&portal->plane, spheres[i].centre)) <
            spheres[i].radius + LF_EPSILON)
            return true;
    }
    return false;
}

// Here and below, `spheres` are the flood's in the landblock of the cell.
static void spread_from_room(const flood_t *flood, const lf_room_cell_t *room,
                             const lf_sphere_t *spheres)
{
    const uint32_t count = flood->sphere_count;
    bool goes_outside = false;
    for (uint32_t four = 0; four < room->portal_planes.four_count; four++) {
        uint32_t met = planes_reached(&room->portal_planes.planes[four], spheres, count);
        for (; met; met &= met - 1) {
            const lf_portal_t *portal = &room->portals[4 * four + __builtin_ctz(met)];
            const lf_room_cell_t *other = portal->other;
            if (portal->leads_outside)
                goes_outside |= !flood->list->outdoors && straddle(portal, spheres, count);
            else if (!lf_cell_list_has(flood->list, other->cell.id) && reach(other, spheres, count))
                lf_cell_list_append(flood->list, other->cell.id, &other->cell);
        }
    }
    if (goes_outside)
        add_land_cells(flood);
}

static void spread_from_building(const flood_t *flood, const lf_building_t *building,
                                 const lf_sphere_t *spheres)
{
    for (uint32_t four = 0; four < building->portal_planes.four_count; four++) {
        uint32_t met =
            planes_reached(&building->portal_planes.planes[four], spheres, flood->sphere_count);
        for (; met; met &= met - 1) {
            const lf_room_cell_t *room = building->entrances[4 * four + __builtin_ctz(met)].room;
            if (reach(room, spheres, flood->sphere_count)) {
                lf_cell_list_add(flood->list, room->cell.id, &room->cell);
                flood->list->indoors = true;
            }
        }
    }
}

static void spread_from(const flood_t *flood, const lf_cell_t *cell)
{
    const bool is_land = lf_cell_is_land(cell->id);
    if (is_land && !lf_cell_as_land(cell)->building)
        return;

    const lf_sphere_t *spheres = flood->spheres;
    lf_sphere_t carried[LF_MAX_LISTED_SPHERES];
    if (!lf_same_landblock(flood->start.id, cell->id)) {
        for (uint32_t i = 0; i < flood->sphere_count; i++)
            carried[i] = (lf_sphere_t){lf_carry(spheres[i].centre, flood->start.id, cell->id),
                                       spheres[i].radius};
        spheres = carried;
    }
    if (is_land)
        spread_from_building(flood, lf_cell_as_land(cell)->building, spheres);
    else
        spread_from_room(flood, lf_cell_as_room(cell), spheres);
}

void lf_cell_list_for_spheres(lf_cell_list_t *list, const lf_world_t *world, lf_listed_cell_t start,
                              const lf_sphere_t *spheres, uint32_t count)
{
    const flood_t flood = {list, world, start, spheres, count};
    lf_cell_list_clear(list);
    if (lf_cell_is_indoors(start.id)) {
        list->indoors = true;
        lf_cell_list_append(list, start.id, start.cell);
    } else {
        add_land_cells(&flood);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i].cell)
            spread_from(&flood, list->items[i].cell);
    }
}
