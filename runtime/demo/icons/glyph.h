// Small drawings, each a few shapes on a square of 32 pixels, and their painting as icons.
#pragma once

#include <stdbool.h>

#include "demo/paint/paint.h"

enum {
    LF_GLYPH_SIDE = 32,
    LF_GLYPH_PIXELS = LF_GLYPH_SIDE * LF_GLYPH_SIDE,
    LF_GLYPH_MAX_SHAPES = 9,
    LF_GLYPH_MAX_NUMBERS = 24,
};

typedef enum lf_shape_form {
    LF_FORM_NONE,    // ends a glyph
    LF_FORM_LINE,    // x, y, x, y, and the radius at each end
    LF_FORM_OVAL,    // x, y, and both radii
    LF_FORM_RING,    // the same, and half its thickness
    LF_FORM_POLYGON, // x and y of each corner
} lf_shape_form_t;

// In place of a colour: the icon's own, so that one glyph gives a bronze sword and a steel one.
enum {
    LF_TINT = 1,
    LF_TINT_DARK,
    LF_TINT_LIGHT,
};

typedef struct lf_glyph_shape {
    lf_shape_form_t form;
    uint32_t rgb;
    int count;
    float at[LF_GLYPH_MAX_NUMBERS];
} lf_glyph_shape_t;

// Later shapes lie over earlier ones.
typedef struct lf_glyph {
    lf_glyph_shape_t shapes[LF_GLYPH_MAX_SHAPES];
} lf_glyph_t;

// Paints over `pixels`, bevelled, and lit from the top left. `scale` is about the middle.
void lf_glyph_paint(const lf_glyph_t *glyph, uint32_t tint, float scale,
                    lf_paint_t pixels[LF_GLYPH_PIXELS]);

#define LF_SHAPE(form, rgb, ...)                                                                   \
    {                                                                                              \
        LF_FORM_##form, rgb, sizeof((float[]){__VA_ARGS__}) / sizeof(float),                       \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
