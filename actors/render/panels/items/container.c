// The chest or corpse that is open.
#include "render/panels/items/actions.h"
#include "render/panels/items/handling.h"
#include "render/panels/items/packs.h"
#include "render/panels/request.h"

typedef struct state {
    float reach_metres; // The server notices only after a while that the player has left.
    lf_item_list_t list;
} state_t;

static void on_notice(lf_panel_context_t *context, void *state, const lf_msg_t *message)
{
    const uint32_t id = context->model->container.id;
    if (message->type == LF_MSG_VIEW_CONTENTS && id && message->view_contents.container == id) {
        ((state_t *)state)->reach_metres = lf_item_reach(context, id);
        lf_panel_show(context, "container");
    }
}

static bool on_message(lf_panel_context_t *context, void *state, const lf_message_t *message)
{
    if (lf_as_snapshot(message) && context->model->container.id)
        ((state_t *)state)->reach_metres = lf_item_reach(context, context->model->container.id);
    return false;
}

static bool is_due(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    const uint32_t id = context->model->container.id;
    if (!id || lf_item_metres_to(context, id) > state->reach_metres)
        state->reach_metres = 0;
    return state->reach_metres > 0;
}

static void on_shut(lf_panel_context_t *context, LF_UNUSED void *state)
{
    if (lf_may_request(context, "close"))
        lf_request(context, "close", NULL, 0);
}

static const char *title_of(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return lf_game_model_name(context->model, context->model->container.id);
}

// Its items, and then each pack, followed by what is in that.
static void list(const lf_panel_context_t *context, lf_item_list_t *all)
{
    const lf_pack_order_t *order = lf_packs_order(context);
    const lf_game_model_t *model = context->model;
    lf_item_list_t packs = {0};
    all->count = 0;
    lf_pack_order_list(order, model, model->container.id, false, all);
    lf_pack_order_list(order, model, model->container.id, true, &packs);
    LF_ARRAY_EACH (const lf_game_object_t *const, pack, &packs) {
        LF_ARRAY_PUSH(all, *pack);
        lf_pack_order_list(order, model, (*pack)->id, false, all);
    }
    LF_ARRAY_FREE(&packs);
}

// No more than there is room for, so that a lack of it is told once.
static void take_all(lf_panel_context_t *context, const lf_item_list_t *all)
{
    if (!lf_can_request(context))
        return;
    size_t room = lf_inventory_room(&context->model->inventory), left = 0;
    LF_ARRAY_EACH (const lf_game_object_t *const, item, all) {
        const bool is_pack = lf_inventory_takes_pack_slot(*item);
        if ((*item)->holder != context->model->container.id)
            continue;
        if (is_pack || room)
            lf_items_pick_up(context, (*item)->id);
        else
            left++;
        room -= !is_pack && room;
    }
    if (left)
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE,
                     "Your packs have no room for %zu of them.", left);
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    const lf_open_container_t *container = &context->model->container;
    const bool is_complete = lf_container_is_complete(container);
    list(context, &state->list);

    lf_ui_begin_region("contents", LF_UI_FILL, -(LF_UI_CONTROL_HEIGHT + LF_UI_GAP), true);
    if (!state->list.count)
        lf_item_say_empty(is_complete ? "It is empty." : "Looking inside\u2026");
    const lf_ui_rows_t rows = lf_ui_begin_rows(state->list.count, LF_ITEM_ROW);
    for (size_t i = rows.first; i < rows.end; i++) {
        const lf_game_object_t *item = state->list.items[i];
        lf_item_row(context, item, item->holder == container->id ? "" : "in the pack",
                    LF_INK_FAINT);
    }
    lf_ui_end_rows(&rows);
    lf_ui_end_region();
    const lf_game_object_t *dropped = lf_item_let_go(context, lf_ui_last_rect());
    if (dropped)
        lf_item_move(context, dropped, container->id, 0);

    const float half = (lf_ui_room().width - LF_UI_GAP) / 2;
    lf_ui_begin_enabled(is_complete && state->list.count);
    if (lf_ui_button("Take all", half, LF_UI_PRIMARY))
        take_all(context, &state->list);
    lf_ui_end_enabled();
    lf_ui_beside();
    lf_ui_begin_enabled(lf_container_holds(container, &context->model->objects, context->selected));
    if (lf_ui_button("Take", half, LF_UI_PLAIN))
        lf_items_pick_up(context, context->selected);
    lf_ui_end_enabled();
}

static void clear(void *state)
{
    LF_ARRAY_FREE(&((state_t *)state)->list);
}

const lf_panel_t lf_container_panel = {
    .name = "container",
    .title = "Container",
    .place = {{0, 0}, {LF_MARGIN, 140}, 250, 270},
    .least = {180, 140},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_shut = on_shut,
    .title_of = title_of,
    .on_notice = on_notice,
    .on_message = on_message,
    .clear = clear,
};
