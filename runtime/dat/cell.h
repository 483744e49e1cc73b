// The records of the cell file: a landblock's terrain, what stands on it, and its interior cells.
// Every frame here is in the landblock. dat.h says how records load.
#pragma once

#include "dat/mesh.h"
#include "geom/cell_id.h"

enum {
    LF_DAT_SIDE_VERTICES = LF_LANDBLOCK_CELLS + 1,
    LF_DAT_LAND_VERTICES = LF_DAT_SIDE_VERTICES * LF_DAT_SIDE_VERTICES,
    LF_DAT_INFO_INDEX = 0xFFFE, // the low word of a LandBlockInfo's id
};

// Vertex (i, j), i east and j north, has the index 9i + j.
typedef struct lf_dat_landblock {
    uint32_t id;
    bool has_info;
    uint16_t terrain[LF_DAT_LAND_VERTICES];
    uint8_t heights[LF_DAT_LAND_VERTICES]; // indices into the Region's heights
} lf_dat_landblock_t;

static inline unsigned lf_dat_terrain_road(uint16_t terrain)
{
    return terrain & 3;
}

static inline unsigned lf_dat_terrain_type(uint16_t terrain)
{
    return terrain >> 2 & 31;
}

static inline bool lf_dat_type_is_water(unsigned type)
{
    return type >= 16 && type <= 20;
}

static inline bool lf_dat_terrain_is_water(uint16_t terrain)
{
    return lf_dat_type_is_water(lf_dat_terrain_type(terrain));
}

static inline unsigned lf_dat_terrain_scene_slot(uint16_t terrain)
{
    return terrain >> 11;
}

typedef struct lf_dat_static {
    uint32_t model; // a GfxObj or a Setup
    lf_frame_t frame;
} lf_dat_static_t;

enum {
    LF_DAT_PORTAL_EXACT = 1,    // the polygon coincides with the other side's
    LF_DAT_PORTAL_IN_FRONT = 2, // the owner is in front of the polygon, else behind it
    LF_DAT_PORTAL_OUTDOORS = 4, // leads outdoors: `other_cell` and `other_portal` mean nothing
};

// Cells are named by the low words of their ids, here and below.
typedef struct lf_dat_building_portal {
    uint16_t flags;
    uint16_t other_cell;
    uint16_t other_portal; // unchecked index of that cell's portal back out
    uint16_t stab_count;
    const uint16_t *stabs; // the cells seen through the opening
} lf_dat_building_portal_t;

typedef struct lf_dat_building {
    uint32_t model; // the outer shell
    lf_frame_t frame;
    uint32_t leaf_count;
    uint32_t portal_count;
    const lf_dat_building_portal_t *portals;
} lf_dat_building_t;

// A housing barrier.
typedef struct lf_dat_restriction {
    uint32_t cell; // only land cells count; retail has interior cells and 0 here too
    uint32_t object;
} lf_dat_restriction_t;

typedef struct lf_dat_landblock_info {
    uint32_t id;
    uint32_t stated_cell_count; // too low in 38 of retail's: use lf_dat_count_env_cells()
    uint32_t static_count;
    const lf_dat_static_t *statics;
    uint32_t building_count;
    const lf_dat_building_t *buildings;
    uint32_t restriction_count;
    const lf_dat_restriction_t *restrictions;
} lf_dat_landblock_info_t;

typedef struct lf_dat_cell_portal {
    uint16_t flags;
    uint16_t polygon; // a drawn polygon of the cell's struct: see lf_dat_env_cell_struct()
    uint16_t other_cell;
    uint16_t other_portal; // unchecked, and past the neighbour's list in 697 of retail's
} lf_dat_cell_portal_t;

enum {
    LF_DAT_CELL_SEEN_OUTSIDE = 1,
    LF_DAT_CELL_STATICS = 2,
    LF_DAT_CELL_RESTRICTED = 8,
};

typedef struct lf_dat_env_cell {
    uint32_t id;
    uint32_t flags;
    uint32_t surface_count;
    const uint32_t *surfaces; // whole ids
    uint32_t environment;     // a whole id
    uint32_t struct_index;
    lf_frame_t frame;
    uint32_t portal_count;
    const lf_dat_cell_portal_t *portals;
    uint32_t visible_count;
    const uint16_t *visible_cells; // never the cell itself
    uint32_t static_count;
    const lf_dat_static_t *statics;
    uint32_t restriction; // an object's id, or 0
} lf_dat_env_cell_t;

lf_status_t lf_dat_load_landblock(const lf_dat_t *dat, uint16_t landblock,
                                  lf_dat_landblock_t *terrain, lf_error_t *error);
lf_status_t lf_dat_load_landblock_info(const lf_dat_t *dat, uint16_t landblock, lf_arena_t *arena,
                                       lf_dat_landblock_info_t *info, lf_error_t *error);
lf_status_t lf_dat_load_env_cell(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena,
                                 lf_dat_env_cell_t *cell, lf_error_t *error);

// From the directory: the landblock's interior cells are the `count` from LF_FIRST_INDOOR_CELL on.
// Retail has no gaps among them; in other files a load may give LF_NOT_FOUND.
lf_status_t lf_dat_count_env_cells(const lf_dat_t *dat, uint16_t landblock, uint32_t *count,
                                   lf_error_t *error);

// The cell's struct in its Environment, once it is checked that it and the portals' polygons exist.
lf_status_t lf_dat_env_cell_struct(const lf_dat_env_cell_t *cell,
                                   const lf_dat_environment_t *environment,
                                   const lf_dat_cell_struct_t **struct_out, lf_error_t *error);
