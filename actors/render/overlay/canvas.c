#include "render/overlay/canvas.h"

#include <stdarg.h>

#include "base/text.h"

#define ELLIPSIS "\xE2\x80\xA6"
#define CAPITAL_HEIGHT 0.73f // in font sizes

lf_status_t lf_canvas_open(lf_canvas_t *canvas, lf_error_t *error)
{
    *canvas = (lf_canvas_t){0};
    return lf_font_open(&canvas->font, error);
}

void lf_canvas_close(lf_canvas_t *canvas)
{
    lf_font_close(&canvas->font);
    LF_ARRAY_FREE(&canvas->marks);
}

void lf_canvas_begin(lf_canvas_t *canvas, int pixel_width, int pixel_height, float zoom)
{
    const float scale = lf_look_scale(pixel_width, pixel_height, zoom);
    lf_font_bake(&canvas->font, scale);
    canvas->pixel_width = pixel_width;
    canvas->pixel_height = pixel_height;
    canvas->width = (float)pixel_width / scale;
    canvas->height = (float)pixel_height / scale;
    canvas->opacity = 1;
    canvas->marks.count = 0;
}

static void add(lf_canvas_t *canvas, lf_mark_t mark)
{
    mark.top = lf_faded(mark.top, canvas->opacity);
    mark.bottom = lf_faded(mark.bottom, canvas->opacity);
    if (mark.top.a || mark.bottom.a)
        LF_ARRAY_PUSH(&canvas->marks, mark);
}

// Its edges lie between pixels, which keeps them sharp.
static lf_mark_t box(const lf_canvas_t *canvas, lf_rect_t rect, float corner, lf_rgba_t colour)
{
    const float scale = canvas->font.scale;
    const float half_width = roundf(rect.width * scale) / 2;
    const float half_height = roundf(rect.height * scale) / 2;
    return (lf_mark_t){.x = roundf(rect.x * scale) + half_width,
                       .y = roundf(rect.y * scale) + half_height,
                       .half_width = half_width,
                       .half_height = half_height,
                       .cosine = 1,
                       .corner = fminf(corner * scale, fminf(half_width, half_height)),
                       .top = colour,
                       .bottom = colour};
}

void lf_canvas_fill(lf_canvas_t *canvas, lf_rect_t rect, float corner, lf_rgba_t top,
                    lf_rgba_t bottom)
{
    lf_mark_t mark = box(canvas, rect, corner, top);
    mark.bottom = bottom;
    if (mark.half_width > 0)
        add(canvas, mark);
}

void lf_canvas_frame(lf_canvas_t *canvas, lf_rect_t rect, float corner, lf_rgba_t colour)
{
    lf_mark_t mark = box(canvas, rect, corner, colour);
    mark.stroke = fmaxf(1, floorf(canvas->font.scale));
    add(canvas, mark);
}

void lf_canvas_panel(lf_canvas_t *canvas, lf_rect_t rect, float corner)
{
    lf_canvas_fill(canvas, rect, corner, (lf_rgba_t){24, 31, 46, 208},
                   lf_faded(LF_INK_NIGHT, 0.85f));
    lf_canvas_frame(canvas, rect, corner, lf_faded(LF_INK_GOLD, 0.35f));
}

void lf_canvas_circle(lf_canvas_t *canvas, lf_point_t centre, float radius, float stroke,
                      lf_rgba_t colour)
{
    const float scale = canvas->font.scale;
    add(canvas, (lf_mark_t){centre.x * scale, centre.y * scale, radius * scale, radius * scale,
                            .cosine = 1, .corner = radius * scale, .stroke = stroke * scale,
                            .top = colour, .bottom = colour});
}

void lf_canvas_line(lf_canvas_t *canvas, lf_point_t from, lf_point_t to, float thickness,
                    lf_rgba_t colour)
{
    const float half = canvas->font.scale / 2;
    const float length = hypotf(to.x - from.x, to.y - from.y);
    if (length > 0)
        add(canvas,
            (lf_mark_t){(from.x + to.x) * half, (from.y + to.y) * half, (length + thickness) * half,
                        thickness * half, (to.x - from.x) / length, (to.y - from.y) / length,
                        .corner = thickness * half, .top = colour, .bottom = colour});
}

// In pixels. Gives where the next letter would start.
static float add_letters(lf_canvas_t *canvas, float x, float baseline, lf_pen_t pen,
                         const char *text, size_t length)
{
    for (const char *next = text; next < text + length;) {
        const stbtt_packedchar *glyph =
            lf_font_glyph(&canvas->font, pen.style, lf_utf8_next(&next));
        if (glyph->y1 > glyph->y0)
            add(canvas,
                (lf_mark_t){x + (glyph->xoff + glyph->xoff2) / 2,
                            baseline + (glyph->yoff + glyph->yoff2) / 2,
                            (glyph->xoff2 - glyph->xoff) / 2, (glyph->yoff2 - glyph->yoff) / 2,
                            .cosine = 1, .glyph = {glyph->x0, glyph->y0, glyph->x1, glyph->y1},
                            .top = pen.colour, .bottom = pen.colour});
        x += glyph->xadvance;
    }
    return x;
}

void lf_canvas_span(lf_canvas_t *canvas, float x, float y, lf_pen_t pen, const char *text,
                    size_t length)
{
    const lf_font_t *font = &canvas->font;
    float width = lf_font_width(font, pen.style, text, length);
    const char *ending = pen.max_width > 0 && width > pen.max_width ? ELLIPSIS : "";
    if (*ending) {
        length = lf_font_fit(font, pen.style, text, pen.max_width - lf_font_size(pen.style));
        width = pen.max_width;
    }
    const float left = roundf((x - width * (float)pen.alignment / LF_ALIGN_RIGHT) * font->scale);
    const float baseline = roundf((y + lf_font_size(pen.style) * CAPITAL_HEIGHT / 2) * font->scale);

    const lf_pen_t shadow = {pen.style, .colour = {0, 0, 0, (uint8_t)(pen.colour.a * 3 / 4)}};
    const float drop = fmaxf(1, floorf(font->scale));
    add_letters(canvas, left + drop, baseline + drop, shadow, text, length);
    const float end = add_letters(canvas, left, baseline, pen, text, length);
    add_letters(canvas, end, baseline, pen, ending, strlen(ending));
}

void lf_canvas_text(lf_canvas_t *canvas, float x, float y, lf_pen_t pen, const char *text)
{
    lf_canvas_span(canvas, x, y, pen, text, strlen(text));
}

void lf_canvas_print(lf_canvas_t *canvas, float x, float y, lf_pen_t pen, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lf_canvas_text(canvas, x, y, pen, text);
}
