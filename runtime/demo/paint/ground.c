// Grass, earth, sand and water. Their patterns are small and faint, as large ones would show how
// the picture repeats over a hillside.
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"
#include "geom/vec.h"

static void scatter_dabs(lf_painting_t *painting, const lf_recipe_t *recipe, float largest)
{
    for (int i = 0; i < recipe->across; i++) {
        const float x = lf_random_between(&painting->random, 0, (float)painting->width);
        const float y = lf_random_between(&painting->random, 0, (float)painting->height);
        const float size = lf_random_unit(&painting->random);
        const float gain = lf_random_between(&painting->random, 0.75f, 1.1f);
        lf_painting_dab(painting, x, y, lf_blend(1, largest, size * size * size),
                        lf_paint_shade(lf_paint(recipe->accent), gain));
    }
}

void lf_paint_turf(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *tufts = lf_pattern_noise(painting, 12, 12, 3);
    LF_PAINTING_EACH (at, painting)
        painting->pixels[at.index] =
            lf_paint_shade(lf_recipe_tone(recipe, 0.5f * tufts[at.index]), 0.85f);

    const int blades = painting->width * painting->height / 11;
    for (int i = 0; i < blades; i++) {
        const float x = lf_random_between(&painting->random, 0, (float)painting->width);
        const float y = lf_random_between(&painting->random, 0, (float)painting->height);
        const float radians = lf_random_between(&painting->random, -LF_PI, LF_PI);
        const float tone = 0.45f * tufts[lf_painting_index(painting, (int)x, (int)y)] +
                           0.65f * lf_random_unit(&painting->random);
        lf_painting_stroke(painting,
                           &(lf_stroke_t){x, y, radians, 6 + 7 * tone, 1.6f,
                                          lf_paint_shade(lf_recipe_tone(recipe, tone), 1.12f)});
    }
    scatter_dabs(painting, recipe, 3);
}

void lf_paint_soil(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *damp = lf_pattern_noise(painting, 10, 10, 4);
    const float *clods = lf_pattern_noise(painting, 80, 80, 3);
    LF_PAINTING_EACH (at, painting) {
        painting->pixels[at.index] =
            lf_recipe_tone(recipe, 0.65f * damp[at.index] + 0.35f * clods[at.index]);
        painting->relief[at.index] = 1.5f * clods[at.index];
    }
    scatter_dabs(painting, recipe, 6);
    lf_painting_emboss(painting, 0.14f);
}

void lf_paint_drifts(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *wind = lf_pattern_noise(painting, 7, 7, 3);
    const float *grit = lf_pattern_noise(painting, painting->width / 2, painting->height / 2, 1);
    LF_PAINTING_EACH (at, painting) {
        const float crest =
            fabsf(2 * lf_fraction(at.v * (float)recipe->down + 2.5f * wind[at.index]) - 1);
        painting->pixels[at.index] =
            lf_recipe_tone(recipe, 0.5f * wind[at.index] + 0.5f * grit[at.index]);
        painting->relief[at.index] = lf_ease(0, 1, crest);
    }
    lf_painting_emboss(painting, 0.14f);
}

void lf_paint_water(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *swell = lf_pattern_noise(painting, recipe->across, recipe->down, 3);
    const float *ripples = lf_pattern_noise(painting, 2 * recipe->across, 2 * recipe->down, 2);
    LF_PAINTING_EACH (at, painting) {
        const float glint = lf_ease(0.07f, 0, fabsf(ripples[at.index] - 0.5f)) * swell[at.index];
        painting->pixels[at.index] = lf_paint_mix(lf_recipe_tone(recipe, swell[at.index]),
                                                  lf_paint(recipe->accent), 0.4f * glint);
    }
}
