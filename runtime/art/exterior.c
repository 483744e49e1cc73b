#include "art/places.h"
#include "collision/scenery.h"
#include "dat/cell.h"

typedef struct builder {
    const lf_dat_t *dat;
    uint16_t landblock;
    lf_arena_t *arena;
    lf_arena_t scratch;
    lf_art_prop_list_t props;
    LF_ARRAY(lf_art_building_t) buildings;
} builder_t;

// Every cell that is seen through any of a building's doorways, once.
static void list_cells(const lf_dat_building_t *building, lf_arena_t *arena,
                       lf_art_portal_set_t *portal_set)
{
    uint64_t listed[(UINT16_MAX + 1) / 64] = {0};
    LF_ARRAY(uint16_t) cells = {0};
    for (uint32_t i = 0; i < building->portal_count; i++) {
        for (uint32_t k = 0; k < building->portals[i].stab_count; k++) {
            const uint16_t cell = building->portals[i].stabs[k];
            if (!(listed[cell / 64] >> cell % 64 & 1))
                LF_ARRAY_PUSH(&cells, cell);
            listed[cell / 64] |= UINT64_C(1) << cell % 64;
        }
    }
    portal_set->cell_count = (uint32_t)cells.count;
    portal_set->cells = LF_ARRAY_MOVE(&cells, arena);
}

static void add_doorways(builder_t *builder, const lf_dat_building_t *stored)
{
    lf_dat_gfxobj_t shell;
    if (lf_dat_load_gfxobj(builder->dat, stored->model, &builder->scratch, &shell, NULL) != LF_OK)
        return;
    const lf_dat_drawing_t *drawing = &shell.mesh.drawing;
    lf_art_portal_t *portals = LF_ARENA_NEW(builder->arena, lf_art_portal_t, drawing->portal_count);
    lf_art_building_t building = {.portal_set.portals = portals};
    lf_art_box_t box = {0};
    for (uint32_t i = 0; i < drawing->portal_count; i++) {
        if (drawing->portals[i].portal >= stored->portal_count)
            continue;
        const lf_dat_building_portal_t *doorway = &stored->portals[drawing->portals[i].portal];
        const lf_art_portal_t portal =
            lf_art_make_portal(&shell.mesh, drawing->portals[i].polygon, &stored->frame,
                               doorway->flags & ~LF_DAT_PORTAL_OUTDOORS,
                               lf_cell_id(builder->landblock, doorway->other_cell), builder->arena);
        for (uint32_t k = 0; k < portal.corner_count; k++)
            lf_art_box_add(&box, portal.corners[k]);
        portals[building.portal_set.portal_count++] = portal;
    }
    if (!building.portal_set.portal_count)
        return;
    building.bounds = lf_art_box_sphere(&box);
    list_cells(stored, builder->arena, &building.portal_set);
    LF_ARRAY_PUSH(&builder->buildings, building);
}

static lf_status_t add_structures(builder_t *builder, lf_error_t *error)
{
    lf_dat_landblock_info_t info;
    const lf_status_t status = lf_dat_load_landblock_info(builder->dat, builder->landblock,
                                                          &builder->scratch, &info, error);
    if (status != LF_OK)
        return status == LF_NOT_FOUND ? LF_OK : status;
    for (uint32_t i = 0; i < info.static_count; i++)
        LF_ARRAY_PUSH(&builder->props,
                      (lf_art_prop_t){info.statics[i].model, info.statics[i].frame, 1});
    for (uint32_t i = 0; i < info.building_count; i++) {
        const lf_dat_building_t *building = &info.buildings[i];
        LF_ARRAY_PUSH(&builder->props, (lf_art_prop_t){building->model, building->frame, 1});
        add_doorways(builder, building);
    }
    return LF_OK;
}

static lf_status_t add_scenery(builder_t *builder, lf_catalog_t *catalog, lf_error_t *error)
{
    lf_terrain_t terrain;
    lf_scenery_t scenery = {0};
    const lf_status_t status =
        lf_landscape_load(catalog, builder->landblock, &terrain, &scenery, error);
    LF_ARRAY_EACH (lf_scenery_object_t, object, &scenery)
        LF_ARRAY_PUSH(
            &builder->props,
            (lf_art_prop_t){object->model, lf_position_frame(&object->position), object->scale});
    LF_ARRAY_FREE(&scenery);
    return status;
}

lf_status_t lf_art_make_exterior(const lf_dat_t *dat, lf_catalog_t *catalog, uint16_t landblock,
                                 lf_arena_t *arena, lf_art_exterior_t *exterior, lf_error_t *error)
{
    builder_t builder = {.dat = dat, .landblock = landblock, .arena = arena};
    lf_status_t status = add_scenery(&builder, catalog, error);
    if (status == LF_OK)
        status = add_structures(&builder, error);
    lf_arena_free(&builder.scratch);

    exterior->props = lf_art_props_finish(&builder.props, arena);
    exterior->building_count = (uint32_t)builder.buildings.count;
    exterior->buildings = LF_ARRAY_MOVE(&builder.buildings, arena);
    return status;
}
