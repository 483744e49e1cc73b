// Grass, earth, sand and water. Their patterns are small and faint, as large ones would show how
// the picture repeats over a hillside.
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"
#include "geom/vec.h"

static void scatter_dabs(lf_canvas_t *canvas, const lf_recipe_t *recipe, float largest)
{
    for (int i = 0; i < recipe->across; i++) {
        const float x = lf_random_between(&canvas->random, 0, (float)canvas->width);
        const float y = lf_random_between(&canvas->random, 0, (float)canvas->height);
        const float size = lf_random_unit(&canvas->random);
        const float gain = lf_random_between(&canvas->random, 0.75f, 1.1f);
        lf_canvas_dab(canvas, x, y, lf_blend(1, largest, size * size * size),
                      lf_paint_shade(lf_paint(recipe->accent), gain));
    }
}

void lf_paint_turf(lf_canvas_t *canvas, const lf_recipe_t *recipe)
{
    const float *tufts = lf_pattern_noise(canvas, 12, 12, 3);
    LF_CANVAS_EACH (at, canvas)
        canvas->pixels[at.index] =
            lf_paint_shade(lf_recipe_tone(recipe, 0.5f * tufts[at.index]), 0.85f);

    const int blades = canvas->width * canvas->height / 11;
    for (int i = 0; i < blades; i++) {
        const float x = lf_random_between(&canvas->random, 0, (float)canvas->width);
        const float y = lf_random_between(&canvas->random, 0, (float)canvas->height);
        const float radians = lf_random_between(&canvas->random, -LF_PI, LF_PI);
        const float tone = 0.45f * tufts[lf_canvas_index(canvas, (int)x, (int)y)] +
                           0.65f * lf_random_unit(&canvas->random);
        lf_canvas_stroke(canvas,
                         &(lf_stroke_t){x, y, radians, 6 + 7 * tone, 1.6f,
                                        lf_paint_shade(lf_recipe_tone(recipe, tone), 1.12f)});
    }
    scatter_dabs(canvas, recipe, 3);
}

void lf_paint_soil(lf_canvas_t *canvas, const lf_recipe_t *recipe)
{
    const float *damp = lf_pattern_noise(canvas, 10, 10, 4);
    const float *clods = lf_pattern_noise(canvas, 80, 80, 3);
    LF_CANVAS_EACH (at, canvas) {
        canvas->pixels[at.index] =
            lf_recipe_tone(recipe, 0.65f * damp[at.index] + 0.35f * clods[at.index]);
        canvas->relief[at.index] = 1.5f * clods[at.index];
    }
    scatter_dabs(canvas, recipe, 6);
    lf_canvas_emboss(canvas, 0.14f);
}

void lf_paint_drifts(lf_canvas_t *canvas, const lf_recipe_t *recipe)
{
    const float *wind = lf_pattern_noise(canvas, 7, 7, 3);
    const float *grit = lf_pattern_noise(canvas, canvas->width / 2, canvas->height / 2, 1);
    LF_CANVAS_EACH (at, canvas) {
        const float crest =
            fabsf(2 * lf_fraction(at.v * (float)recipe->down + 2.5f * wind[at.index]) - 1);
        canvas->pixels[at.index] =
            lf_recipe_tone(recipe, 0.5f * wind[at.index] + 0.5f * grit[at.index]);
        canvas->relief[at.index] = lf_ease(0, 1, crest);
    }
    lf_canvas_emboss(canvas, 0.14f);
}

void lf_paint_water(lf_canvas_t *canvas, const lf_recipe_t *recipe)
{
    const float *swell = lf_pattern_noise(canvas, recipe->across, recipe->down, 3);
    const float *ripples = lf_pattern_noise(canvas, 2 * recipe->across, 2 * recipe->down, 2);
    LF_CANVAS_EACH (at, canvas) {
        const float glint = lf_ease(0.07f, 0, fabsf(ripples[at.index] - 0.5f)) * swell[at.index];
        canvas->pixels[at.index] = lf_paint_mix(lf_recipe_tone(recipe, swell[at.index]),
                                                lf_paint(recipe->accent), 0.4f * glint);
    }
}
