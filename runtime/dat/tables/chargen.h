// The choices for a new character. Keys and indices into other lists are not checked.
#pragma once

#include "codec/obj_desc.h"
#include "geom/vec.h"

enum {
    LF_DAT_CHARGEN_ID = 0x0E000002,
};

typedef struct lf_dat_start_place {
    uint32_t cell;
    lf_frame_t frame;
} lf_dat_start_place_t;

typedef struct lf_dat_start_area {
    const char *name;
    LF_CODEC_LIST(lf_dat_start_place_t) places;
} lf_dat_start_area_t;

// In place of the skill table's costs.
typedef struct lf_dat_skill_cost {
    uint32_t skill;
    int32_t trained_cost, specialized_cost;
} lf_dat_skill_cost_t;

// A ready-made choice of attributes and skills.
typedef struct lf_dat_template {
    const char *name;
    uint32_t icon, title;
    uint32_t strength, endurance, coordination, quickness, focus, self;
    LF_CODEC_LIST(uint32_t) trained, specialized;
} lf_dat_template_t;

typedef struct lf_dat_hair_style {
    uint32_t icon;
    uint8_t bald;
    uint32_t setup; // in place of the gender's, unless it is 0
    lf_obj_desc_t model;
} lf_dat_hair_style_t;

typedef struct lf_dat_eyes {
    uint32_t icon, bald_icon;
    lf_obj_desc_t model, bald_model;
} lf_dat_eyes_t;

// A nose or a mouth.
typedef struct lf_dat_face_part {
    uint32_t icon;
    lf_obj_desc_t model;
} lf_dat_face_part_t;

typedef struct lf_dat_garment {
    const char *name;
    uint32_t clothing_table;
    uint32_t class_id; // of the item that the server makes
} lf_dat_garment_t;

typedef struct lf_dat_gender {
    uint32_t key;
    const char *name;
    uint32_t scale; // percent
    uint32_t setup, sound_table, icon, base_palette, skin_palette_set;
    uint32_t script_table, motion_table, combat_table;
    lf_obj_desc_t model;
    LF_CODEC_LIST(uint32_t) hair_colors; // palette sets
    LF_CODEC_LIST(lf_dat_hair_style_t) hair_styles;
    LF_CODEC_LIST(uint32_t) eye_colors; // palettes
    LF_CODEC_LIST(lf_dat_eyes_t) eyes;
    LF_CODEC_LIST(lf_dat_face_part_t) noses, mouths;
    LF_CODEC_LIST(lf_dat_garment_t) headgear, shirts, pants, footwear;
    LF_CODEC_LIST(uint32_t) clothing_colors; // keys of a clothing table's dyes
} lf_dat_gender_t;

typedef struct lf_dat_heritage {
    uint32_t key;
    const char *name;
    uint32_t icon, setup;
    uint32_t backdrop; // a Setup
    uint32_t attribute_credits, skill_credits;
    LF_CODEC_LIST(uint32_t) primary_areas, secondary_areas; // indices of start areas
    LF_CODEC_LIST(lf_dat_skill_cost_t) skill_costs;
    LF_CODEC_LIST(lf_dat_template_t) templates;
    LF_CODEC_LIST(lf_dat_gender_t) genders;
} lf_dat_heritage_t;

typedef struct lf_dat_chargen {
    LF_CODEC_LIST(lf_dat_start_area_t) start_areas;
    LF_CODEC_LIST(lf_dat_heritage_t) heritages;
} lf_dat_chargen_t;
