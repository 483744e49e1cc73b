#include "collision/landblock.h"

#include "collision/land/build.h"

enum {
    NO_PORTAL = 0xFFFF,
};

// The number, from 0, of the land cell that a building belongs to; -1 if it is outside them all.
static int land_under(uint16_t landblock, const lf_dat_building_t *building)
{
    lf_position_t position = {lf_cell_id(landblock, LF_WHOLE_LANDBLOCK), building->frame.origin,
                              LF_QUAT_IDENTITY};
    if (!lf_position_normalize(&position) || lf_cell_landblock(position.cell) != landblock)
        return -1;
    return lf_cell_index(position.cell) - 1;
}

// Reads the two records that describe the outdoors.
static lf_status_t read_outdoors(lf_build_t *build, uint16_t id, lf_terrain_t *terrain,
                                 lf_scenery_t *scenery, lf_error_t *error)
{
    const lf_dat_t *dat = lf_catalog_dat(build->catalog);
    lf_dat_landblock_t source;
    lf_status_t status = lf_dat_load_landblock(dat, id, &source, error);
    if (status != LF_OK)
        return status;

    terrain->landblock = id;
    for (int vertex = 0; vertex < LF_TERRAIN_VERTICES; vertex++) {
        terrain->words[vertex] = source.terrain[vertex];
        terrain->heights[vertex] =
            lf_catalog_region(build->catalog)->heights[source.heights[vertex]];
    }
    if (!scenery)
        return LF_OK;

    if (source.has_info)
        status = lf_dat_load_landblock_info(dat, id, &build->scratch, &build->info, error);
    if (status != LF_OK)
        return lf_required(status);

    uint64_t built_on = 0;
    for (uint32_t i = 0; i < build->info.building_count; i++) {
        const int land = land_under(id, &build->info.buildings[i]);
        if (land >= 0)
            built_on |= UINT64_C(1) << land;
    }
    return lf_scenery_generate(build->catalog, terrain, built_on, scenery, error);
}

lf_status_t lf_landscape_load(lf_catalog_t *catalog, uint16_t landblock, lf_terrain_t *terrain,
                              lf_scenery_t *scenery, lf_error_t *error)
{
    lf_build_t build = {.catalog = catalog};
    const lf_status_t status = read_outdoors(&build, landblock, terrain, scenery, error);
    lf_arena_free(&build.scratch);
    return status;
}

static void build_land(lf_landblock_t *landblock, const lf_dat_landblock_info_t *info)
{
    const lf_terrain_t *terrain = &landblock->terrain;
    const bool sea = lf_terrain_is_sea(terrain);
    for (int i = 0; i < LF_LAST_LAND_CELL; i++) {
        landblock->land[i] = (lf_land_cell_t){
            .cell.id = lf_cell_id(terrain->landblock, (uint16_t)(1 + i)),
            .ground = lf_terrain_ground(terrain, i / LF_LANDBLOCK_CELLS, i % LF_LANDBLOCK_CELLS),
            .sea = sea,
        };
    }
    for (uint32_t i = 0; i < info->restriction_count; i++) {
        const lf_dat_restriction_t *barrier = &info->restrictions[i];
        if (lf_cell_is_land(barrier->cell) &&
            lf_cell_landblock(barrier->cell) == terrain->landblock)
            landblock->land[lf_cell_index(barrier->cell) - 1].cell.restriction = barrier->object;
    }
}

static const lf_building_t *build_building(lf_landblock_t *landblock, const lf_model_t *model,
                                           const lf_dat_building_t *source, uint32_t cell)
{
    lf_building_t *building = LF_ARENA_NEW(&landblock->arena, lf_building_t, 1);
    const lf_bsp_t *shell = model && model->part_count ? model->parts[0].mesh->bsp : NULL;
    building->shell = lf_bsp_place(shell, lf_axes_of(&source->frame), 1, cell);

    lf_entrance_t *entrances = LF_ARENA_NEW(&landblock->arena, lf_entrance_t, source->portal_count);
    for (uint32_t i = 0; i < source->portal_count; i++) {
        const uint16_t way_out = source->portals[i].other_portal;
        const lf_room_cell_t *room = lf_landblock_room(landblock, source->portals[i].other_cell);
        if (room && way_out != NO_PORTAL) {
            entrances[building->entrance_count++] = (lf_entrance_t){
                room, way_out < room->portal_count ? &room->portals[way_out] : NULL};
        }
    }
    building->entrances = entrances;
    lf_build_entrance_gates(building, &landblock->arena);
    return building;
}

// A land cell has one building at most: the first that stands in it.
static lf_status_t build_buildings(lf_build_t *build, lf_error_t *error)
{
    lf_landblock_t *landblock = build->landblock;
    for (uint32_t i = 0; i < build->info.building_count; i++) {
        const lf_dat_building_t *source = &build->info.buildings[i];
        const int number = land_under(landblock->terrain.landblock, source);
        if (number < 0 || landblock->land[number].building)
            continue;
        const lf_model_t *model;
        const lf_status_t status =
            lf_model_hold(build->catalog, source->model, &landblock->held, &model, error);
        if (status != LF_OK)
            return status;
        lf_land_cell_t *land = &landblock->land[number];
        land->building = build_building(landblock, model, source, land->cell.id);
    }
    return LF_OK;
}

static lf_status_t build_landblock(lf_build_t *build, uint16_t id, lf_error_t *error)
{
    lf_landblock_t *landblock = build->landblock;
    lf_status_t status = read_outdoors(build, id, &landblock->terrain, &landblock->scenery, error);
    if (status != LF_OK)
        return status;
    build_land(landblock, &build->info);
    status = lf_build_rooms(build, error);
    if (status == LF_OK)
        status = build_buildings(build, error);
    if (status == LF_OK)
        status = lf_build_statics(build, error);
    return status;
}

lf_status_t lf_landblock_load(lf_catalog_t *catalog, uint16_t id, lf_landblock_t **landblock,
                              lf_error_t *error)
{
    lf_build_t build = {.catalog = catalog, .landblock = lf_alloc(sizeof *build.landblock)};
    const lf_status_t status = build_landblock(&build, id, error);
    lf_arena_free(&build.scratch);
    if (status != LF_OK) {
        lf_error_prefix(error, "landblock 0x%04X", id);
        lf_landblock_free(build.landblock);
        return status;
    }
    *landblock = build.landblock;
    return LF_OK;
}

void lf_landblock_free(lf_landblock_t *landblock)
{
    if (!landblock)
        return;
    lf_shared_release_all(&landblock->held);
    lf_arena_free(&landblock->arena);
    LF_ARRAY_FREE(&landblock->outside_reaches);
    LF_ARRAY_FREE(&landblock->scenery);
    free(landblock);
}

size_t lf_landblock_bytes(const lf_landblock_t *landblock)
{
    return sizeof *landblock + lf_shared_bytes(&landblock->arena, &landblock->held) +
           landblock->outside_reaches.capacity * sizeof *landblock->outside_reaches.items +
           landblock->scenery.capacity * sizeof *landblock->scenery.items;
}

const lf_terrain_t *lf_landblock_terrain(const lf_landblock_t *landblock)
{
    return &landblock->terrain;
}

const lf_scenery_t *lf_landblock_scenery(const lf_landblock_t *landblock)
{
    return &landblock->scenery;
}

uint32_t lf_landblock_room_count(const lf_landblock_t *landblock)
{
    return landblock->room_count;
}

bool lf_landblock_is_dungeon_cell(const lf_landblock_t *landblock, uint32_t cell)
{
    const lf_room_cell_t *room = lf_landblock_room(landblock, lf_cell_index(cell));
    return room && room->cell.id == cell && !room->seen_outside;
}

bool lf_landblock_is_seen_outside(const lf_landblock_t *landblock, uint32_t cell)
{
    const lf_room_cell_t *room = lf_landblock_room(landblock, lf_cell_index(cell));
    return room && room->cell.id == cell && room->seen_outside;
}

bool lf_landblock_room_sees(const lf_landblock_t *landblock, uint32_t cell, uint32_t other)
{
    const lf_room_cell_t *room = lf_landblock_room(landblock, lf_cell_index(cell));
    for (uint32_t i = 0; room && room->cell.id == cell && i < room->visible_count; i++) {
        if (lf_cell_id(lf_cell_landblock(cell), room->visible[i]) == other)
            return true;
    }
    return false;
}

uint32_t lf_landblock_room_at(const lf_landblock_t *landblock, lf_vec3_t point)
{
    for (uint32_t i = 0; i < landblock->room_count; i++) {
        const lf_room_cell_t *room = &landblock->rooms[i];
        if (room->cell.id && lf_room_holds(room, point))
            return room->cell.id;
    }
    return 0;
}

uint32_t lf_landblock_opening_count(const lf_landblock_t *landblock, uint32_t cell)
{
    const lf_room_cell_t *room = lf_landblock_room(landblock, lf_cell_index(cell));
    return room ? room->portal_count : 0;
}

lf_opening_t lf_landblock_opening(const lf_landblock_t *landblock, uint32_t cell, uint32_t index)
{
    const lf_portal_t *portal = &lf_landblock_room(landblock, lf_cell_index(cell))->portals[index];
    if (portal->leads_outside)
        return (lf_opening_t){portal->disc, 0};
    return (lf_opening_t){portal->disc, portal->other ? portal->other->cell.id : cell};
}
