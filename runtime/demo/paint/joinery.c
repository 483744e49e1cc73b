// Sawn wood, and the doors and windows made of it.
#include "demo/paint/painters.h"
#include "demo/paint/patterns.h"

enum {
    LEAD = 0x2A2A2E,
    BRASS = 0xC9A14A,
};

// Wood whose growth rings are the contours of `grain`.
static lf_paint_t wood(const lf_recipe_t *recipe, float tone, float grain, float fibre)
{
    const float ring = fabsf(2 * lf_fraction(6 * grain + 5 * tone) - 1);
    return lf_recipe_tone(recipe, 0.45f * tone + 0.2f * ring + 0.35f * fibre);
}

void lf_paint_timber(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *grain = lf_pattern_noise(painting, 2, 8, 2);
    const float *fibre = lf_pattern_noise(painting, 3, 48, 3);
    LF_PAINTING_EACH (at, painting) {
        const float split = lf_ease(0.22f, 0.1f, fibre[at.index]);
        painting->pixels[at.index] =
            lf_paint_shade(wood(recipe, 0.5f, grain[at.index], fibre[at.index]), 1 - 0.4f * split);
    }
}

void lf_paint_planks(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const lf_stone_t *boards = lf_pattern_courses(painting, recipe->across, recipe->down, 1);
    const float *grain = lf_pattern_noise(painting, 3, 14, 2);
    const float *fibre = lf_pattern_noise(painting, 5, 96, 2);
    LF_PAINTING_EACH (at, painting) {
        const lf_stone_t board = boards[at.index];
        const float height = lf_ease(0, 1.6f, board.inset);
        painting->pixels[at.index] = lf_paint_shade(
            wood(recipe, board.tone, grain[at.index], fibre[at.index]), 0.42f + 0.58f * height);
        painting->relief[at.index] = height;
    }
    lf_painting_emboss(painting, 0.12f);
}

static void paint_upright_boards(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *grain = lf_pattern_noise(painting, 8, 3, 2);
    const float *fibre = lf_pattern_noise(painting, 48, 5, 2);
    LF_PAINTING_EACH (at, painting) {
        const float board = at.u * (float)recipe->across;
        const float tone = lf_fraction(0.618f * floorf(board));
        const float height = lf_ease(0.5f, 0.42f, fabsf(lf_fraction(board) - 0.5f)) *
                             lf_ease(0.5f, 0.485f, fabsf(at.v - 0.5f));
        painting->pixels[at.index] = lf_paint_shade(
            wood(recipe, tone, grain[at.index], fibre[at.index]), 0.5f + 0.5f * height);
        painting->relief[at.index] = height;
    }
}

// A tapering hinge from the left edge, with its nails.
static void paint_strap(lf_painting_t *painting, lf_paint_t iron, float v)
{
    LF_PAINTING_EACH (at, painting) {
        const float half_width = LF_MIN(0.026f - 0.012f * at.u, 0.3f * (0.86f - at.u));
        if (fabsf(at.v - v) < half_width) {
            painting->pixels[at.index] = iron;
            painting->relief[at.index] = 2.5f;
        }
    }
    const float width = (float)painting->width;
    for (int nail = 0; nail < 4; nail++)
        lf_painting_dab(painting, (0.1f + 0.2f * (float)nail) * width, v * (float)painting->height,
                        width / 55, lf_paint_shade(iron, 2));
}

static void paint_hinged_boards(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    paint_upright_boards(painting, recipe);
    paint_strap(painting, lf_paint(recipe->accent), 0.18f);
    paint_strap(painting, lf_paint(recipe->accent), 0.82f);
}

void lf_paint_shutter(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    paint_hinged_boards(painting, recipe);
    LF_PAINTING_EACH (at, painting) {
        if (fabsf(at.u - 0.5f) + 1.3f * fabsf(at.v - 0.42f) < 0.13f) { // a diamond peephole
            painting->pixels[at.index] = lf_paint_shade(lf_paint(recipe->dark), 0.3f);
            painting->relief[at.index] = -1;
        }
    }
    lf_painting_emboss(painting, 0.2f);
}

void lf_paint_door(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    paint_hinged_boards(painting, recipe);
    LF_PAINTING_EACH (at, painting) {
        const float dx = at.u - 0.82f;
        const float dy = 2 * (at.v - 0.55f);
        const float ring = 1 - fabsf(sqrtf(dx * dx + dy * dy) - 0.07f) / 0.016f;
        const bool plate = fabsf(dx) + fabsf(dy + 0.07f) < 0.07f;
        if (ring > 0 || plate) {
            painting->pixels[at.index] = lf_paint(ring > 0 ? BRASS : recipe->accent);
            painting->relief[at.index] = 2 + 2 * lf_saturate(ring);
        }
    }
    lf_painting_emboss(painting, 0.2f);
}

void lf_paint_window(lf_painting_t *painting, const lf_recipe_t *recipe)
{
    const float *fibre = lf_pattern_noise(painting, 16, 16, 3);
    const float *ripple = lf_pattern_noise(painting, 3, 3, 2);
    LF_PAINTING_EACH (at, painting) {
        const float rising = at.u * (float)recipe->across + at.v * (float)recipe->down;
        const float falling = at.u * (float)recipe->across - at.v * (float)recipe->down;
        const float pane = lf_fraction(0.618f * floorf(rising) + 0.377f * floorf(falling));
        const float lead =
            LF_MAX(fabsf(lf_fraction(rising) - 0.5f), fabsf(lf_fraction(falling) - 0.5f));
        const float tone = 0.3f * pane + 0.3f * ripple[at.index] + 0.4f * (1 - at.v);
        const lf_paint_t glass =
            lf_paint_mix(lf_recipe_tone(recipe, tone), lf_paint(LEAD), lf_ease(0.4f, 0.48f, lead));

        const float border = LF_MAX(fabsf(at.u - 0.5f), fabsf(at.v - 0.5f)) - 0.41f;
        const float bars = 0.026f - LF_MIN(fabsf(at.u - 0.5f), fabsf(at.v - 0.38f));
        const float frame = LF_MAX(border, bars);
        const lf_paint_t timber =
            lf_paint_shade(lf_paint(recipe->accent), 0.8f + 0.4f * fibre[at.index]);
        painting->pixels[at.index] =
            frame > 0 ? timber : lf_paint_shade(glass, 1 - 0.35f * lf_ease(-0.05f, 0, frame));
        painting->relief[at.index] = 2 * lf_ease(-0.005f, 0.02f, frame);
    }
    lf_painting_emboss(painting, 0.25f);
}
