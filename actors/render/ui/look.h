// The measures, lettering and colours of all that lies over the world. Measures are in points from
// the window's top left corner. A point is a pixel in a window of ordinary size.
#pragma once

#include <stdbool.h>

#include "base/rgba.h"

typedef struct lf_point {
    float x, y;
} lf_point_t;

typedef struct lf_rect {
    float x, y, width, height;
} lf_rect_t;

typedef enum lf_style {
    LF_STYLE_SMALL,
    LF_STYLE_BODY,
    LF_STYLE_STRONG,
    LF_STYLE_HEADING,
    LF_STYLE_TITLE,
    LF_STYLE_COUNT,
} lf_style_t;

typedef enum lf_alignment {
    LF_ALIGN_LEFT,
    LF_ALIGN_CENTRE,
    LF_ALIGN_RIGHT,
} lf_alignment_t;

typedef struct lf_pen {
    lf_style_t style;
    lf_rgba_t colour;
    lf_alignment_t alignment;
    float max_width; // longer text ends in an ellipsis; 0 for no limit
} lf_pen_t;

#define LF_INK ((lf_rgba_t){240, 237, 228, 255})
#define LF_INK_FAINT ((lf_rgba_t){170, 178, 192, 255})
#define LF_INK_GOLD ((lf_rgba_t){240, 204, 124, 255})
#define LF_INK_RED ((lf_rgba_t){255, 132, 118, 255})
#define LF_INK_GREEN ((lf_rgba_t){132, 226, 150, 255})
#define LF_INK_BLUE ((lf_rgba_t){126, 200, 255, 255})
#define LF_INK_VIOLET ((lf_rgba_t){206, 156, 255, 255})
#define LF_INK_NIGHT ((lf_rgba_t){12, 16, 26, 255})

#define LF_MARGIN 12.0f // between panels, and round what is in them
#define LF_ROW 18.0f    // from one line of text to the next

lf_pen_t lf_pen_centred(lf_style_t style, lf_rgba_t colour);
lf_rgba_t lf_faded(lf_rgba_t colour, float opacity);
bool lf_rect_holds(lf_rect_t rect, lf_point_t point);

// Pixels a point. Points grow with the window, so dense screens need no care; `zoom` enlarges them
// more, as far as there is room: a window is at least 860 by 500 points, unless it is tiny.
float lf_look_scale(int pixel_width, int pixel_height, float zoom);
