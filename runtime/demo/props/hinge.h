// The motions of what turns on a hinge: a door, or a chest's lid.
#pragma once

#include "demo/mesh/animations.h"

enum {
    LF_HINGE_FRAMES = 16,
};

// How far open it is in a frame, from 0 to 1.
float lf_hinge_openness(int frame);

// Writes a MotionTable in which On plays the Animation and Off plays it backward, and that
// Animation, with the hooks for the object's sounds. `parts` has LF_HINGE_FRAMES poses.
typedef struct lf_hinge_plan {
    uint32_t motion_table, animation;
    size_t part_count;
    const lf_frame_t *parts;
    bool opens_a_way; // it is ethereal unless it is shut
} lf_hinge_plan_t;

void lf_hinge_build(lf_builder_t *builder, const lf_hinge_plan_t *plan);
