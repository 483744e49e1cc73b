// The effects of statics and scenery. One near the eye whose model has any gets a performer.
#pragma once

#include "render/effects/performer.h"
#include "render/store.h"

enum {
    LF_STATICS_MAX = 1024, // with effects at one time; further ones stand still
};

#define LF_STATICS_METRES 120.0f

typedef struct lf_static {
    lf_performer_t performer; // whose body has where it is, and how far it has turned
    const lf_art_prop_t *key; // not to be followed: its room or landblock may have gone
    uint32_t model;
    double wanted;
} lf_static_t;

// Fill in the first two, and leave the rest zero.
typedef struct lf_statics {
    lf_store_t *store;
    lf_effect_stage_t *stage;
    lf_map_t by_prop; // of lf_static_t
} lf_statics_t;

// Keeps the models loaded, in view or not, and their effects going. It must be repeated a few times
// a second. `cell` is their room, or any land cell of their landblock.
void lf_statics_want(lf_statics_t *statics, lf_art_props_t props, uint32_t cell, uint32_t priority);

// Lets go of those that are no longer wanted, and plays the rest. Before any is wanted in a frame.
void lf_statics_perform(lf_statics_t *statics);

// NULL unless its effects are going.
static inline const lf_performer_t *lf_statics_find(const lf_statics_t *statics,
                                                    const lf_art_prop_t *prop)
{
    const lf_static_t *found = lf_map_get(&statics->by_prop, (uintptr_t)prop);
    return found ? &found->performer : NULL;
}

// A frame for each part of a model that plays its own animation: `parts`, or the model's own.
const lf_frame_t *lf_static_pose(const lf_art_model_t *model, double seconds,
                                 lf_frame_t parts[LF_DAT_MAX_PARTS]);

void lf_statics_close(lf_statics_t *statics);
