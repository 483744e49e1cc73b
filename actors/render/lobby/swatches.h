// The colours that a new character can choose among, as they are shown to the user.
#pragma once

#include "art/figure.h"
#include "base/rgba.h"

enum {
    LF_MAX_SWATCHES = 96, // of more shades, evenly spaced ones are offered
};

typedef struct lf_swatches {
    uint32_t count;
    struct {
        lf_rgba_t colour;
        uint32_t value; // an index, or a dye's key; for a shade, its palette's index
    } items[LF_MAX_SWATCHES];
    uint32_t palette_count; // for shades
} lf_swatches_t;

typedef struct lf_colour_chart {
    lf_swatches_t skin, hair, hair_shades, eyes;
    lf_swatches_t dyes[LF_GARMENT_KINDS], dye_shades[LF_GARMENT_KINDS];
} lf_colour_chart_t;

// Where the choices keep what is worn.
typedef struct lf_worn {
    uint32_t *style, *colour;
    double *hue;
} lf_worn_t;

lf_worn_t lf_worn(lf_msg_character_create_t *looks, lf_garment_kind_t kind);

// A garment that does not come in its chosen colour is given the first that it does come in.
void lf_colour_chart_make(lf_colour_chart_t *chart, const lf_dat_t *dat,
                          const lf_dat_gender_t *gender, lf_msg_character_create_t *looks);
