// The translucency and glow that an animation's hooks give a whole object. They are computed from
// the current frame alone, so they end with the clip, and a viewer that skips frames still shows
// them right.
#pragma once

#include "dat/animation.h"
#include "motion/clip.h"

// Zeroed, it changes nothing.
typedef struct lf_art_look {
    float translucency, luminosity; // from 0 to 1
    bool undrawn;
} lf_art_look_t;

lf_art_look_t lf_art_look_at(const lf_dat_animation_t *animation, const lf_playhead_t *playhead);
