#include "collision/land/build.h"

// Where the struct does not list a portal's polygon, ACE's rule holds: the two lists are in one
// order. That too may give an index past the last.
static uint32_t portal_index(const lf_structure_t *structure, const lf_dat_env_cell_t *source,
                             uint32_t portal)
{
    for (uint32_t i = 0; i < structure->portal_count; i++) {
        if (structure->portal_polygons[i] == source->portals[portal].polygon)
            return i;
    }
    return portal;
}

static lf_status_t find_structure(lf_build_t *build, const lf_dat_env_cell_t *source,
                                  const lf_structure_t **structure, lf_error_t *error)
{
    const lf_environment_t *environment;
    const lf_status_t status = lf_environment_hold(build->catalog, source->environment,
                                                   &build->landblock->held, &environment, error);
    if (status != LF_OK)
        return lf_required(status);
    if (source->struct_index >= environment->structure_count)
        return lf_fail(error, LF_CORRUPT, "Environment 0x%08X has no struct %u",
                       source->environment, source->struct_index);

    *structure = &environment->structures[source->struct_index];
    for (uint32_t i = 0; i < source->portal_count; i++) {
        if (portal_index(*structure, source, i) >= (*structure)->portal_count)
            return lf_fail(error, LF_CORRUPT, "Environment 0x%08X has no polygon %u for portal %u",
                           source->environment, source->portals[i].polygon, i);
    }
    return LF_OK;
}

static lf_portal_t build_portal(const lf_landblock_t *landblock, const lf_dat_cell_portal_t *source,
                                lf_plane_t plane)
{
    if (source->flags & LF_DAT_PORTAL_IN_FRONT)
        plane = (lf_plane_t){lf_vec3_negate(plane.normal), -plane.d};
    return (lf_portal_t){
        .plane = plane,
        .other = lf_landblock_room(landblock, source->other_cell),
        .leads_outside = source->other_cell == LF_WHOLE_LANDBLOCK,
    };
}

static void build_room(lf_landblock_t *landblock, const lf_dat_env_cell_t *source,
                       const lf_structure_t *structure, lf_room_cell_t *room)
{
    lf_arena_t *arena = &landblock->arena;
    const lf_axes_t axes = lf_axes_of(&source->frame);

    const uint32_t four_count = (structure->side_count + 3) / 4;
    lf_four_planes_t *sides = LF_ARENA_NEW(arena, lf_four_planes_t, four_count);
    for (uint32_t i = 0; i < structure->side_count; i++)
        lf_four_planes_set(&sides[i / 4], i % 4, lf_axes_plane_out(&axes, structure->sides[i]));

    lf_portal_t *portals = LF_ARENA_NEW(arena, lf_portal_t, source->portal_count);
    for (uint32_t i = 0; i < source->portal_count; i++) {
        const uint32_t index = portal_index(structure, source, i);
        const lf_plane_t plane = structure->portal_planes[index];
        const lf_sphere_t disc = structure->portal_discs[index];
        portals[i] = build_portal(landblock, &source->portals[i], lf_axes_plane_out(&axes, plane));
        portals[i].disc = (lf_sphere_t){lf_axes_point_out(&axes, disc.centre), disc.radius};
    }

    *room = (lf_room_cell_t){
        .cell = {.id = room->cell.id, .restriction = source->restriction},
        .four_count = four_count,
        .portal_count = source->portal_count,
        .visible_count = source->visible_count,
        .seen_outside = source->flags & LF_DAT_CELL_SEEN_OUTSIDE,
        .sides = sides,
        .portals = portals,
        .visible = lf_arena_copy(arena, source->visible_cells,
                                 source->visible_count * sizeof *source->visible_cells),
        .walls = lf_bsp_place(structure->bsp, axes, 1, room->cell.id),
    };
}

// Portal planes that no sphere reaches, until they are set.
static lf_four_planes_t *new_portal_planes(lf_portal_planes_t *portal_planes, uint32_t count,
                                           lf_arena_t *arena)
{
    portal_planes->four_count = (count + 3) / 4;
    lf_four_planes_t *planes = LF_ARENA_NEW(arena, lf_four_planes_t, portal_planes->four_count);
    for (uint32_t i = 0; i < portal_planes->four_count; i++)
        planes[i].d = lf_lanes_all(-FLT_MAX);
    portal_planes->planes = planes;
    return planes;
}

// Any side of a room would do as its portal plane. The one that is met first when going `inward`
// rules out the most spheres.
static lf_plane_t near_side(const lf_room_cell_t *room, lf_vec3_t inward)
{
    lf_plane_t best = {0};
    for (uint32_t i = 0; i < 4 * room->four_count; i++) {
        const lf_plane_t side = lf_four_planes_get(&room->sides[i / 4], i % 4);
        if (lf_vec3_dot(side.normal, inward) > lf_vec3_dot(best.normal, inward))
            best = side;
    }
    return best;
}

static void build_portal_gates(lf_room_cell_t *room, lf_arena_t *arena)
{
    lf_four_planes_t *portal_planes =
        new_portal_planes(&room->portal_planes, room->portal_count, arena);
    for (uint32_t i = 0; i < room->portal_count; i++) {
        const lf_portal_t *portal = &room->portals[i];
        if (portal->leads_outside)
            lf_four_planes_set(&portal_planes[i / 4], i % 4, portal->plane);
        else if (portal->other)
            lf_four_planes_set(&portal_planes[i / 4], i % 4,
                               near_side(portal->other, portal->plane.normal));
    }
}

void lf_build_entrance_gates(lf_building_t *building, lf_arena_t *arena)
{
    lf_four_planes_t *portal_planes =
        new_portal_planes(&building->portal_planes, building->entrance_count, arena);
    for (uint32_t i = 0; i < building->entrance_count; i++) {
        const lf_entrance_t *entrance = &building->entrances[i];
        const lf_vec3_t outward =
            entrance->way_out ? entrance->way_out->plane.normal : lf_vec3(0, 0, 0);
        lf_four_planes_set(&portal_planes[i / 4], i % 4,
                           near_side(entrance->room, lf_vec3_negate(outward)));
    }
}

// Gives each room its id, so that a portal can tell whether its other side exists.
static lf_status_t read_env_cells(lf_build_t *build, lf_error_t *error)
{
    const lf_dat_t *dat = lf_catalog_dat(build->catalog);
    lf_landblock_t *landblock = build->landblock;
    uint32_t count;
    lf_status_t status = lf_dat_count_env_cells(dat, landblock->terrain.landblock, &count, error);
    if (status != LF_OK)
        return lf_required(status);

    landblock->room_count = count;
    landblock->rooms = LF_ARENA_NEW(&landblock->arena, lf_room_cell_t, count);
    build->env_cells = LF_ARENA_NEW(&build->scratch, lf_dat_env_cell_t, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t id =
            lf_cell_id(landblock->terrain.landblock, (uint16_t)(LF_FIRST_INDOOR_CELL + i));
        lf_dat_env_cell_t source;
        status = lf_dat_load_env_cell(dat, id, &build->scratch, &source, error);
        if (status == LF_NOT_FOUND)
            continue;
        if (status != LF_OK)
            return status;
        build->env_cells[i] = source;
        landblock->rooms[i].cell.id = id;
    }
    return LF_OK;
}

lf_status_t lf_build_rooms(lf_build_t *build, lf_error_t *error)
{
    lf_landblock_t *landblock = build->landblock;
    lf_status_t status = read_env_cells(build, error);
    for (uint32_t i = 0; i < landblock->room_count && status == LF_OK; i++) {
        lf_room_cell_t *room = &landblock->rooms[i];
        if (!room->cell.id)
            continue;
        const lf_structure_t *structure;
        status = find_structure(build, &build->env_cells[i], &structure, error);
        if (status == LF_OK)
            build_room(landblock, &build->env_cells[i], structure, room);
        else
            lf_error_prefix(error, "%s: EnvCell 0x%08X",
                            lf_dat_path(lf_catalog_dat(build->catalog), LF_DAT_CELL),
                            room->cell.id);
    }
    for (uint32_t i = 0; i < landblock->room_count && status == LF_OK; i++)
        build_portal_gates(&landblock->rooms[i], &landblock->arena);
    return status;
}
