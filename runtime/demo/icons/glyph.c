#include "demo/icons/glyph.h"

#define BEVEL 2.2f // pixels

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

// To the segment between the first two points of `ends`. `along` runs from 0 to 1 on it.
static float to_segment(const float ends[4], float x, float y, float *along)
{
    const float dx = ends[2] - ends[0], dy = ends[3] - ends[1];
    *along = lf_saturate(((x - ends[0]) * dx + (y - ends[1]) * dy) / (dx * dx + dy * dy));
    return length(x - ends[0] - dx * *along, y - ends[1] - dy * *along);
}

static float to_polygon(const lf_glyph_shape_t *shape, float x, float y)
{
    float nearest = INFINITY, along;
    bool inside = false;
    for (int i = 0, last = shape->count - 2; i < shape->count; last = i, i += 2) {
        const float edge[] = {shape->at[last], shape->at[last + 1], shape->at[i], shape->at[i + 1]};
        const float distance = to_segment(edge, x, y, &along);
        nearest = distance < nearest ? distance : nearest;
        if ((edge[1] > y) != (edge[3] > y) &&
            x < edge[0] + (edge[2] - edge[0]) * (y - edge[1]) / (edge[3] - edge[1]))
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

// Negative inside the shape.
static float distance_to(const lf_glyph_shape_t *shape, float x, float y)
{
    const float *at = shape->at;
    if (shape->form == LF_FORM_POLYGON)
        return to_polygon(shape, x, y);
    if (shape->form == LF_FORM_LINE) {
        float along;
        const float distance = to_segment(at, x, y, &along);
        return distance - lf_blend(at[4], at[5], along);
    }
    const float oval = (length((x - at[0]) / at[2], (y - at[1]) / at[3]) - 1) * fminf(at[2], at[3]);
    return shape->form == LF_FORM_RING ? fabsf(oval) - at[4] : oval;
}

static lf_paint_t colour_of(uint32_t rgb, uint32_t tint)
{
    if (rgb == LF_TINT_DARK)
        return lf_paint_shade(lf_paint(tint), 0.58f);
    if (rgb == LF_TINT_LIGHT)
        return lf_paint_between(tint, 0xFFFFF0, 0.55f);
    return lf_paint(rgb == LF_TINT ? tint : rgb);
}

static lf_paint_t over(lf_paint_t below, lf_paint_t above)
{
    const float alpha = above.alpha + below.alpha * (1 - above.alpha);
    return lf_paint_fade(lf_paint_mix(below, above, above.alpha / alpha), alpha);
}

static lf_paint_t lit(const lf_glyph_shape_t *shape, lf_paint_t colour, float x, float y,
                      float distance)
{
    const float step = 0.4f;
    const float facing = (distance_to(shape, x - step, y - step) - distance) / (step * 1.42f);
    const float slope = facing * lf_saturate(1 + distance / BEVEL);
    colour = lf_paint_shade(colour, 1.12f - 0.008f * (x * 0.4f + y));
    return slope > 0 ? lf_paint_mix(colour, lf_paint(0xFFFAEB), 0.55f * slope)
                     : lf_paint_shade(colour, 1 + 0.55f * slope);
}

void lf_glyph_paint(const lf_glyph_t *glyph, uint32_t tint, float scale,
                    lf_paint_t pixels[LF_GLYPH_PIXELS])
{
    const float middle = LF_GLYPH_SIDE / 2.0f;
    for (int k = 0; k < LF_GLYPH_MAX_SHAPES && glyph->shapes[k].form; k++) {
        const lf_glyph_shape_t *shape = &glyph->shapes[k];
        const lf_paint_t colour = colour_of(shape->rgb, tint);
        for (int row = 0; row < LF_GLYPH_SIDE; row++) {
            for (int column = 0; column < LF_GLYPH_SIDE; column++) {
                const float x = middle + ((float)column + 0.5f - middle) / scale;
                const float y = middle + ((float)row + 0.5f - middle) / scale;
                const float distance = distance_to(shape, x, y);
                const float cover = lf_saturate(0.5f - distance * scale);
                lf_paint_t *pixel = &pixels[row * LF_GLYPH_SIDE + column];
                if (cover > 0)
                    *pixel = over(*pixel, lf_paint_fade(lit(shape, colour, x, y, distance), cover));
            }
        }
    }
}
