// Bark and foliage. Foliage leaves the painting clear between its leaves.
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"
#include "geom/vec.h"

void lf_paint_bark(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *ridges = lf_pattern_noise(painting, 12, 3, 4);
    const float *moss = lf_pattern_noise(painting, 3, 4, 5);
    LF_PAINTING_EACH (at, painting) {
        const float height = lf_ease(-0.05f, 0.25f, fabsf(ridges[at.index] - 0.5f));
        painting->pixels[at.index] =
            lf_paint_mix(lf_recipe_tone(recipe, height), lf_paint(recipe->accent),
                         0.6f * lf_ease(0.55f, 0.9f, moss[at.index]));
        painting->relief[at.index] = height;
    }
    lf_painting_emboss(painting, 0.3f);
}

void lf_paint_birch(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *peel = lf_pattern_noise(painting, 3, 24, 3);
    const float *scars = lf_pattern_noise(painting, 4, 14, 4);
    LF_PAINTING_EACH (at, painting)
        painting->pixels[at.index] =
            lf_paint_mix(lf_recipe_tone(recipe, peel[at.index]), lf_paint(recipe->accent),
                         lf_ease(0.64f, 0.72f, scars[at.index]));
}

// A twig's worth of leaves, fanning out round `radians`. `light` runs from 0, deep in the crown,
// to 1.
static void paint_spray(lf_painting_t *painting, const lf_recipe_t *recipe, float x, float y,
                        float radians, float light)
{
    lf_random_t *random = &painting->random;
    for (int leaf = -3; leaf <= 3; leaf++) {
        const float length = (float)painting->width * lf_random_between(random, 0.05f, 0.075f);
        const float tone = 0.75f * light + 0.25f * lf_random_unit(random);
        lf_painting_stroke(painting, &(lf_stroke_t){x, y, radians + 0.62f * (float)leaf, length,
                                                    0.5f * length, lf_recipe_tone(recipe, tone)});
    }
}

void lf_paint_leaves(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const int sprays = 330;
    const float *clumps = lf_pattern_noise(painting, 4, 4, 2);
    for (int i = 0; i < sprays; i++) {
        const float x = lf_random_between(&painting->random, 0, (float)painting->width);
        const float y = lf_random_between(&painting->random, 0, (float)painting->height);
        const float radians = LF_PI + lf_random_between(&painting->random, -1.2f, 1.2f);
        const float clump = clumps[lf_painting_index(painting, (int)x, (int)y)];
        paint_spray(painting, recipe, x, y, radians,
                    0.6f * (float)i / (float)sprays + 0.5f * clump);
    }
}

void lf_paint_bough(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const int twigs = 9, sprays = 170;
    const float middle = (float)painting->width / 2;
    for (int i = 0; i < twigs; i++)
        lf_painting_stroke(painting,
                           &(lf_stroke_t){middle, middle, 2 * LF_PI * (float)i / (float)twigs,
                                          0.75f * middle, 3, lf_paint(recipe->accent)});
    for (int i = 0; i < sprays; i++) {
        const float radians = lf_random_between(&painting->random, 0, 2 * LF_PI);
        const float out = 0.82f * sqrtf(lf_random_unit(&painting->random));
        const float light = 0.15f + 0.6f * (float)i / (float)sprays + 0.3f * out * cosf(radians);
        paint_spray(painting, recipe, middle * (1 + out * sinf(radians)),
                    middle * (1 - out * cosf(radians)), radians, light);
    }
}

void lf_paint_needles(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const int fronds = 330, pairs = 9;
    const float size = (float)painting->width;
    for (int i = 0; i < fronds; i++) {
        const float x = lf_random_between(&painting->random, 0, size);
        const float y = lf_random_between(&painting->random, 0, size);
        const float lean = lf_random_between(&painting->random, -0.45f, 0.45f);
        for (int pair = 0; pair < pairs; pair++) {
            const float along = (float)pair / (float)pairs;
            const float tone = 0.55f * (float)i / (float)fronds + 0.45f * along;
            for (int side = -1; side <= 1; side += 2)
                lf_painting_stroke(painting, &(lf_stroke_t){x - 0.16f * size * along * lean,
                                                            y + 0.16f * size * along,
                                                            LF_PI + lean + 0.6f * (float)side,
                                                            size * (0.075f - 0.04f * along), 2.6f,
                                                            lf_recipe_tone(recipe, tone)});
        }
    }
}

void lf_paint_flowers(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const int blades = 70, flowers = 9, petals = 5;
    const uint32_t heart = 0xF2C93C;
    const float size = (float)painting->width;
    for (int i = 0; i < blades; i++) {
        const float aside = lf_random_between(&painting->random, -1, 1);
        const float length = size * lf_random_between(&painting->random, 0.4f, 0.85f);
        const float radians = 0.15f * aside + lf_random_between(&painting->random, -0.12f, 0.12f);
        const lf_stroke_t blade = {size * (0.5f + 0.22f * aside),
                                   size - 3,
                                   radians,
                                   length,
                                   size / 36,
                                   lf_recipe_tone(recipe, (float)i / (float)blades)};
        lf_painting_stroke(painting, &blade);
        if (i < blades - flowers)
            continue;
        const float x = blade.x + length * sinf(radians);
        const float y = blade.y - length * cosf(radians);
        for (int petal = 0; petal < petals; petal++)
            lf_painting_stroke(painting,
                               &(lf_stroke_t){x, y, 2 * LF_PI * (float)petal / (float)petals,
                                              size / 17, size / 20, lf_paint(recipe->accent)});
        lf_painting_dab(painting, x, y, size / 64, lf_paint(heart));
    }
}
