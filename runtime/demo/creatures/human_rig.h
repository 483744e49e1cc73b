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

    // A new character may have these in their place.
    LF_MESH_LONG_HAIR,
    LF_MESH_PLAIT,
    LF_MESH_BEARD,
    LF_MESH_BALD,
    LF_MESH_CAP,
    LF_MESH_HAT,
    LF_MESH_WOMANS_CHEST,
    LF_MESH_ROBE,
};

// The pictures on those meshes.
enum {
    LF_HUMAN_SKIN,
    LF_HUMAN_HAIR,
    LF_HUMAN_FACE,
    LF_HUMAN_TUNIC,
    LF_HUMAN_SKIRT,
    LF_HUMAN_SLEEVE,
    LF_HUMAN_BRACER,
    LF_HUMAN_TROUSERS,
    LF_HUMAN_BOOT,
    LF_HUMAN_SHOE,
    LF_HUMAN_PACK,
    LF_HUMAN_BLANKET,

    LF_HUMAN_STERN_FACE,
    LF_HUMAN_BRIGHT_FACE,
    LF_HUMAN_BALD_FACE, // then the stern one and the bright one
    LF_HUMAN_FELT = LF_HUMAN_BALD_FACE + 3,
    LF_HUMAN_ROBE,
    LF_HUMAN_JERKIN,
    LF_HUMAN_STRIPES,
    LF_HUMAN_WRAPS,
};

#define LF_HUMAN_FIRST_GFXOBJ UINT32_C(0x0100A001) // plus an LF_MESH_*

extern const lf_motions_t lf_human_motions;
