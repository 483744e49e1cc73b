// What an animation's hooks do to the look of a whole object. It follows from the playhead alone,
// so it ends with the clip, and a viewer that missed some frames still shows the right thing.
#pragma once

#include "dat/animation.h"
#include "motion/clip.h"

// Zeroed, it changes nothing.
typedef struct lf_art_look {
    float translucency, luminosity; // from 0 to 1
    bool undrawn;
} lf_art_look_t;

lf_art_look_t lf_art_look_at(const lf_dat_animation_t *animation, const lf_playhead_t *playhead);
