// A picture being painted. Its edges wrap, so whatever is painted on it repeats without a seam.
#pragma once

#include "base/arena.h"
#include "base/random.h"
#include "demo/paint/paint.h"

typedef struct lf_painting {
    int width, height;  // powers of two
    lf_paint_t *pixels; // top row first; clear at the start
    float *relief;      // how far each pixel stands out, in pixels
    lf_random_t random;
    lf_arena_t arena; // holds the pixels and the patterns
} lf_painting_t;

// Each picture has its own seed, so that changing one leaves the others alone.
lf_painting_t lf_painting_make(int width, int height, uint32_t seed);
void lf_painting_free(lf_painting_t *painting);

static inline int lf_painting_index(const lf_painting_t *painting, int x, int y)
{
    return (y & (painting->height - 1)) * painting->width + (x & (painting->width - 1));
}

typedef struct lf_texel {
    int x, y;
    int index;  // into the pixels, the relief and any pattern
    float u, v; // of its centre, from 0 to 1
} lf_texel_t;

static inline lf_texel_t lf_painting_texel(const lf_painting_t *painting, int x, int y)
{
    if (x == painting->width) {
        x = 0;
        y++;
    }
    return (lf_texel_t){x, y, y * painting->width + x, ((float)x + 0.5f) / (float)painting->width,
                        ((float)y + 0.5f) / (float)painting->height};
}

// Visits each pixel as `lf_texel_t at`.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_PAINTING_EACH(at, painting)                                                             \
    for (lf_texel_t at = lf_painting_texel(painting, 0, 0); at.y < (painting)->height;             \
         at = lf_painting_texel(painting, at.x + 1, at.y))
// NOLINTEND(bugprone-macro-parentheses)

// A brush mark, pointed at both ends: a leaf, a blade of grass, a straw.
typedef struct lf_stroke {
    float x, y;            // where it starts, in pixels
    float radians;         // clockwise from straight up
    float length, breadth; // in pixels
    lf_paint_t paint;      // at its tip; the root is darker
} lf_stroke_t;

void lf_painting_stroke(lf_painting_t *painting, const lf_stroke_t *stroke);

// A rounded dab that stands out in the relief: a pebble, a petal, a nail.
void lf_painting_dab(lf_painting_t *painting, float x, float y, float radius, lf_paint_t paint);

// Shades the pixels as if a light from above and a little to the left fell on the relief.
void lf_painting_emboss(lf_painting_t *painting, float strength);
