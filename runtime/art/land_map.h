// The land seen from above, in square pieces: its grounds, relief, roads and roofs. A piece of
// level n has 2^n landblocks along its side, so none takes long to make.
#pragma once

#include "art/picture.h"
#include "dat/cell.h"
#include "dat/region.h"

enum {
    LF_LAND_MAP_LEVELS = 5, // the last has a pixel for each land cell
};

// Of a piece, in pixels. The nearest have more, for the shapes of houses.
static inline int lf_land_map_side(uint32_t level)
{
    return level < 2 ? 256 : 128;
}

// The mean colour of each terrain type's texture, and last the roads'. Zeroed, none is known yet.
typedef struct lf_land_map_inks {
    lf_rgba_t of_type[LF_DAT_ROAD_TERRAIN + 1];
} lf_land_map_inks_t;

// `corner` is its south-west landblock. North is up. It is clear where the files have no land, or
// none that can be read; and zeroed if that is everywhere.
lf_art_picture_t lf_land_map_make(const lf_dat_t *dat, const lf_dat_region_t *region,
                                  lf_land_map_inks_t *inks, uint16_t corner, uint32_t level,
                                  lf_arena_t *arena);
