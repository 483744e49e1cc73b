#include "demo/indoors/cells.h"

#include "dat/cell.h"
#include "demo/indoors/cell_faces.h"
#include "demo/mesh/bsp.h"
#include "demo/mesh/polygons.h"
#include "demo/pack.h"

enum {
    FIRST_ENVIRONMENT = 0x0D000001,
    NO_INDEX = 0xFFFF,
};

typedef struct cell {
    const lf_interior_t *interior;
    const lf_linked_rooms_t *rooms;
    int index;
    lf_faces_t drawn, solid;
    lf_packed_faces_t packed;
} cell_t;

static const lf_linked_room_t *room_of(const cell_t *cell)
{
    return &cell->rooms->items[cell->index];
}

static uint16_t portal_polygon(const cell_t *cell, size_t link)
{
    return (uint16_t)(cell->drawn.count - room_of(cell)->links.count + link);
}

static uint16_t cell_index(const cell_t *cell, int room)
{
    return lf_cell_index(cell->interior->first_cell + room);
}

static void pack_structure(lf_writer_t *record, const cell_t *cell)
{
    const lf_linked_room_t *room = room_of(cell);
    lf_write_i32(record, cell->index);
    lf_pack_count(record, cell->drawn.count);
    lf_pack_count(record, cell->solid.count);
    lf_pack_count(record, room->links.count);
    lf_write_bytes(record, cell->packed.vertex_array.bytes, cell->packed.vertex_array.size);
    lf_write_bytes(record, cell->packed.drawn.bytes, cell->packed.drawn.size);
    for (size_t i = 0; i < room->links.count; i++)
        lf_write_u16(record, portal_polygon(cell, i));
    lf_write_align(record);

    lf_faces_t hull = {0};
    lf_pack_cell_tree(record, lf_span_flip(lf_faces_append(&hull, lf_faces_all(&room->air))));
    LF_ARRAY_FREE(&hull);

    lf_write_bytes(record, cell->packed.solid.bytes, cell->packed.solid.size);
    lf_pack_physics_tree(record, lf_faces_all(&cell->solid), (lf_span_t){0}, LF_TREE_OF_CELL);
    lf_write_u32(record, true);
    lf_pack_drawing_tree(record, lf_faces_all(&cell->drawn), LF_TREE_OF_CELL);
    lf_write_align(record);
}

static void pack_portals(lf_writer_t *record, const cell_t *cell)
{
    const lf_linked_room_t *room = room_of(cell);
    for (size_t i = 0; i < room->links.count; i++) {
        const int other = room->links.items[i].other;
        const uint16_t flags = LF_DAT_PORTAL_EXACT | LF_DAT_PORTAL_IN_FRONT;
        if (other == LF_OUTDOORS)
            LF_PACK_ALL(record, uint16_t, flags | LF_DAT_PORTAL_OUTDOORS, portal_polygon(cell, i),
                        NO_INDEX, NO_INDEX);
        else
            LF_PACK_ALL(record, uint16_t, flags, portal_polygon(cell, i), cell_index(cell, other),
                        (uint16_t)lf_room_link_to(&cell->rooms->items[other], cell->index));
    }
}

// The statics of the cell, each as its model and its frame in the landblock. Gives their number.
static size_t pack_statics(lf_writer_t *statics, const cell_t *cell)
{
    size_t count = 0;
    LF_ARRAY_EACH (const lf_furnishing_t, fixture, &cell->interior->fixtures) {
        const int room = lf_interior_room_at(cell->interior, fixture->frame.origin);
        LF_ASSERT(room >= 0);
        if (room != cell->index)
            continue;
        lf_write_u32(statics, fixture->model);
        lf_pack_frame(statics, lf_frame_compose(&cell->interior->frame, &fixture->frame));
        count++;
    }
    return count;
}

static bool has_exit(const lf_interior_t *interior)
{
    LF_ARRAY_EACH (const lf_room_t, room, &interior->rooms)
        if (!lf_vec3_is_zero(room->exit))
            return true;
    return false;
}

static void build_env_cell(lf_builder_t *builder, const cell_t *cell, uint32_t environment)
{
    const lf_linked_room_t *room = room_of(cell);
    lf_writer_t statics = {0};
    const size_t static_count = pack_statics(&statics, cell);

    const uint32_t id = cell->interior->first_cell + cell->index;
    lf_writer_t *record = lf_builder_cell(builder, id);
    lf_write_u32(record, (has_exit(cell->interior) ? LF_DAT_CELL_SEEN_OUTSIDE : 0) |
                             (static_count ? LF_DAT_CELL_STATICS : 0));
    lf_write_u32(record, id);
    lf_write_u8(record, (uint8_t)cell->packed.surfaces.count);
    lf_write_u8(record, (uint8_t)room->links.count);
    lf_write_u16(record, (uint16_t)room->visible.count);
    LF_ARRAY_EACH (const uint32_t, surface, &cell->packed.surfaces)
        lf_write_u16(record, (uint16_t)*surface);
    LF_PACK_ALL(record, uint16_t, (uint16_t)environment, (uint16_t)cell->index);
    lf_pack_frame(record, cell->interior->frame);
    pack_portals(record, cell);
    LF_ARRAY_EACH (const int, other, &room->visible)
        lf_write_u16(record, cell_index(cell, *other));
    if (static_count) {
        lf_pack_count(record, static_count);
        lf_write_bytes(record, statics.bytes, statics.size);
    }
    lf_writer_free(&statics);
}

void lf_build_cells(lf_builder_t *builder, const lf_interior_t *interior,
                    const lf_linked_rooms_t *rooms)
{
    uint32_t environment = FIRST_ENVIRONMENT;
    while (lf_builder_has_portal(builder, environment))
        environment++;
    lf_writer_t *record = lf_builder_portal(builder, environment);
    lf_pack_count(record, rooms->count);

    for (int index = 0; index < (int)rooms->count; index++) {
        cell_t cell = {.interior = interior,
                       .rooms = rooms,
                       .index = index,
                       .drawn = lf_cell_drawn_faces(interior, rooms, index),
                       .solid = lf_cell_solid_faces(interior, rooms, index)};
        cell.packed = lf_faces_pack(lf_faces_all(&cell.drawn), lf_faces_all(&cell.solid));
        pack_structure(record, &cell);
        build_env_cell(builder, &cell, environment);
        lf_packed_faces_free(&cell.packed);
        LF_ARRAY_FREE(&cell.drawn);
        LF_ARRAY_FREE(&cell.solid);
    }
}
