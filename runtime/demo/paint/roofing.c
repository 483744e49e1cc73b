// Thatch, tiles and slates. Each course lies in the shadow of the one above it.
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"

void lf_paint_thatch(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *straws = lf_pattern_noise(painting, 96, 6, 2);
    const float *ends = lf_pattern_noise(painting, 48, recipe->down, 3);
    const float *weather = lf_pattern_noise(painting, 5, 4, 4);
    LF_PAINTING_EACH (at, painting) {
        const float down = lf_fraction(at.v * (float)recipe->down + 0.4f * ends[at.index]);
        const float tone = 0.65f * straws[at.index] + 0.35f * weather[at.index];
        painting->pixels[at.index] = lf_paint_shade(lf_recipe_tone(recipe, tone),
                                                    0.68f + 0.38f * lf_ease(-0.1f, 0.6f, down));
        painting->relief[at.index] = straws[at.index];
    }
    lf_painting_emboss(painting, 0.3f);
}

static lf_paint_t weathered(const lf_recipe_t *recipe, float tone, float weather)
{
    return lf_paint_mix(lf_recipe_tone(recipe, 0.7f * tone + 0.3f * weather),
                        lf_paint(recipe->accent), 0.5f * lf_ease(0.55f, 0.95f, weather));
}

void lf_paint_tiles(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const lf_stone_t *tiles = lf_pattern_courses(painting, recipe->across, recipe->down, 0);
    const float *weather = lf_pattern_noise(painting, 5, 5, 6);
    const float course_pixels = (float)painting->height / (float)recipe->down;
    LF_PAINTING_EACH (at, painting) {
        const int row = (int)(at.v * (float)recipe->down);
        float aside =
            2 * fabsf(lf_fraction(at.u * (float)recipe->across + 0.5f * (float)row) - 0.5f);
        lf_stone_t tile = tiles[at.index];
        const float past_tip = tile.v - (1 - 0.4f * aside * aside * aside);
        float light = lf_ease(-0.45f, 0.45f, tile.v);
        if (past_tip > 0) { // The course below shows beside the rounded tip.
            tile = tiles[lf_painting_index(painting, at.x, at.y + (int)(course_pixels / 2))];
            aside = 0;
            light = 0.4f * lf_ease(0, 0.3f, past_tip);
        }
        const float gain = (0.5f + 0.55f * light) * (1 - 0.35f * lf_ease(0.75f, 1, aside));
        painting->pixels[at.index] =
            lf_paint_shade(weathered(recipe, tile.tone, weather[at.index]), gain);
    }
}

void lf_paint_slates(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const lf_stone_t *slates = lf_pattern_courses(painting, recipe->across, recipe->down, 0.8f);
    const float *weather = lf_pattern_noise(painting, 5, 5, 6);
    const float *grain = lf_pattern_noise(painting, 64, 12, 2);
    LF_PAINTING_EACH (at, painting) {
        const lf_stone_t slate = slates[at.index];
        const float shadow = 0.55f + 0.45f * lf_ease(-0.1f, 0.25f + 0.3f * slate.tone, slate.v);
        const float edge = slate.v > 0.88f ? 1.12f : 0.55f + 0.45f * lf_ease(0, 1.4f, slate.inset);
        painting->pixels[at.index] =
            lf_paint_shade(weathered(recipe, slate.tone, weather[at.index]),
                           shadow * edge * (0.9f + 0.2f * grain[at.index]));
    }
}
