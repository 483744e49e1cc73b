#include "dat/cell.h"

#include "dat/decoder.h"

enum {
    HAS_RESTRICTIONS = 1,

    // The least that each takes.
    STORED_STATIC = 4 + LF_STORED_FRAME,
    STORED_BUILDING = 12 + LF_STORED_FRAME,
    STORED_BUILDING_PORTAL = 8,
};

void lf_decode_landblock(lf_decoder_t *in, lf_dat_landblock_t *landblock)
{
    landblock->id = lf_decode_own_id(in);
    landblock->has_info = lf_decode_u32(in) != 0;
    for (int i = 0; i < LF_DAT_LAND_VERTICES; i++)
        landblock->terrain[i] = lf_decode_u16(in);
    for (int i = 0; i < LF_DAT_LAND_VERTICES; i++)
        landblock->heights[i] = lf_decode_u8(in);
    lf_read_align(&in->reader);
}

static lf_dat_static_t decode_static(lf_decoder_t *in)
{
    const uint32_t model = lf_decode_u32(in);
    return (lf_dat_static_t){model, lf_decode_frame(in)};
}

static lf_dat_building_portal_t decode_building_portal(lf_decoder_t *in)
{
    lf_dat_building_portal_t portal;
    portal.flags = lf_decode_u16(in);
    portal.other_cell = lf_decode_u16(in);
    portal.other_portal = lf_decode_u16(in);
    portal.stab_count = lf_decode_u16(in);
    portal.stabs = lf_decode_plain(in, portal.stab_count, sizeof *portal.stabs);
    lf_read_align(&in->reader);
    return portal;
}

static lf_dat_building_t decode_building(lf_decoder_t *in)
{
    lf_dat_building_t building;
    building.model = lf_decode_u32(in);
    building.frame = lf_decode_frame(in);
    building.leaf_count = lf_decode_u32(in);
    LF_DECODE_LIST(in, building.portals, building.portal_count, STORED_BUILDING_PORTAL,
                   decode_building_portal);
    return building;
}

void lf_decode_landblock_info(lf_decoder_t *in, lf_dat_landblock_info_t *info)
{
    info->id = lf_decode_own_id(in);
    info->stated_cell_count = lf_decode_u32(in);
    LF_DECODE_LIST(in, info->statics, info->static_count, STORED_STATIC, decode_static);
    info->building_count = lf_decode_u16(in);
    const uint16_t flags = lf_decode_u16(in);
    LF_DECODE_ITEMS(in, info->buildings, info->building_count, STORED_BUILDING, decode_building);
    if (flags & HAS_RESTRICTIONS) {
        info->restriction_count = lf_decode_u16(in);
        lf_decode_u16(in); // the size of a hash table
        info->restrictions =
            lf_decode_plain(in, info->restriction_count, sizeof *info->restrictions);
    }
}

static uint32_t decode_surface_id(lf_decoder_t *in)
{
    return (uint32_t)LF_DAT_SURFACE << 24 | lf_decode_u16(in);
}

void lf_decode_env_cell(lf_decoder_t *in, lf_dat_env_cell_t *cell)
{
    cell->id = lf_decode_own_id(in);
    cell->flags = lf_decode_u32(in);
    lf_decode_u32(in); // the id again
    cell->surface_count = lf_decode_u8(in);
    cell->portal_count = lf_decode_u8(in);
    cell->visible_count = lf_decode_u16(in);
    LF_DECODE_ITEMS(in, cell->surfaces, cell->surface_count, sizeof(uint16_t), decode_surface_id);
    cell->environment = (uint32_t)LF_DAT_ENVIRONMENT << 24 | lf_decode_u16(in);
    cell->struct_index = lf_decode_u16(in);
    cell->frame = lf_decode_frame(in);
    cell->portals = lf_decode_plain(in, cell->portal_count, sizeof *cell->portals);
    cell->visible_cells = lf_decode_plain(in, cell->visible_count, sizeof *cell->visible_cells);
    if (cell->flags & LF_DAT_CELL_STATICS)
        LF_DECODE_LIST(in, cell->statics, cell->static_count, STORED_STATIC, decode_static);
    if (cell->flags & LF_DAT_CELL_RESTRICTED)
        cell->restriction = lf_decode_u32(in);
}

static lf_status_t count_up_to(void *count, const lf_dat_entry_t *entry,
                               LF_UNUSED lf_error_t *error)
{
    *(uint32_t *)count = lf_cell_index(entry->id) - LF_FIRST_INDOOR_CELL + 1;
    return LF_OK;
}

lf_status_t lf_dat_count_env_cells(const lf_dat_t *dat, uint16_t landblock, uint32_t *count,
                                   lf_error_t *error)
{
    *count = 0;
    return lf_dat_each(dat, LF_DAT_CELL, lf_cell_id(landblock, LF_FIRST_INDOOR_CELL),
                       lf_cell_id(landblock, LF_LAST_INDOOR_CELL), count_up_to, count, error);
}

lf_status_t lf_dat_env_cell_struct(const lf_dat_env_cell_t *cell,
                                   const lf_dat_environment_t *environment,
                                   const lf_dat_cell_struct_t **struct_out, lf_error_t *error)
{
    if (cell->struct_index >= environment->struct_count)
        return lf_fail(error, LF_CORRUPT, "cell 0x%08X names struct %u of 0x%08X, which has %u",
                       cell->id, cell->struct_index, environment->id, environment->struct_count);
    const lf_dat_cell_struct_t *shape = &environment->structs[cell->struct_index];
    for (uint32_t i = 0; i < cell->portal_count; i++) {
        if (cell->portals[i].polygon >= shape->mesh.polygon_count)
            return lf_fail(error, LF_CORRUPT, "cell 0x%08X has a portal that 0x%08X lacks",
                           cell->id, environment->id);
    }
    *struct_out = shape;
    return LF_OK;
}
