#include "demo/paint/patterns.h"

#include <float.h>

static float *random_values(lf_painting_t *painting, int count)
{
    float *values = LF_ARENA_NEW(&painting->arena, float, count);
    for (int i = 0; i < count; i++)
        values[i] = lf_random_unit(&painting->random);
    return values;
}

// The two knots of a lattice that a pixel lies between, and the second one's share.
typedef struct span {
    int first, second;
    float share;
} span_t;

static span_t span_at(int pixel, int pixels, int knots)
{
    const int first = pixel * knots / pixels;
    return (span_t){first, (first + 1) % knots,
                    lf_ease(0, (float)pixels, (float)(pixel * knots % pixels))};
}

// Stretches a lattice across and then down, which costs one blend a pixel.
static void add_octave(lf_painting_t *painting, float *noise, int across, int down, float weight)
{
    const int width = painting->width;
    const float *knots = random_values(painting, across * down);
    float *rows = lf_alloc_array(width * down, sizeof *rows);
    for (int x = 0; x < width; x++) {
        const span_t span = span_at(x, width, across);
        for (int row = 0; row < down; row++)
            rows[row * width + x] =
                weight * lf_blend(knots[row * across + span.first],
                                  knots[row * across + span.second], span.share);
    }
    for (int y = 0; y < painting->height; y++) {
        const span_t span = span_at(y, painting->height, down);
        for (int x = 0; x < width; x++)
            noise[y * width + x] +=
                lf_blend(rows[span.first * width + x], rows[span.second * width + x], span.share);
    }
    free(rows);
}

const float *lf_pattern_noise(lf_painting_t *painting, int across, int down, int octaves)
{
    const int count = painting->width * painting->height;
    float *noise = LF_ARENA_NEW(&painting->arena, float, count);
    float weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        add_octave(painting, noise, LF_MIN(across << octave, painting->width),
                   LF_MIN(down << octave, painting->height), weight);
        weight *= 0.6f;
    }

    float low = FLT_MAX;
    float high = 0;
    for (int i = 0; i < count; i++) {
        low = LF_MIN(low, noise[i]);
        high = LF_MAX(high, noise[i]);
    }
    const float stretch = 1 / (high - low);
    for (int i = 0; i < count; i++)
        noise[i] = (noise[i] - low) * stretch;
    return noise;
}

// The middle of a stone, in stones from the painting's corner.
typedef struct site {
    float x, y, tone;
} site_t;

// One site in each square of a grid, and a border that repeats the opposite side.
static const site_t *scatter_sites(lf_painting_t *painting, int across, int down)
{
    const float *chance = random_values(painting, 3 * across * down);
    site_t *sites = LF_ARENA_NEW(&painting->arena, site_t, (across + 2) * (down + 2));
    site_t *site = sites;
    for (int row = -1; row <= down; row++) {
        for (int column = -1; column <= across; column++) {
            const float *own =
                &chance[3 * ((row + down) % down * across + (column + across) % across)];
            *site++ = (site_t){(float)column + 0.12f + 0.76f * own[0],
                               (float)row + 0.12f + 0.76f * own[1], own[2]};
        }
    }
    return sites;
}

// The nearest of the 3 × 3 sites from `corner` on. Its inset is in stones.
static lf_stone_t nearest_stone(const site_t *corner, int stride, float x, float y)
{
    const site_t *nearest = corner;
    float first = FLT_MAX;
    float second = FLT_MAX;
    for (int row = 0; row < 3; row++) {
        for (const site_t *site = corner + row * stride; site < corner + row * stride + 3; site++) {
            const float squared = (site->x - x) * (site->x - x) + (site->y - y) * (site->y - y);
            second = LF_MIN(second, LF_MAX(first, squared));
            nearest = squared < first ? site : nearest;
            first = LF_MIN(first, squared);
        }
    }
    return (lf_stone_t){(sqrtf(second) - sqrtf(first)) / 2, nearest->tone, 0.5f + y - nearest->y};
}

const lf_stone_t *lf_pattern_crazy(lf_painting_t *painting, int across, int down)
{
    const site_t *sites = scatter_sites(painting, across, down);
    lf_stone_t *stones =
        LF_ARENA_NEW(&painting->arena, lf_stone_t, painting->width * painting->height);
    const float stone_pixels = (float)painting->height / (float)down;
    LF_PAINTING_EACH (at, painting) {
        const float x = at.u * (float)across;
        const float y = at.v * (float)down;
        stones[at.index] = nearest_stone(&sites[(int)y * (across + 2) + (int)x], across + 2, x, y);
        stones[at.index].inset *= stone_pixels;
    }
    return stones;
}

const lf_stone_t *lf_pattern_courses(lf_painting_t *painting, int across, int down,
                                     float unevenness)
{
    const float *tones = random_values(painting, across * down);
    const float *joints = random_values(painting, across * down);
    const float *slips = random_values(painting, down);
    lf_stone_t *stones =
        LF_ARENA_NEW(&painting->arena, lf_stone_t, painting->width * painting->height);
    const float long_pixels = (float)painting->width / (float)across;
    const float tall_pixels = (float)painting->height / (float)down;
    LF_PAINTING_EACH (at, painting) {
        const int row = (int)(at.v * (float)down);
        const float v = at.v * (float)down - (float)row;
        const float x =
            (at.u + 1) * (float)across + 0.5f * (float)row + 0.4f * unevenness * slips[row];

        // A stone's left joint lies up to half a stone past its place in an even row.
        const float *row_joints = &joints[row * across];
        int column = (int)x;
        if (x < (float)column + 0.5f * unevenness * row_joints[column % across])
            column--;
        const float left = (float)column + 0.5f * unevenness * row_joints[column % across];
        const float right =
            (float)column + 1 + 0.5f * unevenness * row_joints[(column + 1) % across];

        const float from_ends = LF_MIN(x - left, right - x) * long_pixels;
        const float from_beds = LF_MIN(v, 1 - v) * tall_pixels;
        stones[at.index] =
            (lf_stone_t){LF_MIN(from_ends, from_beds), tones[row * across + column % across], v};
    }
    return stones;
}
