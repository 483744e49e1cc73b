// A landblock's terrain as triangles, each of which carries the recipe of its cell's ground.
#pragma once

#include "art/merge.h"
#include "geom/cell_id.h"

enum {
    LF_ART_MAX_GROUNDS = 64, // retail has under 50; any more show as the first
    LF_ART_TILE_VERTICES = 6 * LF_LANDBLOCK_CELLS * LF_LANDBLOCK_CELLS,
};

// The Region's ground textures and masks, each once, in the order that vertices refer to them.
typedef struct lf_art_grounds {
    uint32_t count;
    uint32_t side; // of the picture of each
    uint32_t surface_textures[LF_ART_MAX_GROUNDS];
    float tilings[LF_ART_MAX_GROUNDS];
} lf_art_grounds_t;

void lf_art_list_grounds(const lf_dat_t *dat, const lf_dat_region_t *region,
                         lf_art_grounds_t *grounds);

// The bits of a layer. The terrain shader has the same numbers.
enum {
    LF_ART_LAYER_MASK_SHIFT = 6, // below it, the ground; both are places in lf_art_grounds_t
    LF_ART_LAYER_ROTATION_SHIFT = 12,
    LF_ART_LAYER_WATER = 1 << 14,
};

// As the GPU reads it.
typedef struct lf_art_ground_vertex {
    uint16_t x, y; // in land cells from the map's corner, which keeps them exact
    float height;
    int8_t normal[3];
    uint8_t corner_and_count; // 1 east, 2 north, and 4 for each layer
    uint16_t layers[LF_MERGE_MAX_LAYERS];
} lf_art_ground_vertex_t;

typedef struct lf_art_tile {
    const lf_art_ground_vertex_t *vertices; // LF_ART_TILE_VERTICES
    lf_sphere_t bounds;
} lf_art_tile_t;

lf_status_t lf_art_make_tile(const lf_dat_t *dat, const lf_dat_region_t *region,
                             const lf_art_grounds_t *grounds, uint16_t landblock, lf_arena_t *arena,
                             lf_art_tile_t *tile, lf_error_t *error);
