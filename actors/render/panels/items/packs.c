#include "render/panels/items/packs.h"

#include "base/text.h"
#include "game/price.h"
#include "model/snapshot.h"
#include "model/stats.h"
#include "render/panels/items/actions.h"
#include "render/panels/items/doll.h"
#include "render/panels/items/handling.h"

#define FOOT_HEIGHT (LF_UI_CONTROL_HEIGHT + LF_UI_GAP)

typedef struct state {
    lf_pack_order_t order;
    uint32_t pack; // the side pack that is shown, or 0 for the main one
    lf_item_list_t list;
} state_t;

extern const lf_panel_t lf_packs_panel;

const lf_pack_order_t *lf_packs_order(const lf_panel_context_t *context)
{
    return &((const state_t *)lf_panel_state(context, &lf_packs_panel))->order;
}

static void list(const lf_panel_context_t *context, state_t *state, uint32_t container, bool packs)
{
    state->list.count = 0;
    lf_pack_order_list(&state->order, context->model, container, packs, &state->list);
}

static size_t columns_in(float width)
{
    return (size_t)fmaxf(1, (width + LF_ITEM_PITCH - LF_ITEM_SLOT) / LF_ITEM_PITCH);
}

static void move_to_slot(lf_rect_t room, size_t index)
{
    const size_t columns = columns_in(room.width), row = index / columns;
    lf_ui_move_to((lf_point_t){room.x + (float)(index % columns) * LF_ITEM_PITCH,
                               room.y + (float)row * LF_ITEM_PITCH});
}

// ---- The row of packs

// How full it is, and whether it is the one that is shown.
static void mark_pack(const lf_panel_context_t *context, lf_rect_t rect,
                      const lf_game_object_t *pack, bool is_shown)
{
    const size_t room = lf_inventory_room_in(&context->model->inventory, pack);
    lf_ui_draw_bar((lf_rect_t){rect.x + 2, rect.y + rect.height - 5, rect.width - 4, 3},
                   1 - (float)room / (float)LF_MAX(pack->capacity, 1),
                   room ? LF_INK_GREEN : LF_INK_RED);
    if (!is_shown)
        return;
    const lf_point_t tip = {rect.x + rect.width / 2, rect.y + rect.height + 5};
    lf_ui_frame(rect, 3, 1.5f, LF_INK_GOLD);
    lf_ui_triangle((lf_point_t){tip.x - 5, tip.y - 5}, (lf_point_t){tip.x + 5, tip.y - 5}, tip,
                   LF_INK_GOLD);
}

static void draw_packs(lf_panel_context_t *context, state_t *state, const lf_game_object_t *player)
{
    const lf_rect_t room = lf_ui_room();
    const lf_ui_touch_t main_pack = lf_item_slot(context, "Main pack", NULL);
    lf_ui_tooltip("Main pack");
    lf_ui_draw_text(room.x + LF_ITEM_SLOT / 2, room.y + LF_ITEM_SLOT / 2 - 2,
                    lf_pen_centred(LF_STYLE_SMALL, LF_INK), "Main");
    mark_pack(context, main_pack.rect, player, !state->pack);
    if (main_pack.pressed) {
        context->selected = context->selected == state->pack ? 0 : context->selected;
        state->pack = 0;
    }
    const lf_game_object_t *item = lf_item_let_go(context, main_pack.rect);
    if (item)
        lf_item_move(context, item, player->id, 0);

    list(context, state, player->id, true);
    for (size_t i = 0; i < state->list.count; i++) {
        const lf_game_object_t *pack = state->list.items[i];
        move_to_slot(room, i + 1);
        const lf_ui_touch_t touch = lf_item_slot(context, pack->name, pack);
        if (pack->capacity)
            mark_pack(context, touch.rect, pack, pack->id == state->pack);
        if (pack->capacity && pack->id == context->selected)
            state->pack = pack->id;
        item = lf_item_let_go(context, touch.rect);
        if (item && !lf_item_combine(context, item, pack))
            lf_item_move(context, item, player->id, lf_inventory_takes_pack_slot(item) ? i + 1 : 0);
    }
}

// ---- One pack's items

static void take_in(lf_panel_context_t *context, const state_t *state, const lf_game_object_t *item,
                    uint32_t pack, size_t index)
{
    if (lf_inventory_takes_pack_slot(item)) {
        lf_item_move(context, item, context->scene->player_id, 0);
        return;
    }
    const size_t last = state->list.count + (item->holder != pack || item->location);
    if (index >= state->list.count || !lf_item_combine(context, item, state->list.items[index]))
        lf_item_move(context, item, pack, LF_MIN(index + 1, last));
}

// Only so many empty slots as fill the view, and end the last row.
static void draw_items(lf_panel_context_t *context, state_t *state, const lf_game_object_t *pack)
{
    list(context, state, pack->id, false);
    lf_ui_push_id(pack->id);
    lf_ui_begin_region("items", LF_UI_FILL, -FOOT_HEIGHT, false);
    const lf_rect_t room = lf_ui_room();
    const size_t columns = columns_in(room.width), count = state->list.count;
    const size_t wanted = columns * LF_MAX(count / columns + 1, columns_in(room.height));
    const size_t slots = LF_MAX(count, LF_MIN(wanted, pack->capacity));
    const lf_ui_rows_t rows = lf_ui_begin_rows((slots + columns - 1) / columns, LF_ITEM_PITCH);
    for (size_t i = rows.first * columns; i < LF_MIN(rows.end * columns, slots); i++) {
        const lf_game_object_t *item = i < count ? state->list.items[i] : NULL;
        move_to_slot(room, i);
        lf_ui_push_id(item ? 0 : (uint32_t)i);
        const lf_rect_t rect = lf_item_slot(context, item ? item->name : "Empty", item).rect;
        lf_ui_pop_id();
        const lf_game_object_t *dropped = lf_item_let_go(context, rect);
        if (dropped)
            take_in(context, state, dropped, pack->id, i);
    }
    lf_ui_end_rows(&rows);
    lf_ui_end_region();
    lf_ui_pop_id();
    const lf_game_object_t *dropped = lf_item_let_go(context, lf_ui_last_rect());
    if (dropped)
        take_in(context, state, dropped, pack->id, count);
}

// ---- The rest

static void draw_totals(const lf_panel_context_t *context)
{
    const lf_game_model_t *model = context->model;
    const float burden = lf_stats_movement_skills(&model->character, context->tables).burden;
    const uint64_t coins =
        lf_shop_money(&(lf_shop_t){.currency = LF_PYREAL_CLASS}, &model->inventory);
    const lf_rgba_t colour =
        burden <= 1 ? (lf_rgba_t){72, 150, 92, 255} : (lf_rgba_t){204, 62, 56, 255};
    char text[48];
    snprintf(text, sizeof text, "Burden %.0f%%", 100 * (double)burden);
    lf_ui_bar(LF_DOLL_WIDTH / 2 - 8, 17, burden, colour, text);
    snprintf(text, sizeof text, "You carry %s.", lf_grouped(model->character.load).text);
    lf_ui_tooltip(text);
    lf_ui_beside();
    snprintf(text, sizeof text, "%s Pyreals", lf_grouped((int64_t)coins).text);
    const lf_rect_t rect = lf_ui_area(text, LF_DOLL_WIDTH / 2 + 8 - LF_UI_GAP, 17).rect;
    lf_ui_draw_text(rect.x + rect.width, rect.y + rect.height / 2,
                    (lf_pen_t){LF_STYLE_BODY, LF_INK_GOLD, LF_ALIGN_RIGHT, rect.width}, text);
    lf_ui_tooltip(text);
}

static void draw_foot(lf_panel_context_t *context)
{
    const lf_game_object_t *item = lf_inventory_find(&context->model->inventory, context->selected);
    const float width = 68, narrow = 48;
    lf_ui_align_text();
    if (!item) {
        lf_ui_text((lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .max_width = LF_UI_FILL},
                   "Double-click uses. Right-click examines. Shift-drag moves part of a stack.");
        return;
    }
    const float buttons = 2 * (width + narrow) + 3 * LF_UI_GAP;
    lf_ui_text((lf_pen_t){LF_STYLE_STRONG, lf_item_colour(item),
                          .max_width = lf_ui_room().width - buttons - LF_UI_GAP},
               item->name);
    lf_ui_beside_right(buttons);
    if (lf_ui_button(lf_items_use_word(context, item), width, LF_UI_PRIMARY))
        lf_items_use(context, item->id);
    lf_ui_beside();
    if (lf_ui_button("Examine", width, LF_UI_PLAIN))
        lf_items_examine(context, item->id);
    lf_ui_beside();
    lf_ui_begin_enabled(item->stack_size > 1);
    if (lf_ui_button("Split", narrow, LF_UI_PLAIN))
        lf_items_split(context, item->id);
    lf_ui_end_enabled();
    lf_ui_beside();
    lf_item_request_t parting = {"drop", "Drop", item->id, 0};
    if (context->model->trade.is_open)
        parting = (lf_item_request_t){"offer", "Offer", item->id, 0};
    else if (lf_panel_named(context, "vendor")->shown)
        parting = (lf_item_request_t){"sell", "Sell", item->id, 0};
    if (lf_ui_button(parting.word, narrow, LF_UI_PLAIN))
        lf_item_hand_over(context, parting);
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    const lf_inventory_t *inventory = &context->model->inventory;
    if (!inventory->player)
        return;
    const lf_rect_t room = lf_ui_room();
    lf_ui_begin_group();
    lf_doll_draw(context);
    draw_totals(context);
    lf_ui_end_group();

    lf_ui_beside_by(LF_MARGIN);
    lf_ui_begin_group();
    if (!lf_inventory_find(inventory, state->pack))
        state->pack = 0;
    draw_packs(context, state, inventory->player);
    const lf_game_object_t *pack =
        state->pack ? lf_inventory_find(inventory, state->pack) : inventory->player;
    lf_ui_print((lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .max_width = LF_UI_FILL}, "%s: %zu of %u",
                state->pack ? pack->name : "Main pack",
                pack->capacity - lf_inventory_room_in(inventory, pack), pack->capacity);
    draw_items(context, state, pack);
    lf_ui_end_group();

    lf_ui_move_to((lf_point_t){room.x, room.y + room.height - LF_UI_CONTROL_HEIGHT - 1});
    draw_foot(context);
}

static void on_frame(lf_panel_context_t *context, LF_UNUSED void *state)
{
    lf_item_watch_world(context);
}

static void on_notice(lf_panel_context_t *context, void *state, const lf_msg_t *message)
{
    lf_pack_order_hear(&((state_t *)state)->order, context->model, message);
}

static bool on_message(LF_UNUSED lf_panel_context_t *context, void *state,
                       const lf_message_t *message)
{
    if (lf_as_forgotten(message))
        lf_pack_order_forget(&((state_t *)state)->order, lf_as_forgotten(message)->object);
    if (lf_as_snapshot(message))
        lf_snapshot_read_pack_order(&((state_t *)state)->order,
                                    lf_as_snapshot(message)->pack_order);
    return false;
}

static void clear(void *opaque)
{
    state_t *state = opaque;
    lf_pack_order_free(&state->order);
    LF_ARRAY_FREE(&state->list);
}

const lf_panel_t lf_packs_panel = {
    .name = "packs",
    .title = "Packs",
    .button = "Packs",
    .place = {{1, 1}, {-LF_MARGIN, -96}, 478, 322},
    .least = {400, 322},
    .flags = LF_UI_RESIZABLE | LF_UI_NO_SCROLLING,
    .state_size = sizeof(state_t),
    .draw = draw,
    .on_frame = on_frame,
    .on_notice = on_notice,
    .on_message = on_message,
    .clear = clear,
};
