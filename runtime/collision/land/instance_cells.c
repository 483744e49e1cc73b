#include "collision/land/cell_list.h"

// A box in any orientation.
typedef struct block {
    lf_axes_t axes; // about its centre
    lf_vec3_t half;
} block_t;

// What stands for a part while its cells are listed. Neither shape is scaled.
typedef struct part {
    block_t block;
    lf_sphere_t bounds;
} part_t;

typedef struct flood {
    lf_cell_list_t *list;
    const lf_world_t *world;
    const lf_instance_t *instance;
} flood_t;

// A part, in the landblock of `cell`.
static part_t part_in(const lf_instance_t *instance, uint32_t index, uint32_t cell)
{
    const lf_mesh_t *mesh = instance->model->parts[index].mesh;
    lf_axes_t axes = lf_instance_part(instance, index);
    axes.origin = lf_carry(axes.origin, instance->position.cell, cell);
    const lf_sphere_t bounds = {lf_axes_point_out(&axes, mesh->bounds.centre), mesh->bounds.radius};

    const lf_vec3_t half = lf_lanes_vec3((mesh->box.high - mesh->box.low) / 2);
    axes.origin = lf_axes_point_out(&axes, lf_lanes_vec3((mesh->box.high + mesh->box.low) / 2));
    return (part_t){{axes, half}, bounds};
}

// How far a block extends from its centre in a direction.
static float extent(const block_t *block, lf_vec3_t direction)
{
    const lf_vec3_t local = lf_axes_turn_in(&block->axes, direction);
    return lf_vec3_dot(lf_vec3(fabsf(local.x), fabsf(local.y), fabsf(local.z)), block->half);
}

// The least block around it that has the room's axes.
static block_t refit(const block_t *block, const lf_room_cell_t *room)
{
    const lf_axes_t *axes = &room->walls.axes;
    return (block_t){{axes->x, axes->y, axes->z, block->axes.origin},
                     {extent(block, axes->x), extent(block, axes->y), extent(block, axes->z)}};
}

static bool is_behind(const block_t *block, const lf_plane_t *plane)
{
    return lf_plane_distance(plane, block->axes.origin) + extent(block, plane->normal) <
           -LF_EPSILON;
}

static bool reaches(const part_t *part, const lf_room_cell_t *room)
{
    const block_t block = refit(&part->block, room);
    for (uint32_t i = 0; i < 4 * room->four_count; i++) {
        const lf_plane_t side = lf_four_planes_get(&room->sides[i / 4], i % 4);
        if (is_behind(&block, &side))
            return false;
    }
    return true;
}

// The map's cell under a coordinate, kept on the map and within one landblock of the instance's.
static int cell_along(int landblock, float metres)
{
    const float bounded = fminf(fmaxf(metres, -LF_LANDBLOCK_METRES), 2 * LF_LANDBLOCK_METRES - 1);
    const int cell = LF_LANDBLOCK_CELLS * landblock + (int)floorf(bounded / LF_CELL_METRES);
    return LF_CLAMP(cell, 0, LF_MAP_CELLS - 1);
}

static void add_land_cells(const flood_t *flood)
{
    const lf_instance_t *instance = flood->instance;
    if (flood->list->outdoors || !instance->model->part_count)
        return;
    flood->list->outdoors = true;

    lf_box_t box = lf_box_around(lf_instance_part(instance, 0).origin, 0);
    for (uint32_t i = 0; i < instance->model->part_count; i++) {
        const block_t block = part_in(instance, i, instance->position.cell).block;
        const lf_lanes_t centre = lf_lanes(block.axes.origin);
        const lf_lanes_t half = {extent(&block, lf_vec3(1, 0, 0)),
                                 extent(&block, lf_vec3(0, 1, 0))};
        box = lf_box_join(box, (lf_box_t){centre - half, centre + half});
    }

    const uint16_t landblock = lf_cell_landblock(instance->position.cell);
    const int west = cell_along(lf_landblock_x(landblock), box.low[0]);
    const int east = cell_along(lf_landblock_x(landblock), box.high[0]);
    const int south = cell_along(lf_landblock_y(landblock), box.low[1]);
    const int north = cell_along(lf_landblock_y(landblock), box.high[1]);
    for (int x = west; x <= east; x++) {
        for (int y = south; y <= north; y++) {
            const uint32_t id = lf_land_cell_at(x, y);
            lf_cell_list_add(flood->list, id, lf_world_cell(flood->world, id));
        }
    }
}

static bool goes_through(const flood_t *flood, const lf_room_cell_t *room,
                         const lf_portal_t *portal)
{
    for (uint32_t i = 0; i < flood->instance->model->part_count; i++) {
        const part_t part = part_in(flood->instance, i, room->cell.id);
        const block_t block = refit(&part.block, room);
        const float beyond = lf_plane_distance(&portal->plane, part.bounds.centre);
        if (beyond < -(part.bounds.radius + LF_EPSILON) || is_behind(&block, &portal->plane))
            continue;
        if (portal->leads_outside || (portal->other && reaches(&part, portal->other)))
            return true;
    }
    return false;
}

static void spread_from_room(const flood_t *flood, const lf_room_cell_t *room)
{
    bool goes_outside = false;
    for (uint32_t i = 0; i < room->portal_count; i++) {
        const lf_portal_t *portal = &room->portals[i];
        if (!goes_through(flood, room, portal))
            continue;
        if (portal->leads_outside)
            goes_outside = true;
        else
            lf_cell_list_add(flood->list, portal->other->cell.id, &portal->other->cell);
    }
    if (goes_outside)
        add_land_cells(flood);
}

static bool is_in_doorway(const part_t *part, const lf_entrance_t *entrance)
{
    if (!entrance->way_out)
        return true;
    const lf_plane_t *plane = &entrance->way_out->plane;
    const block_t block = refit(&part->block, entrance->room);
    return lf_plane_distance(plane, part->bounds.centre) <= part->bounds.radius + LF_EPSILON &&
           !is_behind(&block, plane);
}

static void spread_from_building(const flood_t *flood, const lf_building_t *building)
{
    for (uint32_t i = 0; i < building->entrance_count; i++) {
        const lf_entrance_t *entrance = &building->entrances[i];
        const lf_cell_t *cell = &entrance->room->cell;
        for (uint32_t index = 0; index < flood->instance->model->part_count; index++) {
            const part_t part = part_in(flood->instance, index, cell->id);
            if (is_in_doorway(&part, entrance) && reaches(&part, entrance->room))
                lf_cell_list_add(flood->list, cell->id, cell);
        }
    }
}

// By their boxes.
static void list_for_parts(lf_cell_list_t *list, const lf_world_t *world,
                           const lf_instance_t *instance)
{
    const flood_t flood = {list, world, instance};
    const uint32_t start = instance->position.cell;
    lf_cell_list_clear(list);
    lf_cell_list_add(list, start, lf_world_cell(world, start));
    if (lf_cell_is_land(start))
        add_land_cells(&flood);

    for (uint32_t i = 0; i < list->count; i++) {
        const lf_cell_t *cell = list->items[i].cell;
        if (!cell)
            continue;
        if (!lf_cell_is_land(cell->id))
            spread_from_room(&flood, lf_cell_as_room(cell));
        else if (lf_cell_as_land(cell)->building)
            spread_from_building(&flood, lf_cell_as_land(cell)->building);
    }
}

static bool sees(const lf_room_cell_t *room, uint32_t cell)
{
    for (uint32_t i = 0; i < room->visible_count; i++) {
        if (lf_cell_id(lf_cell_landblock(room->cell.id), room->visible[i]) == cell)
            return true;
    }
    return cell == room->cell.id;
}

static void keep_those_seen(lf_cell_list_t *list, const lf_room_cell_t *room)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (sees(room, list->items[i].id))
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

void lf_cell_list_for_instance(lf_cell_list_t *list, const lf_world_t *world,
                               const lf_instance_t *instance)
{
    const lf_model_t *model = instance->model;
    if (instance->by_parts || (instance->is_static && !model->cylinder_count)) {
        list_for_parts(list, world, instance);
        return;
    }

    // As in the game, these spheres are not scaled.
    lf_sphere_t spheres[LF_MAX_LISTED_SPHERES] = {model->sorting_sphere};
    const uint32_t count = LF_CLAMP(model->cylinder_count, 1, LF_MAX_LISTED_SPHERES);
    const lf_frame_t frame = lf_position_frame(&instance->position);
    for (uint32_t i = 0; i < count; i++) {
        if (model->cylinder_count)
            spheres[i] = (lf_sphere_t){model->cylinders[i].base, model->cylinders[i].radius};
        spheres[i].centre = lf_frame_from_local(&frame, spheres[i].centre);
    }

    const uint32_t id = instance->position.cell;
    const lf_cell_t *cell = lf_world_cell(world, id);
    lf_cell_list_for_spheres(list, world, (lf_listed_cell_t){id, cell}, spheres, count);
    if (instance->is_static && cell && lf_cell_is_indoors(id))
        keep_those_seen(list, lf_cell_as_room(cell));
}
