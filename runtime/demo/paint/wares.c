// Cloth and iron.
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"
#include "geom/vec.h"

// Turns flat colours into faded cloth.
static void weave(lf_painting_t *painting)
{
    const float *fading = lf_pattern_noise(painting, 6, 2, 4);
    LF_PAINTING_EACH (at, painting) {
        const float gain = 0.82f + 0.2f * fading[at.index] + ((at.x + at.y) % 2 ? 0.06f : 0);
        painting->pixels[at.index] = lf_paint_shade(painting->pixels[at.index], gain);
    }
}

void lf_paint_stripes(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    LF_PAINTING_EACH (at, painting)
        painting->pixels[at.index] =
            lf_paint((int)(at.u * (float)recipe->across) % 2 ? recipe->light : recipe->dark);
    weave(painting);
}

static float diamond(float x, float y)
{
    return fabsf(lf_fraction(x) - 0.5f) + fabsf(lf_fraction(y) - 0.5f);
}

static uint32_t rug_thread(const lf_recipe_t *recipe, float u, float v)
{
    const float inset = 0.5f - LF_MAX(fabsf(u - 0.5f), fabsf(v - 0.5f));
    if (fabsf(inset - 0.03f) < 0.008f || fabsf(inset - 0.155f) < 0.008f)
        return recipe->accent;
    if (inset < 0.155f)
        return inset > 0.06f && inset < 0.125f && diamond(16 * u, 16 * v) < 0.4f ? recipe->accent
                                                                                 : recipe->dark;
    const float medallion = diamond(u, v);
    if (medallion < 0.28f)
        return lf_fraction(medallion * 10.7f) > 0.7f ? recipe->accent : recipe->dark;
    return diamond(12 * u, 12 * v) < 0.18f ? recipe->accent : recipe->light;
}

void lf_paint_rug(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    LF_PAINTING_EACH (at, painting)
        painting->pixels[at.index] = lf_paint(rug_thread(recipe, at.u, at.v));
    weave(painting);
}

// A sun over waves.
void lf_paint_banner(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    LF_PAINTING_EACH (at, painting) {
        const float dx = at.u - 0.5f;
        const float dy = 2 * (at.v - 0.32f);
        const float radius = sqrtf(dx * dx + dy * dy);
        const float ray = fabsf(lf_fraction(atan2f(dy, dx) * 6 / LF_PI) - 0.5f);
        const bool sun = radius < 0.15f || (radius > 0.18f && radius < 0.18f + 0.32f * ray);
        const bool hem = fabsf(fabsf(dx) - 0.44f) < 0.02f;
        const float depth = at.v - 0.62f + 0.015f * sinf(6 * LF_PI * at.u);
        const bool wave = depth > 0 && depth < 0.3f && lf_fraction(10 * depth) < 0.25f;
        const uint32_t field = depth > 0 ? recipe->dark : recipe->light;
        painting->pixels[at.index] = lf_paint(sun || hem || wave ? recipe->accent : field);
    }
    weave(painting);
}

void lf_paint_metal(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *dents = lf_pattern_noise(painting, 8, 8, 3);
    const float *rust = lf_pattern_noise(painting, 5, 5, 4);
    LF_PAINTING_EACH (at, painting) {
        painting->pixels[at.index] =
            lf_paint_mix(lf_recipe_tone(recipe, dents[at.index]), lf_paint(recipe->accent),
                         0.7f * lf_ease(0.6f, 0.9f, rust[at.index]));
        painting->relief[at.index] = dents[at.index];
    }
    lf_painting_emboss(painting, 0.5f);
}
