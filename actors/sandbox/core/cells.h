// What each interior cell sees, as the DAT files list it. A cell is read when it is first asked
// for, and at once: who is told of what must not wait for a landblock to load.
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "dat/dat.h"

// Fill in `dat`, and leave the rest zero.
typedef struct lf_sb_cells {
    const lf_dat_t *dat;
    lf_map_t by_id; // of lf_dat_env_cell_t
    lf_arena_t arena;
} lf_sb_cells_t;

bool lf_sb_cell_exists(lf_sb_cells_t *cells, uint32_t cell);

// A cell that the files lack is not seen from outside, and lists nothing.
bool lf_sb_cell_is_seen_outside(lf_sb_cells_t *cells, uint32_t cell);
bool lf_sb_cell_lists(lf_sb_cells_t *cells, uint32_t cell, uint32_t other);

void lf_sb_cells_free(lf_sb_cells_t *cells);
