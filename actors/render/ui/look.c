#include "render/ui/look.h"

#include <math.h>

#include "base/macros.h"

// A window between these sizes has a pixel a point.
#define LEAST_WIDTH 860.0f
#define LEAST_HEIGHT 500.0f
#define MOST_HEIGHT 760.0f

#define MIN_SCALE 0.5f
#define MAX_SCALE 6.0f
#define SCALE_STEP 0.125f // so that resizing seldom redraws the font

lf_pen_t lf_pen_centred(lf_style_t style, lf_rgba_t colour)
{
    return (lf_pen_t){style, colour, .alignment = LF_ALIGN_CENTRE};
}

lf_rgba_t lf_faded(lf_rgba_t colour, float opacity)
{
    colour.a = (uint8_t)(colour.a * LF_CLAMP(opacity, 0, 1));
    return colour;
}

bool lf_rect_holds(lf_rect_t rect, lf_point_t point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

float lf_look_scale(int pixel_width, int pixel_height, float zoom)
{
    const float width = (float)pixel_width, height = (float)pixel_height;
    const float wanted = zoom * fmaxf(1, height / MOST_HEIGHT);
    const float fitting = fminf(wanted, fminf(width / LEAST_WIDTH, height / LEAST_HEIGHT));
    return LF_CLAMP(SCALE_STEP * floorf(fitting / SCALE_STEP), MIN_SCALE, MAX_SCALE);
}
