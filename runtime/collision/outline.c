#include "collision/outline.h"

#include "collision/land/lookup.h"

enum {
    RING_SIDES = 20,
    CYLINDER_POSTS = 4,
};

typedef struct survey {
    lf_tracing_t tracing;
    uint32_t cell; // whose landblock the sphere and the lines are in
    lf_sphere_t reach;
    lf_map_t traced; // obstacles, which several cells may list
} survey_t;

static lf_vec3_t on_ring(lf_vec3_t centre, lf_vec3_t across, lf_vec3_t along, int corner)
{
    const float angle = 2 * LF_PI * (float)corner / RING_SIDES;
    return lf_vec3_add_scaled(lf_vec3_add_scaled(centre, across, cosf(angle)), along, sinf(angle));
}

static void trace_ring(lf_vec3_t centre, lf_vec3_t across, lf_vec3_t along, lf_tracing_t tracing)
{
    for (int i = 0; i < RING_SIDES; i++)
        tracing.line(tracing.context, on_ring(centre, across, along, i),
                     on_ring(centre, across, along, i + 1));
}

void lf_outline_sphere(lf_sphere_t sphere, lf_tracing_t tracing)
{
    const float r = sphere.radius;
    const lf_vec3_t axes[] = {{r, 0, 0}, {0, r, 0}, {0, 0, r}};
    for (size_t i = 0; i < LF_COUNT(axes); i++)
        trace_ring(sphere.centre, axes[i], axes[(i + 1) % LF_COUNT(axes)], tracing);
}

void lf_outline_cylinder(lf_cylinder_t cylinder, lf_tracing_t tracing)
{
    const lf_vec3_t east = {cylinder.radius, 0, 0}, north = {0, cylinder.radius, 0};
    const lf_vec3_t top = lf_vec3_add(cylinder.base, lf_vec3(0, 0, cylinder.height));
    trace_ring(cylinder.base, east, north, tracing);
    if (cylinder.height == 0)
        return;
    trace_ring(top, east, north, tracing);
    for (int i = 0; i < RING_SIDES; i += RING_SIDES / CYLINDER_POSTS)
        tracing.line(tracing.context, on_ring(cylinder.base, east, north, i),
                     on_ring(top, east, north, i));
}

static lf_vec3_t corner_of(const survey_t *survey, const lf_placed_bsp_t *bsp,
                           const lf_edge_t *edge)
{
    return lf_carry(lf_axes_point_out(&bsp->axes, lf_vec3_scale(edge->start, bsp->scale)),
                    bsp->cell, survey->cell);
}

static void trace_tree(const survey_t *survey, const lf_placed_bsp_t *bsp)
{
    lf_bsp_walk_t walk;
    if (!bsp->tree ||
        !lf_bsp_walk_start(&walk, bsp->tree, lf_bsp_sphere_in(bsp, survey->reach, survey->cell),
                           LF_ALL_GROUPS))
        return;
    lf_map_t traced = {0}; // polygons, which several leaves may list
    for (const lf_polygon_t *polygon; (polygon = lf_bsp_walk_next(&walk));) {
        if (lf_map_get(&traced, (uintptr_t)polygon))
            continue;
        lf_map_put(&traced, (uintptr_t)polygon, lf_unconst(polygon));
        for (uint32_t i = 0; i < polygon->edge_count; i++)
            survey->tracing.line(
                survey->tracing.context, corner_of(survey, bsp, &polygon->edges[i]),
                corner_of(survey, bsp, &polygon->edges[(i + 1) % polygon->edge_count]));
    }
    lf_map_free(&traced);
}

static void trace_obstacle(survey_t *survey, const lf_obstacle_t *obstacle)
{
    if (lf_map_get(&survey->traced, (uintptr_t)obstacle) ||
        !lf_obstacle_overlaps(obstacle, survey->reach, survey->cell))
        return;
    lf_map_put(&survey->traced, (uintptr_t)obstacle, lf_unconst(obstacle));
    for (uint32_t i = 0; i < obstacle->count; i++) {
        if (obstacle->kind == LF_OBSTACLE_TREES) {
            trace_tree(survey, &obstacle->trees[i]);
        } else if (obstacle->kind == LF_OBSTACLE_CYLINDERS) {
            lf_cylinder_t cylinder = obstacle->cylinders[i];
            cylinder.base = lf_carry(cylinder.base, obstacle->cell, survey->cell);
            lf_outline_cylinder(cylinder, survey->tracing);
        } else {
            lf_sphere_t sphere = obstacle->spheres[i];
            sphere.centre = lf_carry(sphere.centre, obstacle->cell, survey->cell);
            lf_outline_sphere(sphere, survey->tracing);
        }
    }
}

static void trace_solids_in(survey_t *survey, const lf_world_t *world, uint32_t id)
{
    const lf_cell_t *cell = lf_world_cell(world, id);
    if (!cell)
        return;
    if (!lf_cell_is_land(id))
        trace_tree(survey, &lf_cell_as_room(cell)->walls);
    else if (lf_cell_as_land(cell)->building)
        trace_tree(survey, &lf_cell_as_land(cell)->building->shell);
    lf_occupants_t occupants = lf_occupants_of(world, cell);
    for (const lf_obstacle_t *obstacle; (obstacle = lf_occupants_next(&occupants));)
        trace_obstacle(survey, obstacle);
}

void lf_outline_solids(const lf_world_t *world, const lf_position_t *position, float metres,
                       lf_tracing_t tracing)
{
    const uint32_t id = position->cell;
    const lf_cell_t *cell = lf_world_cell(world, id);
    if (!cell)
        return;
    survey_t survey = {tracing, id, .reach = {position->origin, metres}};
    if (lf_cell_is_land(id)) {
        const int east = lf_land_cell_x(id), north = lf_land_cell_y(id);
        for (int x = LF_MAX(east - 1, 0); x <= LF_MIN(east + 1, LF_MAP_CELLS - 1); x++) {
            for (int y = LF_MAX(north - 1, 0); y <= LF_MIN(north + 1, LF_MAP_CELLS - 1); y++)
                trace_solids_in(&survey, world, lf_land_cell_at(x, y));
        }
    } else {
        const lf_room_cell_t *room = lf_cell_as_room(cell);
        trace_solids_in(&survey, world, id);
        for (uint32_t i = 0; i < room->visible_count; i++)
            trace_solids_in(&survey, world, lf_cell_id(lf_cell_landblock(id), room->visible[i]));
    }
    lf_map_free(&survey.traced);
}

static lf_vec3_t land_corner(const lf_terrain_t *terrain, uint32_t cell, int corner)
{
    const int x = lf_land_cell_x(cell) % LF_LANDBLOCK_CELLS + (corner == 1 || corner == 2);
    const int y = lf_land_cell_y(cell) % LF_LANDBLOCK_CELLS + (corner == 2 || corner == 3);
    return lf_vec3(LF_CELL_METRES * (float)x, LF_CELL_METRES * (float)y,
                   terrain->heights[lf_terrain_vertex(x, y)]);
}

void lf_outline_cell(const lf_world_t *world, uint32_t cell, lf_tracing_t tracing)
{
    const lf_cell_t *found = lf_world_cell(world, cell);
    if (!found)
        return;
    if (lf_cell_is_land(cell)) {
        const lf_terrain_t *terrain = &lf_world_landblock(world, lf_cell_landblock(cell))->terrain;
        for (int corner = 0; corner < 4; corner++)
            tracing.line(tracing.context, land_corner(terrain, cell, corner),
                         land_corner(terrain, cell, corner + 1));
        return;
    }
    const lf_placed_bsp_t *walls = &lf_cell_as_room(found)->walls;
    trace_tree(&(survey_t){tracing, cell, .reach = {walls->axes.origin, LF_LANDBLOCK_METRES}},
               walls);
}
