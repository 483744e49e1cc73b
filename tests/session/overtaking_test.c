// Creates that events have overtaken.
#include "stage.h"

enum {
    STACK = 7,
    PACK = 8,
    CHEST = 9,
    PARTNER = 0x50000077,
};

static uint32_t enter(stage_t *stage)
{
    stage_enter(stage);
    return ((const Lf__Entering *)stage_last(stage, LF_TYPE_entering))->player;
}

static void tell(stage_t *stage, lf_msg_t message)
{
    server_send(&stage->server, &message);
}

// Of 10 things, which weigh 50 and are worth 70.
static void create(stage_t *stage, uint32_t id, uint32_t container)
{
    const lf_wire_weenie_t weenie = {.flags = LF_WEENIE_CONTAINER | LF_WEENIE_STACK_SIZE |
                                              LF_WEENIE_VALUE | LF_WEENIE_BURDEN,
                                     .name = "Apple",
                                     .container = container,
                                     .stack_size = 10,
                                     .burden = 50,
                                     .value = 70};
    tell(stage, (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = {id, .weenie = weenie}});
}

static void resize(stage_t *stage, uint32_t id)
{
    tell(stage, (lf_msg_t){LF_MSG_SET_STACK_SIZE,
                           .set_stack_size = {.item = id, .stack_size = 4, .value = 28}});
}

static void move(stage_t *stage, uint32_t id, uint32_t container)
{
    tell(stage, (lf_msg_t){LF_MSG_ITEM_IN_CONTAINER, .item = {id, .container = container}});
}

// The last that placement is given.
static lf_wire_weenie_t description(stage_t *stage)
{
    stage_run(stage, 0);
    const Lf__Spawn *spawn = stage_last(stage, LF_TYPE_spawn);
    lf_wire_weenie_t weenie;
    assert_true(lf_wire_weenie_decode(
        (lf_wire_span_t){spawn->description.data, spawn->description.len}, &stage->arena, &weenie));
    assert_int_equal(spawn->container, weenie.container ? weenie.container : weenie.wielder);
    return weenie;
}

static uint32_t last_told(stage_t *stage)
{
    stage_run(stage, 0);
    return stage->told.items[stage->told.count - 1].type;
}

static void create_takes_the_newer_count_value_uses_and_pack(void **state)
{
    stage_t *stage = *state;
    const uint32_t player = enter(stage);
    resize(stage, STACK);
    move(stage, STACK, PACK);
    tell(stage, (lf_msg_t){LF_MSG_PUBLIC_UPDATE_PROPERTY_INT,
                           .update_property = {.object = STACK,
                                               .property = {.key = LF_INT_USES, .integer = 3}}});
    create(stage, STACK, player);
    const lf_wire_weenie_t weenie = description(stage);
    assert_string_equal(weenie.name, "Apple");
    assert_int_equal(weenie.stack_size, 4);
    assert_int_equal(weenie.value, 28);
    assert_int_equal(weenie.burden, 20);
    assert_int_equal(weenie.structure, 3);
    assert_int_equal(weenie.container, PACK);
}

static void create_takes_a_newer_wielding(void **state)
{
    stage_t *stage = *state;
    const uint32_t player = enter(stage);
    tell(stage, (lf_msg_t){LF_MSG_ITEM_WIELDED, .item = {STACK, .location = LF_LOCATION_HELD}});
    create(stage, STACK, player);
    const lf_wire_weenie_t weenie = description(stage);
    assert_int_equal(weenie.container, 0);
    assert_int_equal(weenie.wielder, player);
    assert_int_equal(weenie.wielded_location, LF_LOCATION_HELD);
}

static void what_has_been_used_up_is_discarded_unless_it_has_come_back(void **state)
{
    stage_t *stage = *state;
    const uint32_t player = enter(stage);
    const lf_msg_t removal = {LF_MSG_INVENTORY_REMOVE_OBJECT, .object = {STACK}};
    tell(stage, removal);
    create(stage, STACK, player);
    assert_int_equal(last_told(stage), LF_TYPE_discard);

    tell(stage, removal);
    move(stage, STACK, player);
    create(stage, STACK, player);
    assert_int_equal(last_told(stage), LF_TYPE_spawn);
}

static void what_has_been_shut_in_is_discarded_unless_it_is_open_again(void **state)
{
    stage_t *stage = *state;
    enter(stage);
    const lf_msg_t closing = {LF_MSG_CONTAINER_CLOSED, .item.container = CHEST};
    tell(stage, closing);
    create(stage, PACK, CHEST);
    create(stage, STACK, PACK);
    stage_run(stage, 0);
    assert_int_equal(stage_count(stage, LF_TYPE_discard), 2);

    tell(stage, closing);
    tell(stage, (lf_msg_t){LF_MSG_VIEW_CONTENTS, .view_contents.container = CHEST});
    create(stage, STACK, CHEST);
    assert_int_equal(last_told(stage), LF_TYPE_spawn);
}

static void what_was_offered_goes_with_a_trade_that_has_closed(void **state)
{
    stage_t *stage = *state;
    enter(stage);
    tell(stage, (lf_msg_t){.type = LF_MSG_TRADE_CLOSED});
    create(stage, STACK, PARTNER);
    assert_int_equal(last_told(stage), LF_TYPE_closure);
}

static void assert_is_taken_as_it_is(stage_t *stage)
{
    create(stage, STACK, PARTNER);
    assert_int_equal(description(stage).stack_size, 10);
}

static void events_that_cannot_be_newer_change_nothing(void **state)
{
    stage_t *stage = *state;
    const uint32_t player = enter(stage);
    resize(stage, STACK);
    stage_run(stage, 3);
    assert_is_taken_as_it_is(stage);

    resize(stage, STACK);
    tell(stage, (lf_msg_t){LF_MSG_DELETE_OBJECT, .delete_object = {STACK}});
    assert_is_taken_as_it_is(stage);

    resize(stage, STACK);
    create(stage, PACK, player);
    stage_run(stage, 0);
    move(stage, PACK, player);
    assert_is_taken_as_it_is(stage);

    lf_wire_content_t content = {.id = STACK};
    resize(stage, STACK);
    tell(stage, (lf_msg_t){LF_MSG_VIEW_CONTENTS, .view_contents = {CHEST, {&content, 1}}});
    assert_is_taken_as_it_is(stage);
}

static void the_first_items_are_amended_however_many_are_named(void **state)
{
    stage_t *stage = *state;
    const uint32_t player = enter(stage);
    for (uint32_t i = 0; i < 100; i++)
        resize(stage, STACK + i);
    create(stage, STACK, player);
    assert_int_equal(description(stage).stack_size, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged(create_takes_the_newer_count_value_uses_and_pack),
        staged(create_takes_a_newer_wielding),
        staged(what_has_been_used_up_is_discarded_unless_it_has_come_back),
        staged(what_has_been_shut_in_is_discarded_unless_it_is_open_again),
        staged(what_was_offered_goes_with_a_trade_that_has_closed),
        staged(events_that_cannot_be_newer_change_nothing),
        staged(the_first_items_are_amended_however_many_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
