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

typedef struct lf_land_map_piece {
    lf_art_picture_t picture;         // north is up; clear where the files have no land
    uint8_t west, south, east, north; // the outermost landblocks that it has
    bool has_land;                    // else all the rest is zero
} lf_land_map_piece_t;

// Widens its bounds to a landblock.
void lf_land_map_include(lf_land_map_piece_t *piece, uint8_t x, uint8_t y);

// `corner` is its south-west landblock. What cannot be read is left out.
void lf_land_map_make(const lf_dat_t *dat, const lf_dat_region_t *region, lf_land_map_inks_t *inks,
                      uint16_t corner, uint32_t level, lf_arena_t *arena,
                      lf_land_map_piece_t *piece);
