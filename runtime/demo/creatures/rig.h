// A creature's joints, and postures of them. A creature faces +y, and its right is +x.
#pragma once

#include <stddef.h>

#include "geom/vec.h"

enum {
    LF_RIG_MAX_JOINTS = 17,
};

// Each joint carries one part of the Setup.
typedef struct lf_joint {
    int parent;       // an earlier joint; not used for the first
    lf_vec3_t offset; // from the parent
    int shape;        // which of the creature's meshes it shows
} lf_joint_t;

// A point of a part that can rest on the ground.
typedef struct lf_support {
    int joint;
    lf_vec3_t point;
} lf_support_t;

typedef struct lf_rig {
    const lf_joint_t *joints;
    size_t joint_count;
    const lf_support_t *supports;
    size_t support_count;
} lf_rig_t;

typedef struct lf_posture {
    // Each joint's turn about x, then y, then z. About x a hanging limb swings forward, and about
    // y to the left.
    lf_vec3_t degrees[LF_RIG_MAX_JOINTS];
    float lift; // of the lowest support above the ground
} lf_posture_t;

// A swing between -1 and 1, for a phase that runs from 0 to 1.
static inline float lf_swing(float phase)
{
    return sinf(2 * LF_PI * phase);
}

lf_quat_t lf_rig_rotation(lf_vec3_t degrees);

lf_posture_t lf_posture_blend(const lf_posture_t *from, const lf_posture_t *to, float share);

// A frame for each joint, in the object's space, as Setups and Animations store them.
void lf_rig_pose(const lf_rig_t *rig, const lf_posture_t *posture, lf_frame_t *frames);
