// The sandbox refuses to wield what ACE refuses, in the same way.
#include "testbed.h"

enum {
    SWORD = 351,
    SPADONE = 29975,
    SHIELD = 44,
    BOW = 307,
    ARROWS = 300,
    QUARRELS = 305,
    WAND = 12748,
    SHIRT = 130,
    TUNIC = 134,
    PANTS = 127,
    BREASTPLATE = 39,
    HAUBERK = 71,
    RING = 297,
};

static lf_test_client_t *play(void **state)
{
    return lf_testbed_play(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
}

// Gives the request that wields it in its usual place.
static lf_msg_t create(lf_test_client_t *client, uint32_t class_id)
{
    char line[32];
    snprintf(line, sizeof line, "@ci %u", class_id);
    lf_test_client_clear(client);
    lf_test_client_say(client, line);
    const lf_msg_create_object_t item =
        lf_test_client_expect(client, LF_MSG_CREATE_OBJECT).create_object;
    assert_int_equal(item.weenie.class_id, class_id);
    return (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM,
                      .item = {.item = item.object, .location = item.weenie.valid_locations}};
}

static lf_msg_t stowing(const lf_test_client_t *client, lf_msg_t wielding)
{
    return (lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER,
                      .item = {.item = wielding.item.item, .container = client->id}};
}

static void a_second_item_is_taken_refused_in_words_or_refused_in_silence(void **state)
{
    static const struct {
        uint32_t first, second;
        bool taken, words;
    } cases[] = {
        {SWORD, SHIELD, true, false},        {SHIELD, SWORD, true, false},
        {SWORD, SWORD, false, true},         {SWORD, WAND, false, false},
        {SHIELD, WAND, false, false},        {WAND, SHIELD, false, false},
        {WAND, SWORD, false, false},         {SHIELD, BOW, false, false},
        {SHIELD, SPADONE, false, false},     {SPADONE, SHIELD, false, false},
        {BOW, ARROWS, true, false},          {BOW, QUARRELS, false, false},
        {QUARRELS, BOW, false, false},       {QUARRELS, WAND, true, false},
        {ARROWS, QUARRELS, false, true},     {SHIRT, PANTS, true, false},
        {SHIRT, TUNIC, false, true},         {SHIRT, HAUBERK, true, false},
        {HAUBERK, BREASTPLATE, false, true}, {RING, RING, false, true},
    };
    lf_test_client_t *client = play(state);
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        const lf_msg_t first = create(client, cases[i].first);
        lf_test_client_send(client, first);
        lf_test_client_expect(client, LF_MSG_ITEM_WIELDED);
        const lf_msg_t second = create(client, cases[i].second);
        lf_test_client_send(client, second);
        assert_int_equal(lf_test_client_count(client, LF_MSG_ITEM_WIELDED), cases[i].taken);
        assert_int_equal(lf_test_client_count(client, LF_MSG_ITEM_REFUSED), !cases[i].taken);
        assert_int_equal(lf_test_client_count(client, LF_MSG_TRANSIENT_STRING), cases[i].words);
        lf_test_client_send(client, stowing(client, first));
        lf_test_client_send(client, stowing(client, second));
    }
}

static int32_t mode_after(lf_test_client_t *client, lf_msg_t request)
{
    lf_test_client_clear(client);
    lf_test_client_send(client, request);
    return lf_test_client_expect(client, LF_MSG_PRIVATE_UPDATE_PROPERTY_INT)
        .update_property.property.integer;
}

static void a_fighter_stays_in_combat_with_whatever_it_holds(void **state)
{
    lf_test_client_t *client = play(state);
    const lf_msg_t wand = create(client, WAND), bow = create(client, BOW);
    const lf_msg_t melee = {LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MELEE}};
    assert_int_equal(mode_after(client, melee), LF_COMBAT_MELEE);
    assert_int_equal(mode_after(client, wand), LF_COMBAT_MAGIC);
    assert_int_equal(mode_after(client, stowing(client, wand)), LF_COMBAT_MELEE);
    assert_int_equal(mode_after(client, bow), LF_COMBAT_MISSILE);
    assert_contains(lf_test_client_expect(client, LF_MSG_TRANSIENT_STRING).text.text, "ammunition");
    assert_int_equal(lf_test_client_expect(client, LF_MSG_PRIVATE_UPDATE_PROPERTY_INT)
                         .update_property.property.integer,
                     LF_COMBAT_PEACE);
}

static void what_is_unwielded_into_a_full_pack_is_lost(void **state)
{
    lf_test_client_t *client = play(state);
    const lf_msg_t sword = create(client, SWORD);
    lf_test_client_send(client, sword);
    lf_test_client_clear(client);
    for (int i = 0; i < LF_SANDBOX_MAX_CARRIED; i++)
        lf_test_client_say(client, "@ci 258");
    assert_int_equal(lf_test_client_count(client, LF_MSG_CREATE_OBJECT),
                     LF_SANDBOX_MAX_CARRIED - 2);

    lf_test_client_send(client, stowing(client, sword));
    lf_test_client_expect(client, LF_MSG_ITEM_REFUSED);
    lf_test_client_send(client, sword);
    assert_contains(lf_test_client_expect(client, LF_MSG_TRANSIENT_STRING).text.text, "not found");
}

static void a_newcomer_sees_what_is_in_both_hands(void **state)
{
    lf_test_client_t *rowan = play(state);
    lf_test_client_send(rowan, create(rowan, SWORD));
    lf_test_client_send(rowan, create(rowan, SHIELD));
    lf_test_client_send(rowan, create(rowan, SHIRT));
    lf_test_client_t *tamsin = lf_testbed_enter(rowan->testbed, "Tamsin");
    uint32_t places = 0;
    while (lf_test_client_count(tamsin, LF_MSG_CREATE_OBJECT)) {
        const lf_wire_weenie_t item =
            lf_test_client_expect(tamsin, LF_MSG_CREATE_OBJECT).create_object.weenie;
        places |= item.wielded_location;
    }
    assert_int_equal(places, LF_LOCATION_MELEE | LF_LOCATION_SHIELD);
}

static void ci_makes_one_stack_at_most_and_explains_a_mistake(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_say(client, "@ci 300 5000");
    assert_int_equal(
        lf_test_client_expect(client, LF_MSG_CREATE_OBJECT).create_object.weenie.stack_size, 1000);
    lf_test_client_clear(client);
    lf_test_client_say(client, "@ci 7");
    lf_test_client_say(client, "@ci 300 0");
    assert_int_equal(lf_test_client_count(client, LF_MSG_SERVER_MESSAGE), 2);
    assert_int_equal(lf_test_client_count(client, LF_MSG_CREATE_OBJECT), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_testbed_test(a_second_item_is_taken_refused_in_words_or_refused_in_silence),
        lf_testbed_test(a_fighter_stays_in_combat_with_whatever_it_holds),
        lf_testbed_test(what_is_unwielded_into_a_full_pack_is_lost),
        lf_testbed_test(a_newcomer_sees_what_is_in_both_hands),
        lf_testbed_test(ci_makes_one_stack_at_most_and_explains_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
