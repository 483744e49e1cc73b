// What the sandbox knows of the world's shape. It trusts the positions that players report, so it
// needs landblocks only where creatures live, and for a moment to answer a question.
//
// A call that lacks something asks streaming for it and says so; make it again after a Loaded.
#pragma once

#include "base/map.h"
#include "collision/world.h"
#include "geom/loc.h"
#include "motion/shape.h"
#include "proto/messages.h"
#include "sandbox/content/models.h"

typedef struct lf_sb_model {
    uint32_t setup, motion_table;
    const lf_shape_t *shape; // NULL until it is loaded, and if the files lack it
    lf_handle_t handle;
} lf_sb_model_t;

typedef struct lf_sb_geometry {
    lf_actor_t *actor;
    lf_address_t streaming;
    lf_world_t *world;
    lf_map_t landblocks;
    uint32_t landblocks_kept, landblocks_loading, models_loading;
    lf_sb_model_t models[LF_SB_MODELS];
} lf_sb_geometry_t;

// Asks for every model's shape.
void lf_sb_geometry_init(lf_sb_geometry_t *geometry, lf_actor_t *actor, lf_address_t streaming,
                         bool demo_world);

// Every body must have been destroyed.
void lf_sb_geometry_free(lf_sb_geometry_t *geometry);

void lf_sb_geometry_take(lf_sb_geometry_t *geometry, const Lf__Loaded *loaded);

// Releases the landblocks that are not kept, unless more are on their way.
void lf_sb_geometry_trim(lf_sb_geometry_t *geometry);

// Gives an outdoor position the cell of the room that is there, if one is and its landblock is
// here.
void lf_sb_geometry_step_indoors(const lf_sb_geometry_t *geometry, lf_position_t *position);

typedef enum lf_sb_ground {
    LF_SB_GROUND_LOADING,
    LF_SB_GROUND_FOUND,
    LF_SB_GROUND_NONE,
} lf_sb_ground_t;

// Keeps for good the landblocks within `radius` of a position, which is at most half a landblock.
// Gives LF_SB_GROUND_NONE once too many are kept.
lf_sb_ground_t lf_sb_geometry_keep(lf_sb_geometry_t *geometry, const lf_position_t *centre,
                                   float radius);

// Whether a landblock is kept, and has loaded.
bool lf_sb_geometry_keeps(const lf_sb_geometry_t *geometry, uint16_t landblock);

// Whether one who stands at `from` sees one at `to`. True if either's landblock is not kept.
bool lf_sb_geometry_is_clear(const lf_sb_geometry_t *geometry, const lf_position_t *from,
                             const lf_position_t *to);

// A place with a height is taken as it is. For one without, this finds where a human can stand:
// on the ground, or on the floor of a building there. There is no ground at sea or in a missing
// landblock.
lf_sb_ground_t lf_sb_geometry_locate(lf_sb_geometry_t *geometry, const lf_loc_t *loc,
                                     lf_position_t *position);

// Whether a human at this position has something under its feet.
lf_sb_ground_t lf_sb_geometry_support(lf_sb_geometry_t *geometry, const lf_position_t *position);
