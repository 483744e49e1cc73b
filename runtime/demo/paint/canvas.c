#include "demo/paint/canvas.h"

#include "base/assert.h"

lf_canvas_t lf_canvas_make(int width, int height, uint32_t seed)
{
    LF_ASSERT((width & (width - 1)) == 0 && (height & (height - 1)) == 0);
    lf_canvas_t canvas = {.width = width, .height = height, .random = {seed}};
    canvas.pixels = LF_ARENA_NEW(&canvas.arena, lf_paint_t, width * height);
    canvas.relief = LF_ARENA_NEW(&canvas.arena, float, canvas.width *canvas.height);
    return canvas;
}

void lf_canvas_free(lf_canvas_t *canvas)
{
    lf_arena_free(&canvas->arena);
}

// The pixel under a point that lies no more than one canvas outside this one.
static int index_under(const lf_canvas_t *canvas, float x, float y)
{
    return lf_canvas_index(canvas, (int)(x + (float)canvas->width),
                           (int)(y + (float)canvas->height));
}

void lf_canvas_stroke(lf_canvas_t *canvas, const lf_stroke_t *stroke)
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
            canvas->pixels[index_under(canvas, x, y)] = lf_paint_shade(stroke->paint, gain);
        }
    }
}

void lf_canvas_dab(lf_canvas_t *canvas, float x, float y, float radius, lf_paint_t paint)
{
    const int reach = (int)radius + 1;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            const float inside = radius * radius - (float)(dx * dx + dy * dy);
            if (inside <= 0)
                continue;
            const int index = index_under(canvas, x + (float)dx, y + (float)dy);
            canvas->pixels[index] = paint;
            canvas->relief[index] += 0.6f * sqrtf(inside);
        }
    }
}

void lf_canvas_emboss(lf_canvas_t *canvas, float strength)
{
    const float *relief = canvas->relief;
    LF_CANVAS_EACH (at, canvas) {
        const float down = relief[lf_canvas_index(canvas, at.x, at.y + 1)] -
                           relief[lf_canvas_index(canvas, at.x, at.y - 1)];
        const float right = relief[lf_canvas_index(canvas, at.x + 1, at.y)] -
                            relief[lf_canvas_index(canvas, at.x - 1, at.y)];
        const float light = strength * (down + 0.5f * right);
        const float gain = 1 + LF_CLAMP(light, -0.5f, 0.3f);
        canvas->pixels[at.index] = lf_paint_shade(canvas->pixels[at.index], gain);
    }
}
