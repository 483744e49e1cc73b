// The meshes and pictures that the sky is drawn from.
#pragma once

#include "demo/builder.h"

typedef enum lf_sky_layer {
    LF_SKY_DAY,
    LF_SKY_NIGHT, // with the stars
    LF_SKY_TWILIGHT,
    LF_SKY_MOON,
    LF_SKY_SUN,
    LF_SKY_CLOUDS,
    LF_SKY_DAY_HAZE, // These two hide the clouds' far edge.
    LF_SKY_TWILIGHT_HAZE,
    LF_SKY_LAYER_COUNT,
} lf_sky_layer_t;

// The colours of three layers at the horizon, which the fog has to match.
enum {
    LF_SKY_DAY_HORIZON = 0xC6DAEA,
    LF_SKY_NIGHT_HORIZON = 0x0E1530,
    LF_SKY_TWILIGHT_HORIZON = 0xF2A870,
};

uint32_t lf_sky_layer_gfxobj(lf_sky_layer_t layer);

void lf_sky_layers_build(lf_builder_t *builder);
