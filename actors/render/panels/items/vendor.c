// A vendor's stock, and what it would pay for the player's items.
#include "base/text.h"
#include "game/price.h"
#include "render/panels/items/actions.h"
#include "render/panels/items/handling.h"
#include "render/panels/items/packs.h"

#define FOOT_HEIGHT (LF_UI_CONTROL_HEIGHT + LF_ROW + 2 * LF_UI_GAP)

enum {
    BUY,
    SELL,
    MOST_BOUGHT = 1000000, // as the pilot allows
};

typedef struct state {
    float reach_metres; // 0 once it is shut: the server has no word for that
    int tab;
    uint32_t counted; // the item that `count` is of
    int count;
    lf_item_list_t list;
} state_t;

// The same message follows each purchase and sale.
static void on_notice(lf_panel_context_t *context, void *opaque, const lf_msg_t *message)
{
    state_t *state = opaque;
    if (message->type != LF_MSG_VENDOR_INFO ||
        message->vendor_info.vendor != context->model->shop.vendor)
        return;
    if (state->reach_metres <= 0)
        state->tab = BUY;
    state->reach_metres = lf_item_reach(context, context->model->shop.vendor);
    lf_panel_show(context, "vendor");
}

static bool on_message(lf_panel_context_t *context, void *state, const lf_message_t *message)
{
    if (lf_as_snapshot(message) && context->model->shop.vendor)
        ((state_t *)state)->reach_metres =
            lf_item_least_reach(context, context->model->shop.vendor);
    return false;
}

static bool is_due(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    if (!(lf_item_metres_to(context, context->model->shop.vendor) < state->reach_metres))
        state->reach_metres = 0;
    return state->reach_metres > 0;
}

static void on_shut(LF_UNUSED lf_panel_context_t *context, void *state)
{
    ((state_t *)state)->reach_metres = 0;
}

static const char *title_of(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return lf_game_model_name(context->model, context->model->shop.vendor);
}

// ---- The lists

static bool is_saleable(const lf_game_model_t *model, const lf_game_object_t *item)
{
    return item->value && item->class_id != LF_PYREAL_CLASS && lf_shop_worth(&model->shop, item, 1);
}

// In the order of the packs. What is worn is not offered.
static void list_saleable(const lf_panel_context_t *context, lf_item_list_t *list)
{
    const lf_game_model_t *model = context->model;
    const lf_pack_order_t *order = lf_packs_order(context);
    lf_item_list_t packs = {0};
    list->count = 0;
    lf_pack_order_list(order, model, model->objects.player_id, false, list);
    lf_pack_order_list(order, model, model->objects.player_id, true, &packs);
    LF_ARRAY_EACH (const lf_game_object_t *const, pack, &packs) {
        const size_t before = list->count;
        lf_pack_order_list(order, model, (*pack)->id, false, list);
        if (list->count == before)
            LF_ARRAY_PUSH(list, *pack);
    }
    LF_ARRAY_FREE(&packs);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (is_saleable(model, list->items[i]))
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

static void draw_stock(lf_panel_context_t *context, uint64_t money)
{
    const lf_shop_t *shop = &context->model->shop;
    if (!shop->stock.count)
        lf_item_say_empty("Nothing is for sale.");
    const lf_ui_rows_t rows = lf_ui_begin_rows(shop->stock.count, LF_ITEM_ROW);
    for (size_t i = rows.first; i < rows.end; i++) {
        const lf_ware_t *ware = &shop->stock.items[i];
        const uint64_t price = lf_shop_price(shop, ware, 1);
        lf_item_row(context, &ware->item, lf_grouped((int64_t)price).text,
                    price <= money ? LF_INK_GOLD : LF_INK_RED);
    }
    lf_ui_end_rows(&rows);
}

static void draw_saleable(lf_panel_context_t *context, state_t *state)
{
    list_saleable(context, &state->list);
    if (!state->list.count)
        lf_item_say_empty("Your packs hold nothing that is wanted here.");
    const lf_ui_rows_t rows = lf_ui_begin_rows(state->list.count, LF_ITEM_ROW);
    for (size_t i = rows.first; i < rows.end; i++) {
        const lf_game_object_t *item = state->list.items[i];
        const uint32_t worth =
            lf_shop_worth(&context->model->shop, item, lf_game_object_count(item));
        lf_ui_push_id(item->id);
        const lf_ui_touch_t touch =
            lf_ui_row(item->name, LF_ITEM_ROW, item->id == context->selected);
        lf_ui_pop_id();
        lf_item_draw_row(context, touch.rect, item, lf_grouped(worth).text, LF_INK_GREEN);
        lf_item_tooltip(context, item);
        if (touch.pressed)
            context->selected = item->id;
        if (touch.right_clicked)
            lf_items_examine(context, item->id);
        if (touch.double_clicked)
            lf_item_hand_over(context, (lf_item_request_t){"sell", "Sell", item->id, 0});
    }
    lf_ui_end_rows(&rows);
}

// ---- The deal

static void draw_deal(lf_panel_context_t *context, state_t *state, uint64_t money)
{
    const lf_shop_t *shop = &context->model->shop;
    const bool buys = state->tab == BUY;
    const lf_ware_t *ware = buys ? lf_shop_find(shop, context->selected) : NULL;
    const lf_game_object_t *own =
        buys ? NULL : lf_inventory_find(&context->model->inventory, context->selected);
    if (own && !is_saleable(context->model, own))
        own = NULL;
    uint32_t most = own ? lf_game_object_count(own) : 1;
    if (ware)
        most = ware->supply ? ware->supply : MOST_BOUGHT;
    most = LF_MIN(most, MOST_BOUGHT);
    const uint32_t id = ware || own ? context->selected : 0;
    if (state->counted != id)
        state->count = buys ? 1 : (int)most;
    state->counted = id;
    state->count = LF_CLAMP(state->count, 1, (int)most);

    lf_ui_begin_enabled(id);
    lf_ui_count_field("Count", 84, &state->count, 1, (int)most);
    const uint32_t count = (uint32_t)state->count;
    uint64_t price = own ? lf_shop_worth(shop, own, count) : 0;
    if (ware)
        price = lf_shop_price(shop, ware, count);
    const lf_item_request_t request = {buys ? "buy" : "sell", buys ? "Buy" : "Sell", id, 0};
    char label[64];
    snprintf(label, sizeof label, "%s for %s", request.word,
             id ? lf_grouped((int64_t)price).text : "\u2026");
    lf_ui_beside();
    lf_ui_begin_enabled(!buys || price <= money);
    if (lf_ui_button(label, LF_UI_FILL, LF_UI_PRIMARY))
        lf_item_request_send(context, request, count);
    lf_ui_end_enabled();
    lf_ui_end_enabled();
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    static const char *const tabs[] = {"Buy", "Sell"};
    state_t *state = opaque;
    const lf_game_model_t *model = context->model;
    const uint64_t money = lf_shop_money(&model->shop, &model->inventory);
    lf_ui_tabs(tabs, LF_COUNT(tabs), &state->tab);

    lf_ui_begin_region(tabs[state->tab], LF_UI_FILL, -FOOT_HEIGHT, true);
    if (state->tab == BUY)
        draw_stock(context, money);
    else
        draw_saleable(context, state);
    lf_ui_end_region();
    const lf_game_object_t *dragged = lf_item_dragged(context);
    if (dragged && lf_inventory_find(&model->inventory, dragged->id) &&
        lf_item_let_go(context, lf_ui_last_rect()))
        lf_item_hand_over(context, (lf_item_request_t){"sell", "Sell", dragged->id, 0});

    draw_deal(context, state, money);
    lf_ui_print((lf_pen_t){LF_STYLE_BODY, LF_INK_GOLD, .max_width = LF_UI_FILL}, "You have %s %s",
                lf_grouped((int64_t)money).text, model->shop.currency_name);
}

static void clear(void *state)
{
    LF_ARRAY_FREE(&((state_t *)state)->list);
}

const lf_panel_t lf_vendor_panel = {
    .name = "vendor",
    .title = "Vendor",
    .place = {{0, 0}, {LF_MARGIN, 140}, 278, 340},
    .least = {220, 200},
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
