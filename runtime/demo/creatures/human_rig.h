// The human's joints and meshes, and the ways in which it moves.
#pragma once

#include "demo/creatures/motions.h"

// The Setup's parts. As in retail, the head is the seventeenth.
enum {
    LF_HUMAN_PELVIS,
    LF_HUMAN_LEFT_THIGH, // then its shin, foot and toe
    LF_HUMAN_RIGHT_THIGH = LF_HUMAN_LEFT_THIGH + 4,
    LF_HUMAN_CHEST = LF_HUMAN_RIGHT_THIGH + 4,
    LF_HUMAN_LEFT_ARM, // then its forearm and hand
    LF_HUMAN_RIGHT_ARM = LF_HUMAN_LEFT_ARM + 3,
    LF_HUMAN_HEAD = LF_HUMAN_RIGHT_ARM + 3,
};

enum {
    LF_MESH_PELVIS,
    LF_MESH_THIGH,
    LF_MESH_SHIN,
    LF_MESH_FOOT,
    LF_MESH_TOE,
    LF_MESH_CHEST,
    LF_MESH_ARM,
    LF_MESH_FOREARM,
    LF_MESH_HAND,
    LF_MESH_HEAD,
};

extern const lf_motions_t lf_human_motions;
