// A trade with another player. An acceptance names the version of the offers that is on the screen,
// and the pilot refuses any other.
#include "base/text.h"
#include "render/panels/items/handling.h"
#include "render/panels/request.h"

// How long a person needs to notice a change. A click that was on its way must not accept that.
#define NOTICING_NS LF_SECOND

typedef struct state {
    uint64_t version; // that was last drawn
    uint64_t changed_ns;
} state_t;

static bool is_due(lf_panel_context_t *context, LF_UNUSED void *state)
{
    return context->model->trade.is_open;
}

static void on_shut(lf_panel_context_t *context, LF_UNUSED void *state)
{
    if (lf_may_request(context, "close_trade"))
        lf_request(context, "close_trade", NULL, 0);
}

static void on_notice(lf_panel_context_t *context, LF_UNUSED void *state, const lf_msg_t *message)
{
    if (message->type != LF_MSG_TRADE_OPENED)
        return;
    lf_panel_show(context, "trade");
    lf_panel_show(context, "packs");
}

static const char *partner_of(const lf_panel_context_t *context)
{
    const lf_game_object_t *partner =
        lf_game_model_find(context->model, context->model->trade.partner);
    return partner ? partner->name : "someone out of sight";
}

static void draw_offer(lf_panel_context_t *context, const lf_offer_t *offer, bool is_own,
                       float height)
{
    int64_t value = 0;
    LF_ARRAY_EACH (const lf_game_object_t, item, &offer->items)
        value += item->value;
    const char *whose = is_own ? "Your offer" : "Their offer";
    // A list may scroll, so its length is told.
    lf_ui_fact(whose, offer->is_accepted ? LF_INK_GREEN : LF_INK, "%s%zu item%s, worth %s",
               offer->is_accepted ? "Accepted: " : "", offer->items.count,
               offer->items.count == 1 ? "" : "s", lf_grouped(value).text);
    lf_ui_begin_region(whose, LF_UI_FILL, height, true);
    if (!offer->items.count)
        lf_item_say_empty(is_own ? "Drag items here from your packs." : "Nothing yet.");
    const lf_ui_rows_t rows = lf_ui_begin_rows(offer->items.count, LF_ITEM_ROW);
    for (size_t i = rows.first; i < rows.end; i++)
        lf_item_row(context, &offer->items.items[i], lf_grouped(offer->items.items[i].value).text,
                    LF_INK_FAINT);
    lf_ui_end_rows(&rows);
    lf_ui_end_region();
    if (offer->is_accepted)
        lf_ui_frame(lf_ui_last_rect(), 4, 1.5f, LF_INK_GREEN);
}

static void draw_buttons(lf_panel_context_t *context, const state_t *state, bool is_settled)
{
    const lf_trade_t *trade = &context->model->trade;
    const bool has_items = trade->mine.items.count || trade->theirs.items.count;
    const float half = (lf_ui_room().width - LF_UI_GAP) / 2;
    if (trade->mine.is_accepted) {
        if (lf_ui_button("Take back", half, LF_UI_PLAIN))
            lf_request(context, "decline_trade", NULL, 0);
    } else {
        lf_ui_begin_enabled(has_items && is_settled && !trade->awaited.count);
        if (lf_ui_button("Accept", half, LF_UI_PRIMARY))
            LF_REQUEST(context, "accept_trade", LF_ARGUMENT_NUMBER((double)state->version));
        lf_ui_end_enabled();
    }
    lf_ui_beside();
    lf_ui_begin_enabled(has_items);
    if (lf_ui_button("Clear both", half, LF_UI_PLAIN))
        lf_request(context, "reset_trade", NULL, 0);
    lf_ui_end_enabled();
}

static void draw(lf_panel_context_t *context, void *opaque)
{
    state_t *state = opaque;
    const lf_trade_t *trade = &context->model->trade;
    if (state->version != trade->version)
        *state = (state_t){trade->version, context->now_ns};
    const bool is_settled = context->now_ns - state->changed_ns >= NOTICING_NS;

    lf_ui_print((lf_pen_t){LF_STYLE_STRONG, .colour = LF_INK}, "With %s", partner_of(context));
    const lf_rect_t room = lf_ui_room();
    const float height =
        fmaxf(LF_ITEM_ROW, (room.height - LF_UI_CONTROL_HEIGHT) / 2 - LF_ROW - 2 * LF_UI_GAP);
    draw_offer(context, &trade->theirs, false, height);
    if (!is_settled)
        lf_ui_frame(lf_ui_last_rect(), 4, 2, LF_INK_GOLD);
    draw_offer(context, &trade->mine, true, -(LF_UI_CONTROL_HEIGHT + LF_UI_GAP));
    const lf_rect_t own = lf_ui_last_rect();
    const lf_game_object_t *dragged = lf_item_dragged(context);
    if (dragged && lf_inventory_find(&context->model->inventory, dragged->id) &&
        !lf_offer_find(&trade->mine, dragged->id) && lf_item_let_go(context, own))
        lf_item_hand_over(context, (lf_item_request_t){"offer", "Offer", dragged->id, 0});
    draw_buttons(context, state, is_settled);
}

const lf_panel_t lf_trade_panel = {
    .name = "trade",
    .title = "Trade",
    .place = {{0, 0}, {LF_MARGIN, 140}, 278, 340},
    .least = {250, 260},
    .flags = LF_UI_RESIZABLE,
    .state_size = sizeof(state_t),
    .draw = draw,
    .is_due = is_due,
    .on_shut = on_shut,
    .on_notice = on_notice,
};
