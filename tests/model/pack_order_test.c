#include "model/pack_order.h"
#include "model/viewer.h"

#include "game/object.h"

enum {
    SACK = 9,
};

static void hear(lf_pack_order_t *order, lf_game_model_t *model, lf_msg_t message)
{
    if (message.type != LF_MSG_PLAYER_DESCRIPTION)
        notify(model, message);
    lf_pack_order_hear(order, model, &message);
}

static void move(lf_pack_order_t *order, lf_game_model_t *model, uint32_t id, uint32_t container,
                 int32_t slot)
{
    hear(order, model,
         (lf_msg_t){LF_MSG_ITEM_IN_CONTAINER, .item = {id, .container = container, .slot = slot}});
}

// The ids, as the digits of one number.
static uint32_t listed(const lf_pack_order_t *order, const lf_game_model_t *model,
                       uint32_t container, bool packs)
{
    lf_item_list_t list = {0};
    lf_pack_order_list(order, model, container, packs, &list);
    uint32_t digits = 0;
    for (size_t i = 0; i < list.count; i++)
        digits = digits * 10 + list.items[i]->id;
    LF_ARRAY_FREE(&list);
    return digits;
}

static void items_keep_the_servers_places(void **state)
{
    lf_game_model_t *model = *state;
    const lf_wire_weenie_t packed = {LF_WEENIE_CONTAINER, .name = "", .container = PLAYER};
    lf_pack_order_t order = {0};
    lf_wire_content_t contents[] = {{SACK, LF_CONTENT_PACK}, {3, 0}, {1, 0}, {2, 0}};
    hear(&order, model,
         (lf_msg_t){LF_MSG_PLAYER_DESCRIPTION,
                    .player_description.inventory = {contents, LF_COUNT(contents)}});
    for (uint32_t id = 1; id <= 3; id++)
        describe(model, id, packed);
    describe(model, SACK,
             (lf_wire_weenie_t){LF_WEENIE_CONTAINER, .name = "", .container = PLAYER,
                                .item_type = LF_ITEM_TYPE_CONTAINER});
    assert_int_equal(listed(&order, model, PLAYER, false), 312);
    assert_int_equal(listed(&order, model, PLAYER, true), SACK);

    move(&order, model, 4, PLAYER, 0); // Its place comes before its description.
    describe(model, 4, packed);
    assert_int_equal(listed(&order, model, PLAYER, false), 4312);
    move(&order, model, 4, PLAYER, 2);
    assert_int_equal(listed(&order, model, PLAYER, false), 3142);
    move(&order, model, 3, PLAYER, INT32_MAX);
    move(&order, model, 2, PLAYER, INT32_MIN);
    assert_int_equal(listed(&order, model, PLAYER, false), 2143);

    move(&order, model, 1, SACK, 5);
    hear(&order, model,
         (lf_msg_t){LF_MSG_ITEM_WIELDED, .item = {2, .location = LF_LOCATION_MELEE}});
    describe(model, 6, packed); // These were never given a place.
    describe(model, 5, packed);
    assert_int_equal(listed(&order, model, PLAYER, false), 4356);
    assert_int_equal(listed(&order, model, SACK, false), 1);
    lf_pack_order_free(&order);
}

static void beyond_its_limit_nothing_is_hidden(void **state)
{
    lf_game_model_t *model = *state;
    lf_pack_order_t order = {0};
    for (uint32_t i = 0; i <= LF_PACK_ORDER_MAX_ITEMS; i++)
        move(&order, model, 100 + i, SACK, 0);
    move(&order, model, 1, PLAYER, 0);
    describe(model, 1, (lf_wire_weenie_t){LF_WEENIE_CONTAINER, .name = "", .container = PLAYER});
    assert_int_equal(order.items.count, LF_PACK_ORDER_MAX_ITEMS);
    assert_int_equal(listed(&order, model, PLAYER, false), 1);
    lf_pack_order_free(&order);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(items_keep_the_servers_places),
        MODEL_TEST(beyond_its_limit_nothing_is_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
