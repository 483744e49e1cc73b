#include "demo/indoors/sites.h"

#include "dat/cell.h"
#include "demo/indoors/cells.h"
#include "demo/mesh/carve.h"
#include "demo/mesh/models.h"
#include "demo/pack.h"

enum {
    FIRST_SHELL = 0x0100B000,
};

// All the shells in one land cell, in axes whose origin is the middle of that cell.
typedef struct building {
    uint32_t cell;
    lf_vec3_t origin;
    lf_faces_t drawn, solid, openings;
    lf_writer_t portals; // one for each opening
} building_t;

typedef struct lf_site_block {
    uint16_t landblock;
    uint32_t cell_count;
    LF_ARRAY(lf_furnishing_t) statics;
    LF_ARRAY(building_t) buildings;
} block_t;

static block_t *block_of(lf_sites_t *sites, uint32_t cell)
{
    LF_ARRAY_EACH (block_t, block, &sites->blocks)
        if (block->landblock == lf_cell_landblock(cell))
            return block;
    LF_ARRAY_PUSH(&sites->blocks, (block_t){.landblock = lf_cell_landblock(cell)});
    return &sites->blocks.items[sites->blocks.count - 1];
}

static building_t *building_of(block_t *block, const lf_interior_t *interior)
{
    lf_position_t at = {interior->first_cell, interior->frame.origin, LF_QUAT_IDENTITY};
    lf_position_normalize(&at);
    LF_ARRAY_EACH (building_t, building, &block->buildings)
        if (building->cell == at.cell)
            return building;
    const lf_vec3_t middle = {(floorf(at.origin.x / LF_CELL_METRES) + 0.5f) * LF_CELL_METRES,
                              (floorf(at.origin.y / LF_CELL_METRES) + 0.5f) * LF_CELL_METRES,
                              at.origin.z};
    LF_ARRAY_PUSH(&block->buildings, (building_t){.cell = at.cell, .origin = middle});
    return &block->buildings.items[block->buildings.count - 1];
}

void lf_sites_add_static(lf_sites_t *sites, uint32_t model, const lf_position_t *position)
{
    block_t *block = block_of(sites, position->cell);
    LF_ARRAY_PUSH(&block->statics, (lf_furnishing_t){model, lf_position_frame(position)});
}

static lf_linked_rooms_t add_interior(lf_sites_t *sites, const lf_interior_t *interior)
{
    const lf_linked_rooms_t rooms = lf_rooms_link(interior);
    lf_build_cells(sites->builder, interior, &rooms);
    block_of(sites, interior->first_cell)->cell_count += (uint32_t)rooms.count;
    return rooms;
}

void lf_sites_add_dungeon(lf_sites_t *sites, const lf_interior_t *interior)
{
    lf_linked_rooms_t rooms = add_interior(sites, interior);
    lf_linked_rooms_free(&rooms);
}

static void add_opening(building_t *building, const lf_frame_t *frame, uint16_t first_index,
                        const lf_linked_rooms_t *rooms, int index)
{
    const lf_linked_room_t *room = &rooms->items[index];
    const int link = lf_room_link_to(room, LF_OUTDOORS);
    lf_face_t opening = room->links.items[link].opening;
    opening.portal = (uint16_t)building->openings.count;
    lf_span_move(lf_span_flip((lf_span_t){&opening, 1}), frame);
    LF_ARRAY_PUSH(&building->openings, opening);

    lf_writer_t *portal = &building->portals;
    const uint16_t cell = (uint16_t)(first_index + index);
    LF_PACK_ALL(portal, uint16_t, LF_DAT_PORTAL_EXACT | LF_DAT_PORTAL_IN_FRONT, cell,
                (uint16_t)link, (uint16_t)(room->visible.count + 1), cell);
    LF_ARRAY_EACH (const int, other, &room->visible)
        lf_write_u16(portal, (uint16_t)(first_index + *other));
    lf_write_align(portal);
}

// Movers meet a building only while they touch its land cell.
static bool fits_its_cell(const building_t *building)
{
    const lf_bounds_t bounds = lf_span_bounds(lf_faces_all(&building->solid));
    const float reach =
        LF_MAX(LF_MAX(-bounds.low.x, -bounds.low.y), LF_MAX(bounds.high.x, bounds.high.y));
    return reach <= LF_CELL_METRES / 2;
}

void lf_sites_add_building(lf_sites_t *sites, const lf_interior_t *interior, lf_shell_t *shell)
{
    lf_linked_rooms_t rooms = add_interior(sites, interior);
    building_t *building = building_of(block_of(sites, interior->first_cell), interior);
    const lf_frame_t frame = {lf_vec3_sub(interior->frame.origin, building->origin),
                              interior->frame.rotation};
    for (size_t i = 0; i < rooms.count; i++) {
        if (lf_room_link_to(&rooms.items[i], LF_OUTDOORS) < 0)
            continue;
        lf_faces_subtract(&shell->drawn, lf_faces_all(&rooms.items[i].air));
        lf_faces_subtract(&shell->solid, lf_faces_all(&rooms.items[i].air));
        add_opening(building, &frame, lf_cell_index(interior->first_cell), &rooms, (int)i);
    }
    lf_span_move(lf_faces_append(&building->drawn, lf_faces_all(&shell->drawn)), &frame);
    lf_span_move(lf_faces_append(&building->solid, lf_faces_all(&shell->solid)), &frame);
    LF_ASSERT(fits_its_cell(building));

    lf_linked_rooms_free(&rooms);
    LF_ARRAY_FREE(&shell->drawn);
    LF_ARRAY_FREE(&shell->solid);
}

static void finish_building(lf_builder_t *builder, lf_writer_t *info, building_t *building)
{
    uint32_t model = FIRST_SHELL;
    while (lf_builder_has_portal(builder, model))
        model++;
    lf_faces_append(&building->drawn, lf_faces_all(&building->openings));
    const lf_gfxobj_plan_t plan = {.drawn = lf_faces_all(&building->drawn),
                                   .solid = lf_faces_all(&building->solid),
                                   .openings = lf_faces_all(&building->openings)};
    const uint32_t leaves = lf_build_gfxobj(builder, model, &plan);

    lf_write_u32(info, model);
    lf_pack_frame(info, (lf_frame_t){building->origin, LF_QUAT_IDENTITY});
    lf_write_u32(info, leaves);
    lf_pack_count(info, building->openings.count);
    lf_write_bytes(info, building->portals.bytes, building->portals.size);

    LF_ARRAY_FREE(&building->drawn);
    LF_ARRAY_FREE(&building->solid);
    LF_ARRAY_FREE(&building->openings);
    lf_writer_free(&building->portals);
}

void lf_sites_finish(lf_sites_t *sites)
{
    LF_ARRAY_EACH (block_t, block, &sites->blocks) {
        lf_writer_t *info =
            lf_builder_cell(sites->builder, lf_cell_id(block->landblock, LF_DAT_INFO_INDEX));
        lf_write_u32(info, block->cell_count);
        lf_pack_count(info, block->statics.count);
        LF_ARRAY_EACH (const lf_furnishing_t, fixture, &block->statics) {
            lf_write_u32(info, fixture->model);
            lf_pack_frame(info, fixture->frame);
        }
        LF_PACK_ALL(info, uint16_t, (uint16_t)block->buildings.count, 0);
        LF_ARRAY_EACH (building_t, building, &block->buildings)
            finish_building(sites->builder, info, building);
        LF_ARRAY_FREE(&block->statics);
        LF_ARRAY_FREE(&block->buildings);
    }
    LF_ARRAY_FREE(&sites->blocks);
}
