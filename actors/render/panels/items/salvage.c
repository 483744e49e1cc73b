// Choosing what to salvage. Using an Ust opens it.
#include "model/item_names.h"
#include "model/pack_order.h"
#include "render/panels/items/actions.h"
#include "render/panels/items/handling.h"
#include "render/panels/request.h"

typedef struct state {
    LF_ARRAY(uint32_t) chosen;
    lf_item_list_t list;
} state_t;

static bool is_salvageable(const lf_game_object_t *item)
{
    return item && item->material && item->workmanship > 0 && !item->location;
}

static size_t index_of(const state_t *state, uint32_t id)
{
    size_t index = 0;
    while (index < state->chosen.count && state->chosen.items[index] != id)
        index++;
    return index;
}

static void choose(state_t *state, uint32_t id, bool is_chosen)
{
    const size_t index = index_of(state, id);
    if (index < state->chosen.count && !is_chosen)
        LF_ARRAY_REMOVE(&state->chosen, index, 1);
    else if (index == state->chosen.count && is_chosen && index < LF_MAX_LISTED_ITEMS)
        LF_ARRAY_PUSH(&state->chosen, id);
}

static int by_material(const void *a, const void *b)
{
    const lf_game_object_t *first = *(const lf_game_object_t *const *)a,
                           *second = *(const lf_game_object_t *const *)b;
    if (first->material != second->material)
        return first->material - second->material;
    return (first->id > second->id) - (first->id < second->id);
}

static void list(const lf_inventory_t *inventory, state_t *state)
{
    state->list.count = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (is_salvageable(lf_inventory_find(inventory, item->id)))
            LF_ARRAY_PUSH(&state->list, item);
    }
    if (state->list.count)
        qsort(state->list.items, state->list.count, sizeof *state->list.items, by_material);
    for (size_t i = state->chosen.count; i-- > 0;) {
        if (!is_salvageable(lf_inventory_find(inventory, state->chosen.items[i])))
            LF_ARRAY_REMOVE(&state->chosen, i, 1);
    }
}

static void draw_row(lf_panel_context_t *context, state_t *state, const lf_game_object_t *item)
{
    const bool is_chosen = index_of(state, item->id) < state->chosen.count;
    const char *material = lf_material_name(item->material);
    char note[64];
    snprintf(note, sizeof note, "%s %.3g", material ? material : "", (double)item->workmanship);
    lf_ui_push_id(item->id);
    const lf_ui_touch_t touch = lf_ui_row(item->name, LF_ITEM_ROW, is_chosen);
    lf_ui_pop_id();
    lf_item_draw_row(context, touch.rect, item, note, is_chosen ? LF_INK_GOLD : LF_INK_FAINT);
    lf_item_tooltip(context, item);
    if (touch.pressed)
        choose(state, item->id, !is_chosen);
    if (touch.right_clicked)
        lf_items_examine(context, item->id);
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    list(&context->model->inventory, state);
    lf_ui_text((lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT},
               "Click what is to be broken up for its material.");
    lf_ui_begin_region("items", LF_UI_FILL, -(LF_UI_CONTROL_HEIGHT + LF_UI_GAP), true);
    if (!state->list.count)
        lf_item_say_empty("Your packs hold nothing that can be salvaged.");
    const lf_ui_rows_t rows = lf_ui_begin_rows(state->list.count, LF_ITEM_ROW);
    for (size_t i = rows.first; i < rows.end; i++)
        draw_row(context, state, state->list.items[i]);
    lf_ui_end_rows(&rows);
    lf_ui_end_region();
    const lf_game_object_t *dragged = lf_item_dragged(context);
    if (is_salvageable(dragged) && lf_item_let_go(context, lf_ui_last_rect()))
        choose(state, dragged->id, true);

    char label[48];
    snprintf(label, sizeof label, "Salvage %zu", state->chosen.count);
    lf_ui_begin_enabled(state->chosen.count);
    if (lf_ui_button(label, LF_UI_FILL, LF_UI_PRIMARY))
        LF_REQUEST(context, "salvage", {.n_ids = state->chosen.count, .ids = state->chosen.items});
    lf_ui_end_enabled();
}

static void clear(void *opaque)
{
    state_t *state = opaque;
    LF_ARRAY_FREE(&state->chosen);
    LF_ARRAY_FREE(&state->list);
}

static void on_shut(LF_UNUSED lf_panel_context_t *context, void *state)
{
    clear(state);
}

const lf_panel_t lf_salvage_panel = {
    .name = "salvage",
    .title = "Salvage",
    .place = {{0, 0}, {LF_MARGIN, 140}, 278, 270},
    .least = {220, 160},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(state_t),
    .draw = draw,
    .on_shut = on_shut,
    .clear = clear,
};
