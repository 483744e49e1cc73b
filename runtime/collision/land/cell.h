// The inside of a landblock: its land cells and its interior cells, which are called rooms here.
// All geometry is in the landblock's frame.
#pragma once

#include "collision/landblock.h"
#include "collision/shape/obstacle.h"
#include "dat/cell.h"

// What land cells and rooms have in common.
typedef struct lf_cell {
    uint32_t id;
    uint32_t restriction; // the object whose barrier guards it, or 0
    uint32_t static_count;
    const lf_obstacle_t **statics; // those of its own landblock that can be hit in it
} lf_cell_t;

typedef struct lf_room_cell lf_room_cell_t;

// One plane for each doorway, which a sphere must reach before it can go through. They are stored
// in fours, so that SIMD rules out four doorways at once.
typedef struct lf_portal_planes {
    uint32_t four_count;
    const lf_four_planes_t *planes;
} lf_portal_planes_t;

typedef struct lf_portal {
    lf_plane_t plane;            // its front is beyond the portal
    lf_sphere_t disc;            // the largest disc about its middle that fits in it
    const lf_room_cell_t *other; // NULL if it leads outside, or to a cell that does not exist
    bool leads_outside;
} lf_portal_t;

struct lf_room_cell {
    lf_cell_t cell;
    uint32_t four_count; // of sides
    uint32_t portal_count, visible_count;
    bool seen_outside;
    const lf_four_planes_t *sides; // the room is the space in front of them all
    const lf_portal_t *portals;
    lf_portal_planes_t portal_planes; // one a portal
    const uint16_t *visible;          // low words of ids
    lf_placed_bsp_t walls;            // its tree may be NULL
};

typedef struct lf_entrance {
    const lf_room_cell_t *room;
    const lf_portal_t *way_out; // NULL if the files name one that the room lacks
} lf_entrance_t;

typedef struct lf_building {
    lf_placed_bsp_t shell; // its tree may be NULL
    uint32_t entrance_count;
    const lf_entrance_t *entrances;
    lf_portal_planes_t portal_planes; // one an entrance
} lf_building_t;

typedef struct lf_land_cell {
    lf_cell_t cell;
    lf_ground_t ground;
    bool sea;
    const lf_building_t *building; // or NULL
} lf_land_cell_t;

// A static, and a cell in which it can be hit.
typedef struct lf_reach {
    uint32_t cell;
    const lf_obstacle_t *obstacle;
} lf_reach_t;

struct lf_landblock {
    lf_terrain_t terrain;
    lf_land_cell_t land[LF_LAST_LAND_CELL];
    uint32_t room_count;
    lf_room_cell_t *rooms;                // one that the files lack has the id 0
    LF_ARRAY(lf_reach_t) outside_reaches; // into the land cells of other landblocks
    lf_scenery_t scenery;
    lf_arena_t arena;
    lf_map_t held; // from the catalog
};

static inline const lf_land_cell_t *lf_cell_as_land(const lf_cell_t *cell)
{
    return (const lf_land_cell_t *)cell;
}

static inline const lf_room_cell_t *lf_cell_as_room(const lf_cell_t *cell)
{
    return (const lf_room_cell_t *)cell;
}

// These take the low word of an id, and give NULL if there is no such cell.
static inline const lf_room_cell_t *lf_landblock_room(const lf_landblock_t *landblock,
                                                      uint16_t index)
{
    const uint32_t number = (uint32_t)index - LF_FIRST_INDOOR_CELL;
    if (number >= landblock->room_count || !landblock->rooms[number].cell.id)
        return NULL;
    return &landblock->rooms[number];
}

static inline const lf_cell_t *lf_landblock_cell(const lf_landblock_t *landblock, uint16_t index)
{
    if (lf_cell_is_land(index))
        return &landblock->land[index - 1].cell;
    const lf_room_cell_t *room = lf_landblock_room(landblock, index);
    return room ? &room->cell : NULL;
}

// Whether a point is no further than `margin` outside any of the room's sides.
static inline bool lf_room_is_near(const lf_room_cell_t *room, lf_vec3_t point, float margin)
{
    for (uint32_t i = 0; i < room->four_count; i++) {
        if (lf_lanes_bits(lf_four_distances(&room->sides[i], point) < -margin))
            return false;
    }
    return true;
}

static inline bool lf_room_holds(const lf_room_cell_t *room, lf_vec3_t point)
{
    return lf_room_is_near(room, point, LF_EPSILON);
}
