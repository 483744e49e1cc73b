// Prices, and a trade as a dishonest partner can make it look.
#include "model/viewer.h"

enum {
    PARTNER = PLAYER + 1,
    THIRD,
    VENDOR,
    COINS,
};

static void prices_are_rounded_stack_by_stack_and_notes_have_rates_of_their_own(void **state)
{
    lf_game_model_t *model = *state;
    const uint32_t flags = LF_WEENIE_VALUE | LF_WEENIE_MAX_STACK_SIZE;
    lf_wire_ware_t wares[] = {
        {-1, 1, {flags, .item_type = LF_ITEM_TYPE_FOOD, .value = 7, .max_stack_size = 3}},
        {0, 2, {flags, .item_type = LF_ITEM_TYPE_TRADE_NOTE, .value = 1000}},
        {1, 3, {flags, .item_type = LF_ITEM_TYPE_GEM}},
        {1, 4, {flags, .item_type = LF_ITEM_TYPE_GEM, .value = UINT32_MAX}},
    };
    describe(model, VENDOR, (lf_wire_weenie_t){.name = "Trader"});
    notify(model, (lf_msg_t){LF_MSG_VENDOR_INFO,
                             .vendor_info = {VENDOR, LF_ITEM_TYPE_FOOD | LF_ITEM_TYPE_TRADE_NOTE,
                                             .buy_rate = 0.7f, 1.5f, .items = {wares, 4}}});
    const lf_shop_t *shop = &model->shop;
    const lf_ware_t *stock = shop->stock.items;
    assert_int_equal(lf_shop_price(shop, &stock[0], 7), 32 + 32 + 11);
    assert_int_equal(lf_shop_price(shop, &stock[1], 2), 2300);
    assert_int_equal(lf_shop_price(shop, &stock[2], 1), 1);
    assert_int_equal(lf_shop_price(shop, &stock[3], 1000), UINT64_C(1000) * UINT32_MAX);
    assert_int_equal(lf_shop_worth(shop, &stock[0].item, 10), 49);
    assert_int_equal(lf_shop_worth(shop, &stock[1].item, 1), 1000);
    assert_int_equal(lf_shop_worth(shop, &stock[3].item, 1), 0);
    assert_int_equal(stock[0].supply + stock[1].supply, 0);
    forget(model, VENDOR);
    assert_int_equal(shop->vendor + shop->stock.count, 0);
}

static void open_trade(lf_game_model_t *model, uint32_t initiator, uint32_t partner)
{
    notify(model, (lf_msg_t){LF_MSG_TRADE_OPENED, .trade = {initiator, .partner = partner}});
}

static void add(lf_game_model_t *model, uint32_t item, lf_trade_side_t side)
{
    notify(model, (lf_msg_t){LF_MSG_TRADE_ITEM_ADDED, .trade = {.item = item, .side = side}});
}

static void describe_coins(lf_game_model_t *model, uint16_t count)
{
    describe(model, COINS,
             (lf_wire_weenie_t){LF_WEENIE_STACK_SIZE, .name = "Pyreal", .stack_size = count});
}

static void a_stack_counts_once_and_a_new_size_is_a_change(void **state)
{
    lf_game_model_t *model = *state;
    const lf_trade_t *trade = &model->trade;
    open_trade(model, PARTNER, PARTNER);
    add(model, COINS, LF_TRADE_PARTNERS_SIDE);
    add(model, COINS, LF_TRADE_PARTNERS_SIDE);
    assert_int_equal(trade->theirs.items.count, 0);
    describe_coins(model, 1000);
    add(model, COINS, LF_TRADE_PARTNERS_SIDE);
    assert_int_equal(trade->theirs.items.count, 1);

    const uint64_t version = trade->version;
    describe_coins(model, 1000);
    assert_int_equal(trade->version, version);
    describe_coins(model, 1);
    assert_true(trade->version > version);
    assert_int_equal(trade->theirs.items.items[0].stack_size, 1);
}

static void a_trade_that_was_opened_during_the_walk_to_another_player_stands(void **state)
{
    lf_game_model_t *model = *state;
    open_trade(model, THIRD, THIRD);
    describe_coins(model, 5);
    add(model, COINS, LF_TRADE_OWN_SIDE);
    open_trade(model, PLAYER, PARTNER);
    assert_int_equal(model->trade.partner, THIRD);
    assert_int_equal(model->trade.mine.items.count, 1);
}

static void an_offer_past_the_limit_is_never_complete(void **state)
{
    lf_game_model_t *model = *state;
    open_trade(model, PARTNER, PARTNER);
    for (uint32_t id = 1; id <= LF_MAX_LISTED_ITEMS + 1; id++) {
        assert_false(model->trade.theirs.is_incomplete);
        describe(model, id, (lf_wire_weenie_t){.name = "Ring"});
        add(model, id, LF_TRADE_PARTNERS_SIDE);
    }
    assert_true(model->trade.theirs.is_incomplete);
    assert_int_equal(model->trade.theirs.items.count, LF_MAX_LISTED_ITEMS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(prices_are_rounded_stack_by_stack_and_notes_have_rates_of_their_own),
        MODEL_TEST(a_stack_counts_once_and_a_new_size_is_a_change),
        MODEL_TEST(a_trade_that_was_opened_during_the_walk_to_another_player_stands),
        MODEL_TEST(an_offer_past_the_limit_is_never_complete),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
