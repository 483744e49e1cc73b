#include "render/overlay/character_list.h"

#define CHOICE_WIDTH 320.0f
#define CHOICE_HEIGHT 32.0f

enum {
    CHOICES_A_PAGE = 11
};

void lf_character_list_clear(lf_character_list_t *list)
{
    LF_ARRAY_EACH (char *, name, &list->names)
        free(*name);
    LF_ARRAY_FREE(&list->names);
    list->current = 0;
}

void lf_character_list_add(lf_character_list_t *list, const char *name)
{
    if (list->names.count < LF_OVERLAY_MAX_CHOICES)
        LF_ARRAY_PUSH(&list->names, lf_strdup(name));
}

void lf_character_list_fill(lf_character_list_t *list, const Lf__CharacterOffer *offer)
{
    lf_character_list_clear(list);
    for (size_t i = 0; i < offer->n_names; i++)
        lf_character_list_add(list, offer->names[i]);
}

static size_t first_on_page(const lf_character_list_t *list)
{
    return list->current / CHOICES_A_PAGE * CHOICES_A_PAGE;
}

static size_t count_on_page(const lf_character_list_t *list)
{
    return LF_MIN(list->names.count - first_on_page(list), CHOICES_A_PAGE);
}

static lf_rect_t choice_rect(const lf_character_list_t *list, const lf_canvas_t *canvas, size_t row)
{
    const float rows = (float)LF_MIN(list->names.count, CHOICES_A_PAGE);
    return (lf_rect_t){(canvas->width - CHOICE_WIDTH) / 2,
                       canvas->height / 2 + CHOICE_HEIGHT * ((float)row - rows / 2), CHOICE_WIDTH,
                       CHOICE_HEIGHT - 4};
}

bool lf_character_list_point(lf_character_list_t *list, const lf_canvas_t *canvas, lf_point_t mouse)
{
    for (size_t row = 0; row < count_on_page(list); row++) {
        if (lf_rect_holds(choice_rect(list, canvas, row), mouse)) {
            list->current = first_on_page(list) + row;
            return true;
        }
    }
    return false;
}

void lf_character_list_draw(const lf_character_list_t *list, lf_canvas_t *canvas)
{
    const float x = canvas->width / 2;
    const size_t count = count_on_page(list), first = first_on_page(list);
    lf_canvas_text(canvas, x, choice_rect(list, canvas, 0).y - 36,
                   lf_pen_centred(LF_STYLE_TITLE, LF_INK_GOLD), "Choose a character");
    for (size_t row = 0; row < count; row++) {
        const lf_rect_t rect = choice_rect(list, canvas, row);
        const bool reached = first + row == list->current;
        lf_canvas_panel(canvas, rect, 6);
        if (reached) {
            lf_canvas_fill(canvas, rect, 6, lf_faded(LF_INK_GOLD, 0.3f),
                           lf_faded(LF_INK_GOLD, 0.12f));
            lf_canvas_frame(canvas, rect, 6, LF_INK_GOLD);
        }
        lf_canvas_text(canvas, x, rect.y + rect.height / 2,
                       (lf_pen_t){LF_STYLE_BODY, reached ? LF_INK : LF_INK_FAINT, LF_ALIGN_CENTRE,
                                  CHOICE_WIDTH - 2 * LF_MARGIN},
                       list->names.items[first + row]);
    }
    lf_canvas_print(canvas, x, choice_rect(list, canvas, count).y + LF_ROW,
                    lf_pen_centred(LF_STYLE_SMALL, LF_INK_FAINT),
                    "Click one of the %zu, or use Up, Down and Enter", list->names.count);
}
