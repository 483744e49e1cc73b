#include "render/panels/items/count.h"

#include "render/panels/items/look.h"
#include "render/panels/request.h"

typedef struct state {
    lf_item_request_t request;
    int count, most;
    bool is_new;
} state_t;

extern const lf_panel_t lf_count_panel;

void lf_item_request_send(lf_panel_context_t *context, lf_item_request_t request, uint32_t count)
{
    Lf__VerbArgument arguments[3] = {LF_ARGUMENT_ID(request.item)};
    size_t used = 1;
    if (request.target)
        arguments[used++] = LF_ARGUMENT_ID(request.target);
    if (count)
        arguments[used++] = LF_ARGUMENT_NUMBER(count);
    lf_request(context, request.verb, arguments, used);
}

void lf_item_request_ask_count(lf_panel_context_t *context, lf_item_request_t request,
                               uint32_t most)
{
    if (!lf_can_request(context))
        return;
    const int limit = (int)LF_MIN(most, INT32_MAX);
    *(state_t *)lf_panel_state(context, &lf_count_panel) =
        (state_t){request, limit / 2 + limit % 2, limit, true};
    lf_panel_show(context, "count");
}

static bool is_due(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    if (!lf_item_find(context, state->request.item))
        state->request.item = 0;
    return state->request.item;
}

static void on_shut(LF_UNUSED lf_panel_context_t *context, void *state)
{
    ((state_t *)state)->request.item = 0;
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    const lf_game_object_t *item = lf_item_find(context, state->request.item);
    const lf_rect_t row = lf_ui_area(item->name, LF_UI_FILL, LF_ITEM_ROW + 4).rect;
    lf_item_tooltip(context, item);
    lf_item_draw_row(context, row, item, "", LF_INK);

    if (state->is_new)
        lf_ui_focus_next();
    state->is_new = false;
    lf_ui_count_field("Count", 70, &state->count, 1, state->most);
    lf_ui_beside();
    lf_ui_count_slider("Share", LF_UI_FILL, &state->count, 1, state->most);

    const float half = (lf_ui_room().width - LF_UI_GAP) / 2;
    const bool agreed = lf_ui_button(state->request.word, half, LF_UI_PRIMARY) ||
                        lf_ui_key_pressed(LF_UI_KEY_ENTER);
    lf_ui_beside();
    const bool refused =
        lf_ui_button("Cancel", half, LF_UI_PLAIN) || lf_ui_key_pressed(LF_UI_KEY_ESCAPE);
    if (agreed && !refused)
        lf_item_request_send(context, state->request, (uint32_t)state->count);
    if (agreed || refused)
        lf_panel_shut(context, "count");
}

const lf_panel_t lf_count_panel = {
    .name = "count",
    .title = "How many?",
    .place = {{0.5f, 0.4f}, .width = 270},
    .flags = LF_UI_MODAL,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_shut = on_shut,
};
