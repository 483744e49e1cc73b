// What the sandbox knows of the world's shape. It takes players at their word, so it needs
// landblocks only where creatures live, and for a moment to answer a question.
//
// A call that lacks something asks streaming for it and says so; make it again after a Loaded.
#pragma once

#include "base/map.h"
#include "collision/world.h"
#include "geom/loc.h"
#include "motion/shape.h"
#include "proto/messages.h"

typedef enum lf_breed {
    LF_BREED_HUMAN,
    LF_BREED_DOOR,
    LF_BREED_PORTAL, // this and the rest are only in the demo world
    LF_BREED_BOAR,
    LF_BREED_LIFESTONE,
    LF_BREED_WAND,
    LF_BREED_COINS,
    LF_BREED_RING,
    LF_BREED_APPLE,
    LF_BREEDS,
} lf_breed_t;

typedef struct lf_mould {
    uint32_t setup, motion_table;
    const lf_shape_t *shape; // NULL until it is loaded, and if the files lack it
    lf_handle_t handle;
} lf_mould_t;

typedef struct lf_geometry {
    lf_actor_t *actor;
    lf_address_t streaming;
    lf_world_t *world;
    lf_map_t landblocks;
    uint32_t landblocks_kept, landblocks_awaited, shapes_awaited;
    lf_mould_t moulds[LF_BREEDS];
} lf_geometry_t;

// Asks for every breed's shape.
void lf_geometry_init(lf_geometry_t *geometry, lf_actor_t *actor, lf_address_t streaming,
                      bool demo_world);

// Every body must have been destroyed.
void lf_geometry_free(lf_geometry_t *geometry);

void lf_geometry_take(lf_geometry_t *geometry, const Lf__Loaded *loaded);

// Releases the landblocks that are not kept, unless more are on their way.
void lf_geometry_trim(lf_geometry_t *geometry);

// Gives an outdoor position the cell of the room that is there, if one is and its landblock is
// here.
void lf_geometry_step_indoors(const lf_geometry_t *geometry, lf_position_t *position);

typedef enum lf_footing_status {
    LF_FOOTING_AWAITED,
    LF_FOOTING_FOUND,
    LF_FOOTING_NONE,
} lf_footing_status_t;

// Keeps for good the landblocks within `radius` of a position, which is at most half a landblock.
// There is no footing once too many are kept.
lf_footing_status_t lf_geometry_keep(lf_geometry_t *geometry, const lf_position_t *centre,
                                     float radius);

// Whether a landblock is kept, and has come.
bool lf_geometry_keeps(const lf_geometry_t *geometry, uint16_t landblock);

// A place with a height is taken as it is. For one without, this finds where a human can stand:
// on the ground, or on the floor of a building there. There is none at sea or in a missing
// landblock.
lf_footing_status_t lf_geometry_locate(lf_geometry_t *geometry, const lf_loc_t *loc,
                                       lf_position_t *position);

// Whether a human at this position has something under its feet.
lf_footing_status_t lf_geometry_support(lf_geometry_t *geometry, const lf_position_t *position);
