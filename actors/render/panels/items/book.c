// The book, note or sign that the server has shown last, a page at a time.
#include "render/panels/items/look.h"

#define INK_BROWN ((lf_rgba_t){238, 224, 192, 255})

typedef struct state {
    uint32_t id; // 0 while it is shut
    size_t page;
    float reach_metres; // infinite for one that is carried
} state_t;

static void on_notice(lf_panel_context_t *context, void *opaque, const lf_msg_t *message)
{
    state_t *state = opaque;
    if (message->type != LF_MSG_BOOK)
        return;
    const uint32_t id = context->model->book.id;
    *state = (state_t){id, id == state->id ? state->page : 0, lf_item_reach(context, id)};
    lf_panel_show(context, "book");
}

static bool is_due(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    const float metres = lf_item_metres_to(context, state->id);
    if (state->id != context->model->book.id || !lf_game_model_find(context->model, state->id) ||
        (isfinite(metres) && metres > state->reach_metres))
        state->id = 0;
    return state->id;
}

static void on_shut(LF_UNUSED lf_panel_context_t *context, void *state)
{
    ((state_t *)state)->id = 0;
}

static const char *title_of(lf_panel_context_t *context, void *state)
{
    return lf_game_model_name(context->model, ((state_t *)state)->id);
}

static void draw_page(const lf_book_page_t *page)
{
    if (!page->text || !*page->text)
        lf_item_say_empty(page->text ? "This page is blank." : "Turning the page\u2026");
    else
        lf_ui_text((lf_pen_t){LF_STYLE_BODY, .colour = INK_BROWN}, page->text);
    if (page->author[strspn(page->author, " ")])
        lf_ui_print((lf_pen_t){LF_STYLE_BODY, LF_INK_GOLD, .alignment = LF_ALIGN_RIGHT},
                    "\u2014 %s", page->author);
}

static void draw_turning(state_t *state, size_t count)
{
    const float width = 70;
    lf_ui_begin_enabled(state->page > 0);
    state->page -= lf_ui_button("Previous", width, LF_UI_PLAIN);
    lf_ui_end_enabled();
    lf_ui_beside();
    lf_ui_align_text();
    lf_ui_print((lf_pen_t){LF_STYLE_BODY, .colour = LF_INK_FAINT}, "Page %zu of %zu",
                state->page + 1, count);
    lf_ui_beside_right(width);
    lf_ui_begin_enabled(state->page + 1 < count);
    state->page += lf_ui_button("Next", width, LF_UI_PLAIN);
    lf_ui_end_enabled();
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    const lf_book_t *book = &context->model->book;
    const size_t count = book->pages.count;
    state->page = LF_MIN(state->page, count ? count - 1 : 0);
    lf_ui_push_id((uint32_t)state->page);
    lf_ui_begin_region("page", LF_UI_FILL, count > 1 ? -(LF_UI_CONTROL_HEIGHT + LF_UI_GAP) : 0,
                       true);
    if (!state->page && *book->inscription) {
        lf_ui_text((lf_pen_t){LF_STYLE_STRONG, .colour = LF_INK_GOLD}, book->inscription);
        lf_ui_rule();
    }
    if (count)
        draw_page(&book->pages.items[state->page]);
    else
        lf_item_say_empty("Nothing is written in it.");
    lf_ui_end_region();
    lf_ui_pop_id();
    if (count > 1)
        draw_turning(state, count);
}

const lf_panel_t lf_book_panel = {
    .name = "book",
    .title = "Book",
    .place = {{0, 0}, {LF_MARGIN, 140}, 320, 260},
    .least = {260, 140},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_shut = on_shut,
    .title_of = title_of,
    .on_notice = on_notice,
};
