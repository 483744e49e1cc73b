#include "render/overlay/failure.h"

#define WIDTH 560.0f
#define PADDING 28.0f
#define TEXT_WIDTH (WIDTH - 2 * PADDING)

void lf_failure_draw(lf_canvas_t *canvas, const char *reason, const char *hint)
{
    const lf_font_t *font = &canvas->font;
    float height = 130;
    for (const char *row = reason; *row; row += lf_font_wrap(font, LF_STYLE_BODY, row, TEXT_WIDTH))
        height += LF_ROW;
    const lf_rect_t box = {(canvas->width - WIDTH) / 2, (canvas->height - height) / 2, WIDTH,
                           height};
    lf_canvas_fill(canvas, (lf_rect_t){0, 0, canvas->width, canvas->height}, 0,
                   (lf_rgba_t){34, 24, 40, 255}, LF_INK_NIGHT);
    lf_canvas_panel(canvas, box, 10);

    const float x = box.x + PADDING;
    lf_canvas_text(canvas, x, box.y + 40, (lf_pen_t){LF_STYLE_TITLE, .colour = LF_INK_RED},
                   "Landfall has stopped");
    float y = box.y + 82;
    for (size_t length; *reason; reason += length) {
        length = lf_font_wrap(font, LF_STYLE_BODY, reason, TEXT_WIDTH);
        lf_canvas_span(canvas, x, y, (lf_pen_t){LF_STYLE_BODY, .colour = LF_INK}, reason, length);
        y += LF_ROW;
    }
    lf_canvas_text(canvas, x, y + LF_ROW, (lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT}, hint);
}
