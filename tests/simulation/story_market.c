// What a story's players buy, sell and trade. The server may well refuse.
#include "story_local.h"

#define ANSWER_SECONDS 0.8 // on most links
#define WALK_SECONDS 2.5

static uint32_t below(lf_story_t *story, size_t bound)
{
    return lf_random_below(&story->random, (uint32_t)bound);
}

static void ask(lf_story_t *story, lf_seat_t *seat, lf_msg_t message, double seconds)
{
    if (seat->stage != LF_SEAT_IN)
        return;
    lf_story_tell(story, seat, "send %s", lf_msg_name(message.type));
    lf_seat_act(seat, &message);
    lf_lab_run(story->lab, seconds);
}

static bool is_a_near_vendor(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return object->kind == LF_OBJECT_VENDOR && lf_story_is_near(seat, object);
}

static bool is_own_item(const lf_seat_t *seat, const lf_game_object_t *object)
{
    return lf_inventory_find(&seat->model.inventory, object->id) && !object->capacity;
}

static void shop(lf_story_t *story, lf_seat_t *seat)
{
    if (!lf_story_draw(story, seat, is_a_near_vendor)) {
        lf_story_tell(story, seat, "@vendor");
        lf_seat_command(seat, "@vendor", NULL);
        lf_lab_run(story->lab, ANSWER_SECONDS);
    }
    const lf_game_object_t *vendor = lf_story_draw(story, seat, is_a_near_vendor);
    if (!vendor)
        return;
    const uint32_t id = vendor->id;
    lf_seat_stop(seat);
    ask(story, seat, (lf_msg_t){LF_MSG_USE, .use = {.target = id}}, WALK_SECONDS);

    const lf_game_object_t *item = lf_story_draw(story, seat, is_own_item);
    lf_wire_order_t order = {1, item ? item->id : 0};
    ask(story, seat, (lf_msg_t){LF_MSG_SELL, .deal = {id, {&order, 1}}}, ANSWER_SECONDS);
    const lf_shop_t *shop = &seat->model.shop;
    if (!shop->stock.count)
        return;
    order.amount += (int32_t)below(story, 3);
    order.id = shop->stock.items[below(story, shop->stock.count)].item.id;
    ask(story, seat, (lf_msg_t){LF_MSG_BUY, .deal = {id, {&order, 1}}}, 0);
}

static void offer(lf_story_t *story, lf_seat_t *seat)
{
    const lf_game_object_t *item = lf_story_draw(story, seat, is_own_item);
    if (item)
        ask(story, seat, (lf_msg_t){LF_MSG_ADD_TO_TRADE, .trade.item = item->id},
            below(story, 2) * ANSWER_SECONDS);
}

void lf_story_trade(lf_story_t *story, lf_seat_t *seat)
{
    static const lf_msg_type_t second_thoughts[] = {LF_MSG_RESET_TRADE, LF_MSG_DECLINE_TRADE,
                                                    LF_MSG_CLOSE_TRADE};
    lf_seat_t *other = &story->lab->seats[seat->client % story->lab->seat_count];
    if (!seat->model.trade.is_open) {
        lf_story_summon_next_player(story, seat);
        lf_seat_stop(seat);
        ask(story, seat, (lf_msg_t){LF_MSG_OPEN_TRADE, .trade.partner = other->player},
            WALK_SECONDS);
    }
    offer(story, seat);
    offer(story, other);
    if (!below(story, 4))
        ask(story, other, (lf_msg_t){.type = second_thoughts[below(story, 3)]}, 0);
    ask(story, seat, (lf_msg_t){.type = LF_MSG_ACCEPT_TRADE}, 0);
    if (below(story, 4))
        ask(story, other, (lf_msg_t){.type = LF_MSG_ACCEPT_TRADE}, 0);
}

void lf_story_draw_market(lf_story_t *story, lf_seat_t *seat)
{
    (story->lab->seat_count > 1 && below(story, 3) ? lf_story_trade : shop)(story, seat);
}
