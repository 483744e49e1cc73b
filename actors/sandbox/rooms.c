#include "sandbox/rooms.h"

#include "dat/cell.h"
#include "geom/cell_id.h"

static const lf_dat_env_cell_t *find(lf_room_views_t *rooms, uint32_t id)
{
    lf_dat_env_cell_t *cell = lf_map_get(&rooms->cells, id);
    if (cell)
        return cell;
    lf_arena_t scratch = {0};
    lf_dat_env_cell_t record;
    if (lf_dat_load_env_cell(rooms->dat, id, &scratch, &record, NULL) == LF_OK) {
        cell = LF_ARENA_NEW(&rooms->arena, lf_dat_env_cell_t, 1);
        *cell = (lf_dat_env_cell_t){
            .flags = record.flags,
            .visible_count = record.visible_count,
            .visible_cells = lf_arena_copy(&rooms->arena, record.visible_cells,
                                           record.visible_count * sizeof *record.visible_cells)};
        lf_map_put(&rooms->cells, id, cell);
    }
    lf_arena_free(&scratch);
    return cell;
}

bool lf_room_exists(lf_room_views_t *rooms, uint32_t cell)
{
    return find(rooms, cell) != NULL;
}

bool lf_room_is_seen_outside(lf_room_views_t *rooms, uint32_t cell)
{
    const lf_dat_env_cell_t *room = find(rooms, cell);
    return room && room->flags & LF_DAT_CELL_SEEN_OUTSIDE;
}

bool lf_room_lists(lf_room_views_t *rooms, uint32_t cell, uint32_t other)
{
    const lf_dat_env_cell_t *room = find(rooms, cell);
    for (uint32_t i = 0; room && i < room->visible_count; i++) {
        if (lf_cell_id(lf_cell_landblock(cell), room->visible_cells[i]) == other)
            return true;
    }
    return false;
}

void lf_room_views_free(lf_room_views_t *rooms)
{
    lf_map_free(&rooms->cells);
    lf_arena_free(&rooms->arena);
}
