// The steps by which a landblock is built.
#pragma once

#include "collision/land/cell.h"

typedef struct lf_build {
    lf_catalog_t *catalog;
    lf_landblock_t *landblock;
    lf_arena_t scratch;
    lf_dat_landblock_info_t info; // empty if the landblock has none
    lf_dat_env_cell_t *env_cells; // one a room; the id is 0 where the files have a gap
} lf_build_t;

// Reads the interior cells, and joins them by their portals.
lf_status_t lf_build_rooms(lf_build_t *build, lf_error_t *error);

// Sets a building's portal planes. Its entrances must have been read.
void lf_build_entrance_gates(lf_building_t *building, lf_arena_t *arena);

// Lists the statics and the scenery in the cells that they reach. Needs the rooms and buildings.
lf_status_t lf_build_statics(lf_build_t *build, lf_error_t *error);
