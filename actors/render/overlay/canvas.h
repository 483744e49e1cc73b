// A flat picture in the making: a list of marks, each a letter or a box with round corners. Lines
// and discs are boxes too, so one draw call paints them all. It knows no graphics API.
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

// It needs closing even after a failure.
lf_status_t lf_canvas_open(lf_canvas_t *canvas, lf_error_t *error);
void lf_canvas_close(lf_canvas_t *canvas);

// Empties it.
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
