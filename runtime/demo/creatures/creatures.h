// The demo world's animated creatures: a human and a boar. The human has the same ids, collision
// sizes and speeds as the retail game's.
#pragma once

#include "demo/builder.h"
#include "game/object.h"

enum {
    // People differ by an ObjDesc over this base palette. The LF_HUMAN_LOOKS palettes from it on
    // all hold a colour for each of the ranges below.
    LF_HUMAN_PALETTE = 0x04000001,
    LF_HUMAN_LOOKS = 8,

    // It stands, walks, runs, turns, sidesteps and falls, at the human's speeds. It fights and
    // dies.
    LF_BOAR_SETUP = 0x0200A002,
    LF_BOAR_MOTION_TABLE = 0x0900A002,
    LF_BOAR_PALETTE = 0x04000020,
    LF_PALE_BOAR_PALETTE,
};

// Where each range of the human's palette starts; it ends where the next does. The unit is an
// ObjDesc's, 8 entries. The first three lie where retail's do.
typedef enum lf_human_dye {
    LF_DYE_SKIN = 0,
    LF_DYE_HAIR = 24,
    LF_DYE_EYES = 32,
    LF_DYE_TUNIC = 40,
    LF_DYE_TROUSERS = 48,
    LF_DYE_LEATHER = 56,
    LF_DYE_TRIM = 64,
    LF_DYE_HAT = 72,
    LF_DYE_END = 80,
} lf_human_dye_t;

void lf_human_build(lf_builder_t *builder);
void lf_boar_build(lf_builder_t *builder);
