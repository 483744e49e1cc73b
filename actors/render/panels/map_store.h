// The map's pieces of land on the GPU, and the floor plan in use. Ask in each frame for what it
// shows: the first asking sends for it, and render's streaming actor makes it.
#pragma once

#include "art/art.h"
#include "render/ui/ui.h"

enum {
    LF_MAP_TOP_LEVEL = LF_LAND_MAP_LEVELS - 1, // whose pieces are all kept
    LF_MAP_TOP_ACROSS = 16,                    // which covers the world
    LF_MAP_NEAR_ACROSS = 8,                    // pieces that are kept of any other level
};

typedef struct lf_map_slot_state {
    uint16_t corner; // of the piece that it has or awaits
    bool is_asked, is_ready, has_land;
} lf_map_slot_state_t;

// A piece's slot is its place modulo the slots across, so neighbours lie side by side.
typedef struct lf_map_level {
    uint32_t texture;
    lf_map_slot_state_t slots[LF_MAP_TOP_ACROSS][LF_MAP_TOP_ACROSS];
} lf_map_level_t;

// Fill in the first two, and leave the rest zero.
typedef struct lf_map_store {
    lf_actor_t *actor;
    lf_address_t streaming;

    lf_map_level_t levels[LF_LAND_MAP_LEVELS];
    int loading;
    int top_pieces;                                      // that have come
    bool has_land[LF_MAP_LANDBLOCKS][LF_MAP_LANDBLOCKS]; // by those: [east][north]

    uint32_t plan_landblock; // 1 more than that of the plan that was last asked for
    lf_handle_t plan;        // 0 until it has come
} lf_map_store_t;

void lf_map_store_close(lf_map_store_t *store);

// Takes the answer to a Load of the kind MAP.
void lf_map_store_on_loaded(lf_map_store_t *store, const Lf__Loaded *loaded);

// The piece that is `x` east and `y` north of the world's corner, counted in pieces. False until it
// has come, and it is sent for only if `sends`. `part` is zero if it has no land.
bool lf_map_store_piece(lf_map_store_t *store, int level, int x, int y, bool sends,
                        lf_ui_icon_t *part);

// In landblocks, inclusive.
typedef struct lf_map_bounds {
    int west, south, east, north;
} lf_map_bounds_t;

// Of all the land that is joined to a landblock. False until every piece of the top level has come.
bool lf_map_store_land_round(const lf_map_store_t *store, uint16_t landblock,
                             lf_map_bounds_t *bounds);

// NULL until it has come.
const lf_floor_plan_t *lf_map_store_plan(lf_map_store_t *store, uint16_t landblock);
