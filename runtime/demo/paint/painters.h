// The painters. Each fills a painting with one kind of stuff, in the colours of a recipe.
#pragma once

#include "demo/paint/painting.h"

typedef struct lf_recipe lf_recipe_t;
typedef void lf_painter_t(lf_painting_t *painting, const lf_recipe_t *recipe);

struct lf_recipe {
    lf_painter_t *painter;
    uint32_t dark, light; // 0xRRGGBB: the stuff varies between these
    uint32_t accent;      // see each painter
    int across, down;     // how many stones, boards or stripes, for painters that have them
};

// A colour of the recipe, from dark at 0 to light at 1.
static inline lf_paint_t lf_recipe_tone(const lf_recipe_t *recipe, float tone)
{
    return lf_paint_between(recipe->dark, recipe->light, tone);
}

// masonry.c
lf_painter_t lf_paint_plaster;     // accent: stains
lf_painter_t lf_paint_half_timber; // accent: stains
lf_painter_t lf_paint_bricks;      // accent: mortar
lf_painter_t lf_paint_ashlar;      // accent: mortar
lf_painter_t lf_paint_mossy_wall;  // accent: mortar
lf_painter_t lf_paint_fieldstone;  // accent: what fills the joints
lf_painter_t lf_paint_rock;        // accent: lichen

// roofing.c
lf_painter_t lf_paint_thatch;
lf_painter_t lf_paint_tiles;  // accent: weathering
lf_painter_t lf_paint_slates; // accent: weathering

// joinery.c
lf_painter_t lf_paint_timber;
lf_painter_t lf_paint_planks;
lf_painter_t lf_paint_door;    // accent: ironwork
lf_painter_t lf_paint_shutter; // accent: ironwork
lf_painter_t lf_paint_window;  // dark and light are the glass; accent: the frame

// plants.c
lf_painter_t lf_paint_bark;  // accent: moss
lf_painter_t lf_paint_birch; // accent: scars
lf_painter_t lf_paint_leaves;
lf_painter_t lf_paint_needles;
lf_painter_t lf_paint_bough;   // accent: twigs
lf_painter_t lf_paint_flowers; // accent: petals

// ground.c
lf_painter_t lf_paint_turf;   // accent: flowers or dry stalks, `across` of them
lf_painter_t lf_paint_soil;   // accent: pebbles, `across` of them
lf_painter_t lf_paint_drifts; // sand or snow
lf_painter_t lf_paint_water;  // accent: glints

// wares.c
lf_painter_t lf_paint_stripes;
lf_painter_t lf_paint_metal;  // accent: rust
lf_painter_t lf_paint_rug;    // accent: embroidery
lf_painter_t lf_paint_banner; // accent: embroidery
