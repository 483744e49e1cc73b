#include "render/panels/bars.h"

#include <stdio.h>

static void draw_note(float x, float y, lf_alignment_t alignment, lf_rgba_t colour,
                      const char *text)
{
    const float width = lf_ui_text_width(LF_STYLE_SMALL, text, strlen(text)) + 4;
    const float left = alignment == LF_ALIGN_LEFT ? x : x - width;
    const lf_rgba_t ground = lf_faded(LF_INK_NIGHT, 0.7f);
    lf_ui_fill((lf_rect_t){left, y, width, 12}, 3, ground, ground);
    lf_ui_draw_text(left + 2, y + 6, (lf_pen_t){LF_STYLE_SMALL, .colour = colour}, text);
}

lf_ui_touch_t lf_bar_slot(const lf_bar_slot_t *slot, float side)
{
    const lf_ui_touch_t touch = lf_ui_area(slot->label, side, side);
    const lf_rect_t rect = touch.rect;
    lf_ui_fill(rect, 3, (lf_rgba_t){0, 0, 0, 150}, (lf_rgba_t){30, 38, 56, 150});
    lf_ui_draw_icon(rect, slot->icon, slot->is_faded ? 0.35f : 1);
    if (slot->name && slot->icon.left == slot->icon.right)
        lf_ui_draw_span(rect.x + side / 2, rect.y + 0.62f * side,
                        lf_pen_centred(LF_STYLE_SMALL, slot->is_faded ? LF_INK_FAINT : LF_INK),
                        slot->name,
                        lf_ui_text_fit(LF_STYLE_SMALL, slot->name, strlen(slot->name), side - 3));
    const float glow = slot->is_chosen ? 1 : touch.hovered ? 0.6f : 0.16f;
    lf_ui_frame(rect, 3, slot->is_chosen ? 2 : 1, lf_faded(LF_INK_GOLD, glow));

    char text[16];
    if (slot->key) {
        snprintf(text, sizeof text, "%d", slot->key);
        draw_note(rect.x + 1, rect.y + 1, LF_ALIGN_LEFT,
                  slot->name ? LF_INK_GOLD : lf_faded(LF_INK_FAINT, 0.7f), text);
    }
    if (slot->count > 1) {
        snprintf(text, sizeof text, slot->count < 1000 ? "%u" : "%uk",
                 slot->count < 1000 ? slot->count : slot->count / 1000);
        draw_note(rect.x + side - 1, rect.y + side - 13, LF_ALIGN_RIGHT, LF_INK, text);
    }
    return touch;
}
