// A stand-in for the player, which tries straight walks by the same sweeps that move the player.
// So a plan needs no map of its own, and holds for whatever the physics allows.
//
// Of the ethereal bodies in its world, it keeps out of those that report collisions, as portals
// do. Any other stands for a door that could be opened.
#pragma once

#include "base/array.h"
#include "collision/body.h"
#include "path/goal.h"

// Somewhere that it has stood.
typedef struct lf_footing {
    lf_position_t position;
    lf_contact_t contact;
} lf_footing_t;

typedef struct lf_scout {
    lf_body_t *body;
    LF_ARRAY(lf_position_t) snags; // spots to keep off, where the player has been held up
    uint64_t steps;                // taken so far: the measure of work
    bool daring;                   // it steps over edges that may hold a runner
    bool hindered;                 // a solid body, a snag or such an edge has been in its way
    bool is_astray;                // the player has come into a house through a wall, so it may too
} lf_scout_t;

typedef struct lf_manner {
    bool slides;         // along what it meets; otherwise a touch ends the walk
    bool stops_at_doors; // otherwise it passes through them
    float short_metres;  // it arrives this far from its aim
} lf_manner_t;

typedef struct lf_stride {
    bool arrived;
    lf_footing_t end;
    const lf_body_t *met; // the door, portal or solid body that ended it, or NULL
} lf_stride_t;

lf_scout_t lf_scout_make(lf_world_t *world, const lf_model_t *model, float scale);
void lf_scout_free(lf_scout_t *scout); // takes a zeroed one too

// Finds a footing at a position, or within a few metres of it.
bool lf_scout_settle(lf_scout_t *scout, const lf_position_t *position, lf_footing_t *footing);

// The footing of the player, who does stand there even if nothing could be placed there.
lf_footing_t lf_scout_stand_in(lf_scout_t *scout, const lf_position_t *player);

// Walks straight at `aim`, whose height does not matter. It never leaves walkable ground.
lf_stride_t lf_scout_walk(lf_scout_t *scout, const lf_footing_t *from, const lf_position_t *aim,
                          lf_manner_t manner);
