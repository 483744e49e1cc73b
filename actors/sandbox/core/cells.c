#include "sandbox/core/cells.h"

#include "dat/cell.h"
#include "geom/cell_id.h"

static const lf_dat_env_cell_t *find(lf_sb_cells_t *cells, uint32_t id)
{
    lf_dat_env_cell_t *cell = lf_map_get(&cells->by_id, id);
    if (cell)
        return cell;
    lf_arena_t scratch = {0};
    lf_dat_env_cell_t record;
    if (lf_dat_load_env_cell(cells->dat, id, &scratch, &record, NULL) == LF_OK) {
        cell = LF_ARENA_NEW(&cells->arena, lf_dat_env_cell_t, 1);
        *cell = (lf_dat_env_cell_t){
            .flags = record.flags,
            .visible_count = record.visible_count,
            .visible_cells = lf_arena_copy(&cells->arena, record.visible_cells,
                                           record.visible_count * sizeof *record.visible_cells)};
        lf_map_put(&cells->by_id, id, cell);
    }
    lf_arena_free(&scratch);
    return cell;
}

bool lf_sb_cell_exists(lf_sb_cells_t *cells, uint32_t cell)
{
    return find(cells, cell) != NULL;
}

bool lf_sb_cell_is_seen_outside(lf_sb_cells_t *cells, uint32_t cell)
{
    const lf_dat_env_cell_t *record = find(cells, cell);
    return record && record->flags & LF_DAT_CELL_SEEN_OUTSIDE;
}

bool lf_sb_cell_lists(lf_sb_cells_t *cells, uint32_t cell, uint32_t other)
{
    const lf_dat_env_cell_t *record = find(cells, cell);
    for (uint32_t i = 0; record && i < record->visible_count; i++) {
        if (lf_cell_id(lf_cell_landblock(cell), record->visible_cells[i]) == other)
            return true;
    }
    return false;
}

void lf_sb_cells_free(lf_sb_cells_t *cells)
{
    lf_map_free(&cells->by_id);
    lf_arena_free(&cells->arena);
}
