#include "render/overlay/help.h"

#define HELP_COLUMN 390.0f
#define HELP_KEYS 150.0f

void lf_help_draw(lf_canvas_t *canvas, const lf_help_row_t *help, size_t count)
{
    const size_t rows = (count + 1) / 2;
    const float width = 2 * HELP_COLUMN + 2 * LF_MARGIN, height = LF_ROW * (float)rows + 100;
    const lf_rect_t box = {(canvas->width - width) / 2, (canvas->height - height) / 2, width,
                           height};
    lf_canvas_fill(canvas, box, 10, lf_faded(LF_INK_NIGHT, 0.7f), lf_faded(LF_INK_NIGHT, 0.7f));
    lf_canvas_panel(canvas, box, 10);
    lf_canvas_text(canvas, canvas->width / 2, box.y + 30,
                   lf_pen_centred(LF_STYLE_TITLE, LF_INK_GOLD), "Keys and mouse");
    for (size_t i = 0; i < count; i++) {
        const float x = box.x + LF_MARGIN + HELP_KEYS + (i < rows ? 0 : HELP_COLUMN);
        const float y = box.y + 66 + LF_ROW * (float)(i < rows ? i : i - rows);
        lf_canvas_text(canvas, x, y,
                       (lf_pen_t){LF_STYLE_STRONG, LF_INK_GOLD, LF_ALIGN_RIGHT, HELP_KEYS},
                       help[i].keys);
        lf_canvas_text(canvas, x + LF_MARGIN, y, (lf_pen_t){LF_STYLE_BODY, .colour = LF_INK},
                       help[i].effect);
    }
    lf_canvas_text(canvas, canvas->width / 2, box.y + height - 20,
                   lf_pen_centred(LF_STYLE_SMALL, LF_INK_FAINT),
                   "/help in chat lists the commands. To change keys, start from "
                   "landfall-gfx --print-settings.");
}
