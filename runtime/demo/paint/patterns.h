// Random patterns with one value for each pixel of a painting. They repeat as the painting does,
// and last as long.
#pragma once

#include "demo/paint/painting.h"

// Smooth noise from 0 to 1, with that many bumps across and down. Each further octave adds bumps
// of half the size.
const float *lf_pattern_noise(lf_painting_t *painting, int across, int down, int octaves);

// Where a pixel lies in a wall or a pavement.
typedef struct lf_stone {
    float inset; // pixels from the nearest joint
    float tone;  // from 0 to 1, the same all over one stone
    float v;     // from 0 at the stone's top to 1 at its bottom
} lf_stone_t;

// Irregular stones that fit together.
const lf_stone_t *lf_pattern_crazy(lf_painting_t *painting, int across, int down);

// Rows of rectangles that break joint. With `unevenness` from 0 to 1, their lengths differ.
const lf_stone_t *lf_pattern_courses(lf_painting_t *painting, int across, int down,
                                     float unevenness);
