// The scout is a copy of the player's body. It tries straight walks with the same sweeps that move
// the player, so planning needs no navigation mesh and finds whatever the physics allows.
//
// An ethereal body that reports collisions is a portal, and the scout avoids it. Any other
// ethereal body is a shut door, which could be opened.
#pragma once

#include "base/array.h"
#include "collision/body.h"
#include "path/goal.h"

// A place where the scout has stood.
typedef struct lf_foothold {
    lf_position_t position;
    lf_contact_t contact;
} lf_foothold_t;

typedef struct lf_scout {
    lf_body_t *body;
    LF_ARRAY(lf_position_t) stuck_spots; // where the player has got stuck; the scout avoids them
    uint64_t steps;                      // taken so far: the measure of work
    bool crosses_edges;                  // it may cross ledges and kerbs that could stop a runner
    bool was_blocked;                    // by a solid body, a stuck spot or such an edge
    bool is_in_leak; // the player is in a room with an outdoor cell id, so it may be too
} lf_scout_t;

typedef struct lf_walk_options {
    bool slides;         // along what it meets; otherwise a touch ends the walk
    bool stops_at_doors; // otherwise it passes through them
    float short_metres;  // it arrives this far from its aim
} lf_walk_options_t;

typedef struct lf_walk_result {
    bool arrived;
    lf_foothold_t end;
    const lf_body_t *met; // the door, portal or solid body that ended it, or NULL
} lf_walk_result_t;

lf_scout_t lf_scout_make(lf_world_t *world, const lf_model_t *model, float scale);
void lf_scout_free(lf_scout_t *scout); // takes a zeroed one too

// Finds walkable ground at a position, or within a few metres of it.
bool lf_scout_settle(lf_scout_t *scout, const lf_position_t *position, lf_foothold_t *foothold);

// Where a search starts. It never fails: the player is there, even if no body could be placed.
lf_foothold_t lf_scout_start_at(lf_scout_t *scout, const lf_position_t *player);

// Walks straight at `aim`, whose height does not matter. It never leaves walkable ground.
lf_walk_result_t lf_scout_walk(lf_scout_t *scout, const lf_foothold_t *from,
                               const lf_position_t *aim, lf_walk_options_t options);
