// What a new character will look like, by the table for creating one. A choice that is out of
// range, or whose records the files lack, is left out.
#pragma once

#include "dat/record.h"
#include "wire/messages/login.h"

typedef enum lf_garment_kind {
    LF_HEADGEAR, // They are put on in this order.
    LF_PANTS,
    LF_SHIRT,
    LF_FOOTWEAR,
    LF_GARMENT_KINDS,
} lf_garment_kind_t;

// Ranges of a human's palette, in colours.
#define LF_SKIN_COLOURS ((lf_dat_dye_range_t){0, 192})
#define LF_HAIR_COLOURS ((lf_dat_dye_range_t){192, 64})
#define LF_EYE_COLOURS ((lf_dat_dye_range_t){256, 64})

typedef struct lf_figure {
    uint32_t setup;
    float scale;
    lf_obj_desc_t model;
} lf_figure_t;

// Its lists lie in the arena.
lf_figure_t lf_figure_make(const lf_dat_t *dat, const lf_dat_gender_t *gender,
                           const lf_msg_character_create_t *choices, lf_arena_t *arena);

// NULL if there is none at that index, as for no headgear.
const lf_dat_garment_t *lf_figure_garment(const lf_dat_gender_t *gender, lf_garment_kind_t kind,
                                          uint32_t index);

// One that cannot be loaded is empty.
lf_dat_palette_set_t lf_figure_palette_set(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena);
lf_dat_clothing_table_t lf_figure_clothing(const lf_dat_t *dat, uint32_t id, lf_arena_t *arena);

// The index that a hue from 0 to 1 picks among `count` palettes.
uint32_t lf_figure_shade(uint32_t count, double hue);

// How it stands when idle, with no animation if the files do not say.
lf_dat_clip_t lf_figure_stance(const lf_dat_t *dat, const lf_dat_gender_t *gender);
