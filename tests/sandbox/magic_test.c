// What a client that wields and casts is sent, and in what order.
#include "game/command.h"
#include "stage.h"

enum {
    STRENGTH_SELF = 2
};

// Its wand is the first thing that is created after it.
static lf_puppet_t *play(void **state, uint32_t *wand)
{
    lf_puppet_t *puppet = lf_stage_enter(lf_stage_open(state, (lf_sandbox_options_t){0}), "Rowan");
    lf_puppet_expect(puppet, LF_MSG_CREATE_OBJECT);
    *wand = lf_puppet_expect(puppet, LF_MSG_CREATE_OBJECT).create_object.object;
    lf_puppet_send(puppet, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});
    lf_puppet_clear(puppet);
    return puppet;
}

static void wield(lf_puppet_t *puppet, uint32_t wand)
{
    lf_puppet_send(puppet, (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM,
                                      .item = {.item = wand, .location = LF_LOCATION_HELD}});
}

static int32_t ask_for_magic(lf_puppet_t *puppet)
{
    lf_puppet_send(puppet, (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MAGIC}});
    return lf_puppet_expect(puppet, LF_MSG_PRIVATE_UPDATE_PROPERTY_INT)
        .update_property.property.integer;
}

static void cast(lf_puppet_t *puppet)
{
    lf_puppet_clear(puppet);
    lf_puppet_send(puppet,
                   (lf_msg_t){LF_MSG_CAST_TARGETED_SPELL, .cast = {STRENGTH_SELF, puppet->id}});
}

static void wielding_zeroes_the_properties_before_its_event(void **state)
{
    uint32_t wand;
    lf_puppet_t *puppet = play(state, &wand);
    wield(puppet, wand);
    assert_int_equal(lf_puppet_count(puppet, LF_MSG_PARENT_EVENT), 1);
    assert_int_equal(lf_puppet_count(puppet, LF_MSG_USE_DONE), 0);
    assert_int_equal(
        lf_puppet_expect(puppet, LF_MSG_PUBLIC_UPDATE_INSTANCE_ID).update_property.property.id, 0);
    assert_int_equal(lf_puppet_expect(puppet, LF_MSG_PUBLIC_UPDATE_PROPERTY_INT)
                         .update_property.property.integer,
                     0);
    assert_int_equal(lf_puppet_expect(puppet, LF_MSG_ITEM_WIELDED).item.location, LF_LOCATION_HELD);
}

static void a_cast_needs_a_wand_the_mode_and_keys_in_its_style(void **state)
{
    uint32_t wand;
    lf_puppet_t *puppet = play(state, &wand);
    assert_int_equal(ask_for_magic(puppet), LF_COMBAT_PEACE);
    cast(puppet);
    assert_int_equal(lf_puppet_expect(puppet, LF_MSG_USE_DONE).error.error, 0);

    wield(puppet, wand);
    assert_int_equal(ask_for_magic(puppet), LF_COMBAT_MAGIC);
    lf_puppet_press(puppet, (lf_wire_keys_t){0});
    cast(puppet);
    assert_int_equal(lf_puppet_expect(puppet, LF_MSG_USE_DONE).error.error, 0x1D);
}

static void a_buff_brings_words_gestures_mana_and_the_enchantment_before_use_done(void **state)
{
    uint32_t wand;
    lf_puppet_t *puppet = play(state, &wand);
    wield(puppet, wand);
    ask_for_magic(puppet);
    cast(puppet);
    lf_stage_run(puppet->stage, 2);
    const size_t start = puppet->read;
    assert_int_equal(lf_puppet_expect(puppet, LF_MSG_HEAR_SPEECH).hear.chat_type, 17);
    lf_puppet_expect(puppet, LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT);
    assert_string_equal(lf_puppet_expect(puppet, LF_MSG_SERVER_MESSAGE).hear.text,
                        "You cast Strength Self I on yourself");
    assert_int_equal(lf_puppet_expect(puppet, LF_MSG_UPDATE_ENCHANTMENT).enchantment.mod_type,
                     0x2009001);

    puppet->read = start;
    static const uint16_t gestures[] = {0x6F, 0x31, 0x03};
    for (size_t i = 0; i < LF_COUNT(gestures); i++) {
        const lf_msg_update_motion_t motion =
            lf_puppet_expect(puppet, LF_MSG_UPDATE_MOTION).update_motion;
        assert_int_equal(motion.movement.style, (uint16_t)LF_STYLE_MAGIC);
        assert_int_equal(motion.movement.interpreted.forward_command, gestures[i]);
    }
    assert_int_equal(lf_puppet_count(puppet, LF_MSG_USE_DONE), 0);
    lf_stage_run(puppet->stage, 0.2);
    assert_int_equal(lf_puppet_expect(puppet, LF_MSG_USE_DONE).error.error, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_stage_test(wielding_zeroes_the_properties_before_its_event),
        lf_stage_test(a_cast_needs_a_wand_the_mode_and_keys_in_its_style),
        lf_stage_test(a_buff_brings_words_gestures_mana_and_the_enchantment_before_use_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
