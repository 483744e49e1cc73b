// A flat picture in the making: a list of marks, each a letter or a box with round corners. Lines
// and discs are boxes too, so one draw call paints them all. It knows no graphics API.
//
// Measures are in points from the top left corner. A point is a pixel in a window of ordinary size.
#pragma once

#include "base/array.h"
#include "dat/image.h"
#include "render/overlay/font.h"

// In pixels, as the shader reads it.
typedef struct lf_mark {
    float x, y, half_width, half_height;
    float cosine, sine;   // of its turn
    float corner, stroke; // a stroke of 0 fills it
    uint16_t glyph[4];    // left, top, right and bottom in the atlas; all 0 for a box
    lf_rgba_t top, bottom;
} lf_mark_t;

typedef struct lf_canvas {
    lf_font_t font;
    int pixel_width, pixel_height;
    float width, height;
    float opacity; // of the marks that follow
    LF_ARRAY(lf_mark_t) marks;
} lf_canvas_t;

typedef struct lf_point {
    float x, y;
} lf_point_t;

typedef struct lf_rect {
    float x, y, width, height;
} lf_rect_t;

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

static inline lf_pen_t lf_pen_centred(lf_style_t style, lf_rgba_t colour)
{
    return (lf_pen_t){style, colour, .alignment = LF_ALIGN_CENTRE};
}

// The overlay's colours.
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

static inline lf_rgba_t lf_faded(lf_rgba_t colour, float opacity)
{
    colour.a = (uint8_t)(colour.a * LF_CLAMP(opacity, 0, 1));
    return colour;
}

static inline bool lf_rect_holds(lf_rect_t rect, lf_point_t point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

// It needs closing even after a failure.
lf_status_t lf_canvas_open(lf_canvas_t *canvas, lf_error_t *error);
void lf_canvas_close(lf_canvas_t *canvas);

// Empties it. Points grow with the window, so dense screens need no care; `zoom` enlarges them
// more.
void lf_canvas_begin(lf_canvas_t *canvas, int pixel_width, int pixel_height, float zoom);

// Shaded from top to bottom.
void lf_canvas_fill(lf_canvas_t *canvas, lf_rect_t rect, float corner, lf_rgba_t top,
                    lf_rgba_t bottom);
void lf_canvas_frame(lf_canvas_t *canvas, lf_rect_t rect, float corner, lf_rgba_t colour);

// A dark ground with a fine border, for text to stand on.
void lf_canvas_panel(lf_canvas_t *canvas, lf_rect_t rect, float corner);

// A stroke of 0 fills it.
void lf_canvas_circle(lf_canvas_t *canvas, lf_point_t centre, float radius, float stroke,
                      lf_rgba_t colour);
void lf_canvas_line(lf_canvas_t *canvas, lf_point_t from, lf_point_t to, float thickness,
                    lf_rgba_t colour);

// One line, with a shadow. `y` is the middle of its capitals.
void lf_canvas_text(lf_canvas_t *canvas, float x, float y, lf_pen_t pen, const char *text);
void lf_canvas_span(lf_canvas_t *canvas, float x, float y, lf_pen_t pen, const char *text,
                    size_t length);
void lf_canvas_print(lf_canvas_t *canvas, float x, float y, lf_pen_t pen, const char *format, ...)
    LF_PRINTF(5, 6);
