#include "render/lobby/card.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "geom/vec.h"
#include "render/ui/sentence.h"

#define OPTION_ADVICE "give --dat "
#define CORNER 10.0f
#define TITLE_ROOM 104.0f

enum {
    DOTS = 8,
};

void lf_card_begin_screen(const char *name)
{
    const lf_point_t screen = lf_ui_screen();
    lf_ui_begin_window(&(lf_ui_window_t){
        .name = name,
        .place = &(lf_ui_place_t){.width = screen.x, .height = screen.y},
        .flags = LF_UI_BARE | LF_UI_PINNED | LF_UI_TAKES_KEYS | LF_UI_NO_SCROLLING});
}

lf_rect_t lf_card(lf_rect_t rect)
{
    for (int spread = 12; spread > 0; spread -= 3) {
        const float by = (float)spread;
        const lf_rgba_t shade = {0, 0, 0, 14};
        lf_ui_fill(
            (lf_rect_t){rect.x - by, rect.y - by + 4, rect.width + 2 * by, rect.height + 2 * by},
            CORNER + by, shade, shade);
    }
    lf_ui_fill(rect, CORNER, (lf_rgba_t){24, 28, 48, 232}, (lf_rgba_t){13, 16, 28, 240});
    lf_ui_frame(rect, CORNER, 1, lf_faded(LF_INK_GOLD, 0.4f));
    return (lf_rect_t){rect.x + LF_CARD_PADDING, rect.y + LF_CARD_PADDING,
                       rect.width - 2 * LF_CARD_PADDING, rect.height - 2 * LF_CARD_PADDING};
}

lf_rect_t lf_card_under_title(const char *line, float width, float height)
{
    const lf_point_t screen = lf_ui_screen();
    width = fminf(width, screen.x - 2 * LF_MARGIN);
    height = fminf(height, screen.y - TITLE_ROOM - LF_MARGIN);
    const float x = screen.x / 2, top = TITLE_ROOM + 0.42f * (screen.y - TITLE_ROOM - height);
    lf_ui_draw_banner(x, top - 66);
    lf_ui_draw_text(x, top - 24, (lf_pen_t){LF_STYLE_BODY, LF_INK, LF_ALIGN_CENTRE, screen.x},
                    line);
    return lf_card((lf_rect_t){x - width / 2, top, width, height});
}

void lf_card_begin_part(const char *id, lf_rect_t rect, bool sunken)
{
    lf_ui_move_to((lf_point_t){rect.x, rect.y});
    lf_ui_begin_region(id, fmaxf(rect.width, 1), fmaxf(rect.height, 1), sunken);
}

lf_card_entry_t lf_card_entry(const char *name, const char *detail, lf_rgba_t ink, bool is_current)
{
    const lf_ui_touch_t touch = lf_ui_row(name, detail ? LF_CARD_ENTRY : 30, is_current);
    const lf_rect_t rect = touch.rect;
    const float x = rect.x + 12, y = rect.y + rect.height / 2, room = rect.width - 18;
    if (is_current)
        lf_ui_fill((lf_rect_t){rect.x, rect.y + 5, 3, rect.height - 10}, 1, LF_INK_GOLD,
                   LF_INK_GOLD);
    lf_ui_draw_text(x, detail ? y - 8 : y, (lf_pen_t){LF_STYLE_HEADING, ink, .max_width = room},
                    name);
    if (detail)
        lf_ui_draw_text(x, y + 10, (lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .max_width = room},
                        detail);
    return (lf_card_entry_t){touch.pressed || touch.clicked || touch.reached, touch.clicked,
                             touch.double_clicked ||
                                 (touch.clicked && lf_ui_key_pressed(LF_UI_KEY_ENTER))};
}

bool lf_card_default_is_taken(void)
{
    return lf_ui_key_pressed(LF_UI_KEY_ENTER) && !lf_ui_shows_mark();
}

void lf_card_begin_dialog(const char *name, const char *title, float width, float height)
{
    lf_ui_begin_window(&(lf_ui_window_t){
        .name = name,
        .title = title,
        .place = &(lf_ui_place_t){.anchor = {0.5f, 0.5f}, .width = width, .height = height},
        .flags = LF_UI_MODAL | LF_UI_PINNED});
}

void lf_card_busy(double seconds, const char *words)
{
    lf_ui_space(18, 15);
    const lf_rect_t rect = lf_ui_last_rect();
    for (int i = 0; i < DOTS; i++) {
        const float share = (float)i / DOTS, age = (float)fmod(seconds + 1 - share, 1);
        lf_ui_circle((lf_point_t){rect.x + 8 + 6 * sinf(2 * LF_PI * share),
                                  rect.y + 8 - 6 * cosf(2 * LF_PI * share)},
                     1.6f, 0, lf_faded(LF_INK_GOLD, 1 - 0.85f * age));
    }
    lf_ui_beside();
    lf_ui_text(LF_PEN(BODY, LF_INK), words);
}

lf_error_t lf_card_sentence(const char *reason)
{
    lf_error_t sentence;
    char *valid = lf_text_valid(reason), *words = lf_sentence(valid);
    const char *advice = strstr(words, OPTION_ADVICE);
    if (advice)
        lf_error_set(&sentence, "%.*schoose %s", (int)(advice - words), words,
                     advice + strlen(OPTION_ADVICE));
    else
        lf_error_set(&sentence, "%s", words);
    free(words);
    free(valid);
    return sentence;
}

lf_card_answer_t lf_card_end_keep_dialog(const char *red_label, bool is_new)
{
    lf_ui_space(0, 4);
    if (is_new)
        lf_ui_focus_next();
    const bool keeps =
        lf_ui_button("Keep", LF_CARD_BUTTON, LF_UI_PLAIN) || lf_ui_key_pressed(LF_UI_KEY_ESCAPE);
    lf_ui_beside_right(LF_CARD_BUTTON);
    const bool destroys = lf_ui_button(red_label, LF_CARD_BUTTON, LF_UI_DANGER);
    lf_ui_end_window();
    return destroys ? LF_CARD_DESTROY : keeps ? LF_CARD_KEEP : LF_CARD_UNANSWERED;
}
