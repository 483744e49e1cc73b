// How a garment changes the body that wears it, and the colours that it comes in.
#pragma once

#include "codec/list.h"

// A hue from 0 to 1 picks one of the palettes.
typedef struct lf_dat_palette_set {
    LF_CODEC_LIST(uint32_t) palettes;
} lf_dat_palette_set_t;

typedef struct lf_dat_clothing_texture {
    uint32_t old, new;
} lf_dat_clothing_texture_t;

typedef struct lf_dat_clothing_part {
    uint32_t part, gfxobj;
    LF_CODEC_LIST(lf_dat_clothing_texture_t) textures;
} lf_dat_clothing_part_t;

typedef struct lf_dat_clothing_body {
    uint32_t key; // a Setup
    LF_CODEC_LIST(lf_dat_clothing_part_t) parts;
} lf_dat_clothing_body_t;

// In colours, where an ObjDesc counts in eights.
typedef struct lf_dat_dye_range {
    uint32_t first, count;
} lf_dat_dye_range_t;

typedef struct lf_dat_dye_effect {
    LF_CODEC_LIST(lf_dat_dye_range_t) ranges;
    uint32_t palette_set;
} lf_dat_dye_effect_t;

typedef struct lf_dat_dye {
    uint32_t key, icon;
    LF_CODEC_LIST(lf_dat_dye_effect_t) effects;
} lf_dat_dye_t;

typedef struct lf_dat_clothing_table {
    LF_CODEC_TABLE(lf_dat_clothing_body_t) bodies;
    LF_CODEC_TABLE(lf_dat_dye_t) dyes;
} lf_dat_clothing_table_t;
