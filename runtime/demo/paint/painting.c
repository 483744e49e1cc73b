#include "demo/paint/painting.h"

#include "base/assert.h"

lf_painting_t lf_painting_make(int width, int height, uint32_t seed)
{
    LF_ASSERT((width & (width - 1)) == 0 && (height & (height - 1)) == 0);
    lf_painting_t painting = {.width = width, .height = height, .random = {seed}};
    painting.pixels = LF_ARENA_NEW(&painting.arena, lf_paint_t, width * height);
    painting.relief = LF_ARENA_NEW(&painting.arena, float, painting.width *painting.height);
    return painting;
}

void lf_painting_free(lf_painting_t *painting)
{
    lf_arena_free(&painting->arena);
}

// The pixel under a point that lies no more than one painting outside this one.
static int index_under(const lf_painting_t *painting, float x, float y)
{
    return lf_painting_index(painting, (int)(x + (float)painting->width),
                             (int)(y + (float)painting->height));
}

void lf_painting_stroke(lf_painting_t *painting, const lf_stroke_t *stroke)
{
    const float step = 0.7f; // Short enough to miss no pixel on a diagonal.
    const float dx = sinf(stroke->radians) * step;
    const float dy = -cosf(stroke->radians) * step;
    const int steps = (int)(stroke->length / step);
    for (int along = 0; along < steps; along++) {
        const float share = (float)along / (float)steps;
        const int reach = (int)(2 * share * (1 - share) * stroke->breadth / step);
        for (int aside = -reach; aside <= reach; aside++) {
            const float x = stroke->x + dx * (float)along - dy * (float)aside;
            const float y = stroke->y + dy * (float)along + dx * (float)aside;
            const float gain = (0.72f + 0.28f * share) * (aside > 0 ? 0.88f : 1);
            painting->pixels[index_under(painting, x, y)] = lf_paint_shade(stroke->paint, gain);
        }
    }
}

void lf_painting_dab(lf_painting_t *painting, float x, float y, float radius, lf_paint_t paint)
{
    const int reach = (int)radius + 1;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            const float inside = radius * radius - (float)(dx * dx + dy * dy);
            if (inside <= 0)
                continue;
            const int index = index_under(painting, x + (float)dx, y + (float)dy);
            painting->pixels[index] = paint;
            painting->relief[index] += 0.6f * sqrtf(inside);
        }
    }
}

void lf_painting_emboss(lf_painting_t *painting, float strength)
{
    const float *relief = painting->relief;
    LF_PAINTING_EACH (at, painting) {
        const float down = relief[lf_painting_index(painting, at.x, at.y + 1)] -
                           relief[lf_painting_index(painting, at.x, at.y - 1)];
        const float right = relief[lf_painting_index(painting, at.x + 1, at.y)] -
                            relief[lf_painting_index(painting, at.x - 1, at.y)];
        const float light = strength * (down + 0.5f * right);
        const float gain = 1 + LF_CLAMP(light, -0.5f, 0.3f);
        painting->pixels[at.index] = lf_paint_shade(painting->pixels[at.index], gain);
    }
}
