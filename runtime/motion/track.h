// Reduces an animation record to what physics needs. Most of a record is its part frames, which
// matter only if the parts collide.
#pragma once

#include "dat/animation.h"
#include "motion/clip.h"

const lf_track_t *lf_track_make(const lf_dat_animation_t *animation, bool parts_collide,
                                lf_arena_t *arena);

// Brings the record's frame numbers into the track's range.
lf_clip_t lf_track_cut(const lf_track_t *track, const lf_dat_clip_t *record);
