// What a client that wields and casts is sent, and in what order.
#include "game/command.h"
#include "testbed.h"

enum {
    STRENGTH_SELF = 2
};

// Its wand is the first thing that is created after it.
static lf_test_client_t *play(void **state, uint32_t *wand)
{
    lf_test_client_t *client =
        lf_testbed_enter(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
    lf_test_client_expect(client, LF_MSG_CREATE_OBJECT);
    *wand = lf_test_client_expect(client, LF_MSG_CREATE_OBJECT).create_object.object;
    lf_test_client_send(client, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});
    lf_test_client_clear(client);
    return client;
}

static void wield(lf_test_client_t *client, uint32_t wand)
{
    lf_test_client_send(client, (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM,
                                           .item = {.item = wand, .location = LF_LOCATION_HELD}});
}

static int32_t ask_for_magic(lf_test_client_t *client)
{
    lf_test_client_send(client,
                        (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MAGIC}});
    return lf_test_client_expect(client, LF_MSG_PRIVATE_UPDATE_PROPERTY_INT)
        .update_property.property.integer;
}

static void cast(lf_test_client_t *client)
{
    lf_test_client_clear(client);
    lf_test_client_send(
        client, (lf_msg_t){LF_MSG_CAST_TARGETED_SPELL, .cast = {STRENGTH_SELF, client->id}});
}

static void wielding_zeroes_the_properties_before_its_event(void **state)
{
    uint32_t wand;
    lf_test_client_t *client = play(state, &wand);
    wield(client, wand);
    assert_int_equal(lf_test_client_count(client, LF_MSG_PARENT_EVENT), 1);
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 0);
    assert_int_equal(
        lf_test_client_expect(client, LF_MSG_PUBLIC_UPDATE_INSTANCE_ID).update_property.property.id,
        0);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_PUBLIC_UPDATE_PROPERTY_INT)
                         .update_property.property.integer,
                     0);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_ITEM_WIELDED).item.location,
                     LF_LOCATION_HELD);
}

static void a_cast_needs_a_wand_the_mode_and_keys_in_its_style(void **state)
{
    uint32_t wand;
    lf_test_client_t *client = play(state, &wand);
    assert_int_equal(ask_for_magic(client), LF_COMBAT_PEACE);
    cast(client);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_USE_DONE).error.error, 0);

    wield(client, wand);
    assert_int_equal(ask_for_magic(client), LF_COMBAT_MAGIC);
    lf_test_client_press(client, (lf_wire_keys_t){0});
    cast(client);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_USE_DONE).error.error, 0x1D);
}

static void a_buff_brings_words_gestures_mana_and_the_enchantment_before_use_done(void **state)
{
    uint32_t wand;
    lf_test_client_t *client = play(state, &wand);
    wield(client, wand);
    ask_for_magic(client);
    cast(client);
    lf_testbed_run(client->testbed, 2);
    const size_t start = client->read;
    assert_int_equal(lf_test_client_expect(client, LF_MSG_HEAR_SPEECH).hear.chat_type, 17);
    lf_test_client_expect(client, LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT);
    assert_string_equal(lf_test_client_expect(client, LF_MSG_SERVER_MESSAGE).hear.text,
                        "You cast Strength Self I on yourself");
    assert_int_equal(lf_test_client_expect(client, LF_MSG_UPDATE_ENCHANTMENT).enchantment.mod_type,
                     0x2009001);

    client->read = start;
    static const uint16_t gestures[] = {0x6F, 0x31, 0x03};
    for (size_t i = 0; i < LF_COUNT(gestures); i++) {
        const lf_msg_update_motion_t motion =
            lf_test_client_expect(client, LF_MSG_UPDATE_MOTION).update_motion;
        assert_int_equal(motion.movement.style, (uint16_t)LF_STYLE_MAGIC);
        assert_int_equal(motion.movement.interpreted.forward_command, gestures[i]);
    }
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 0);
    lf_testbed_run(client->testbed, 0.2);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_USE_DONE).error.error, 0);
}

static void a_test_can_see_a_players_items_vitals_and_enchantments(void **state)
{
    uint32_t wand;
    lf_test_client_t *client = play(state, &wand);
    const lf_sandbox_t *sandbox = client->testbed->sandbox;
    wield(client, wand);
    ask_for_magic(client);
    cast(client);
    lf_testbed_run(client->testbed, 2);

    lf_sandbox_item_view_t item;
    assert_true(lf_sandbox_view_item(sandbox, client->id, 0, &item));
    assert_int_equal(item.id, wand);
    assert_int_equal(item.location, LF_LOCATION_HELD);
    assert_true(lf_sandbox_view_item(sandbox, client->id, 1, &item));
    assert_int_equal(item.count, 100);
    assert_false(lf_sandbox_view_item(sandbox, client->id, 2, &item));

    lf_wire_spell_layer_t enchantment;
    assert_true(lf_sandbox_view_enchantment(sandbox, client->id, 0, &enchantment));
    assert_int_equal(enchantment.spell, 2);
    assert_false(lf_sandbox_view_enchantment(sandbox, client->id, 1, &enchantment));

    const lf_sandbox_view_t player = lf_testbed_view(client->testbed, client->id);
    assert_int_equal(player.max_vitals[LF_VITAL_MANA / 2] - player.vitals[LF_VITAL_MANA / 2], 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_testbed_test(wielding_zeroes_the_properties_before_its_event),
        lf_testbed_test(a_cast_needs_a_wand_the_mode_and_keys_in_its_style),
        lf_testbed_test(a_buff_brings_words_gestures_mana_and_the_enchantment_before_use_done),
        lf_testbed_test(a_test_can_see_a_players_items_vitals_and_enchantments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
