// Plaster, brick and stone.
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"

enum {
    MOSS = 0x4A5C30,
    BEAM_DARK = 0x33231A,
    BEAM_LIGHT = 0x654630,
};

void lf_paint_plaster(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *mottle = lf_pattern_noise(painting, 4, 4, 5);
    const float *streaks = lf_pattern_noise(painting, 14, 2, 4);
    const float *trowel = lf_pattern_noise(painting, 20, 20, 4);
    LF_PAINTING_EACH (at, painting) {
        const float stain = 0.3f * lf_ease(0.5f, 1, streaks[at.index]);
        painting->pixels[at.index] =
            lf_paint_mix(lf_recipe_tone(recipe, mottle[at.index]), lf_paint(recipe->accent), stain);
        painting->relief[at.index] = trowel[at.index];
    }
    lf_painting_emboss(painting, 0.16f);
}

// How far inside the timbers of one storey a point lies, in storeys; negative on the plaster.
static float timber_depth(float u, float v, bool *upright)
{
    const float from_post = 0.5f - fabsf(u - 0.5f);
    const float rail_v = 0.66f;
    const float plates = 0.05f - LF_MIN(v, 1 - v);
    const float rail = 0.022f - fabsf(v - rail_v);
    const float posts = LF_MAX(0.034f - from_post, 0.022f - fabsf(u - 0.5f));
    const float slant = fabsf((v - rail_v) - 0.68f * (0.5f - from_post)) * 0.83f;
    const float braces = LF_MAX(0.02f - slant, 0.018f - fabsf(from_post + v - 0.27f) * 0.71f);
    const float level = LF_MAX(plates, LF_MAX(rail, braces));
    *upright = plates < 0 && posts > 0;
    return LF_MAX(level, posts);
}

void lf_paint_half_timber(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    lf_paint_plaster(painting, recipe);
    const float *level_grain = lf_pattern_noise(painting, 4, 64, 3);
    const float *upright_grain = lf_pattern_noise(painting, 64, 4, 3);
    const float *adze = lf_pattern_noise(painting, 12, 12, 2);
    LF_PAINTING_EACH (at, painting) {
        bool upright;
        const float depth = timber_depth(at.u, at.v, &upright) + 0.008f * (adze[at.index] - 0.5f);
        const float grain = (upright ? upright_grain : level_grain)[at.index];
        const lf_paint_t plaster =
            lf_paint_shade(painting->pixels[at.index], 1 - 0.2f * lf_ease(-0.04f, 0.01f, depth));
        painting->pixels[at.index] =
            lf_paint_mix(plaster, lf_paint_between(BEAM_DARK, BEAM_LIGHT, grain),
                         lf_ease(-0.003f, 0.003f, depth));
        painting->relief[at.index] = lf_ease(-0.006f, 0.008f, depth);
    }
    lf_painting_emboss(painting, 0.35f);
}

// The joint's half width and the stones' rounded edge are in pixels.
static void lay_stones(lf_painting_t *painting, const lf_recipe_t *recipe, const lf_stone_t *stones,
                       float joint, float rounding)
{
    const float *mottle = lf_pattern_noise(painting, 10, 10, 5);
    const float *chips = lf_pattern_noise(painting, painting->width / 8, painting->width / 8, 3);
    LF_PAINTING_EACH (at, painting) {
        const lf_stone_t stone = stones[at.index];
        const float inset = stone.inset - joint + 0.5f * rounding * (chips[at.index] - 0.5f);
        const float height = lf_ease(-0.5f, rounding, inset);
        const float warmth = 0.1f * (lf_fraction(7 * stone.tone) - 0.5f);
        lf_paint_t face = lf_recipe_tone(recipe, 0.6f * stone.tone + 0.4f * mottle[at.index]);
        face.red *= 1 + warmth;
        face.blue *= 1 - warmth;
        const lf_paint_t mortar =
            lf_paint_shade(lf_paint(recipe->accent), 0.8f + 0.4f * chips[at.index]);
        painting->pixels[at.index] = lf_paint_mix(
            mortar, lf_paint_shade(face, 0.85f + 0.15f * height), lf_ease(-0.7f, 0.7f, inset));
        painting->relief[at.index] =
            0.5f * rounding * height + 0.5f * chips[at.index] + 1.5f * mottle[at.index];
    }
    lf_painting_emboss(painting, 0.2f);
}

static void grow_patches(lf_painting_t *painting, uint32_t rgb, float from)
{
    const float *damp = lf_pattern_noise(painting, 6, 6, 6);
    LF_PAINTING_EACH (at, painting)
        painting->pixels[at.index] =
            lf_paint_mix(painting->pixels[at.index], lf_paint(rgb),
                         0.6f * lf_ease(from, from + 0.25f, damp[at.index]));
}

void lf_paint_bricks(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    lay_stones(painting, recipe, lf_pattern_courses(painting, recipe->across, recipe->down, 0.1f),
               1, 2);
}

void lf_paint_ashlar(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    lay_stones(painting, recipe, lf_pattern_courses(painting, recipe->across, recipe->down, 1), 1,
               4);
}

void lf_paint_mossy_wall(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    lay_stones(painting, recipe, lf_pattern_courses(painting, recipe->across, recipe->down, 1),
               1.2f, 7);
    grow_patches(painting, MOSS, 0.6f);
}

void lf_paint_fieldstone(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    lay_stones(painting, recipe, lf_pattern_crazy(painting, recipe->across, recipe->down), 0.9f, 5);
}

void lf_paint_rock(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const lf_stone_t *facets = lf_pattern_crazy(painting, recipe->across, recipe->down);
    const float *rough = lf_pattern_noise(painting, 6, 10, 6);
    const float *warp = lf_pattern_noise(painting, 8, 8, 4);
    LF_PAINTING_EACH (at, painting) {
        const int bend = (int)(warp[at.index] * (float)painting->width / 10);
        const lf_stone_t facet = facets[lf_painting_index(painting, at.x + bend, at.y + bend)];
        const float crack = lf_ease(2.5f, 0, facet.inset) * lf_ease(0.7f, 0.3f, rough[at.index]);
        const float tone = 0.25f * facet.tone + 0.55f * rough[at.index] + 0.25f * (1 - facet.v);
        painting->pixels[at.index] =
            lf_paint_shade(lf_recipe_tone(recipe, tone), 1 - 0.35f * crack);
        painting->relief[at.index] = 6 * rough[at.index] - crack;
    }
    grow_patches(painting, recipe->accent, 0.62f);
    lf_painting_emboss(painting, 0.16f);
}
