// A client's model against the sandbox, and the checker that compares them.
#include "model/stats.h"
#include "trial.h"

enum {
    ENDURANCE_SELF = 1349,
    BUFF_SECONDS = 1800,
};

static uint32_t item_named(const lf_seat_t *seat, const char *name)
{
    const uint32_t id = lf_inventory_named(&seat->model.inventory, name);
    assert_int_not_equal(id, 0);
    return id;
}

static void act(lf_trial_t *trial, lf_seat_t *seat, lf_msg_t action)
{
    lf_seat_act(seat, &action);
    lf_trial_run(trial, 1.5);
}

static void gift_that_its_receiver_drops_is_seen_by_the_giver(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *giver = lf_trial_begin(trial, lf_plain(10, 10, 0)), *receiver = giver + 1;
    lf_trial_enter(receiver);
    const uint32_t wand = item_named(giver, "Training Wand");
    act(trial, giver,
        (lf_msg_t){LF_MSG_GIVE_OBJECT_REQUEST,
                   .item = {.item = wand, .target = receiver->player, .amount = 1}});
    assert_non_null(lf_inventory_find(&receiver->model.inventory, wand));
    act(trial, receiver, (lf_msg_t){LF_MSG_DROP_ITEM, .item = {.item = wand}});
    assert_true(lf_seat_shows(giver, wand));
}

// No story is this long.
static void enchantment_raises_the_maxima_until_it_expires(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const lf_character_t *character = &seat->model.character;
    const uint32_t plain = lf_stats_vitals(character, &trial->lab.tables).max_stamina;
    act(trial, seat,
        (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM, .item = {.item = item_named(seat, "Training Wand"),
                                                       .location = LF_LOCATION_HELD}});
    act(trial, seat, (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MAGIC}});
    act(trial, seat,
        (lf_msg_t){LF_MSG_CAST_TARGETED_SPELL, .cast = {ENDURANCE_SELF, seat->player}});
    assert_int_equal(lf_stats_vitals(character, &trial->lab.tables).max_stamina, plain + 10);

    lf_trial_run(trial, BUFF_SECONDS + 10);
    assert_int_equal(character->enchantments.count, 0);
    assert_int_equal(lf_stats_vitals(character, &trial->lab.tables).max_stamina, plain);
}

// ---- The checker itself. The server tells the client something that is not so.

static void assert_is_caught(lf_trial_t *trial, lf_seat_t *seat, lf_msg_t lie, const char *words)
{
    lf_sandbox_send(trial->lab.sandbox, seat->player, &lie);
    lf_trial_run(trial, 0.1);
    lf_error_t lack;
    assert_false(lf_lab_converges(&trial->lab, 1, &lack));
    assert_contains(lack.text, words);

    lf_seat_log_off(seat); // A login repairs it.
    lf_trial_settle(seat);
    lf_trial_enter(seat);
}

static void checker_catches_each_kind_of_disagreement(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const uint32_t coins = item_named(seat, "Pyreal"), wand = item_named(seat, "Training Wand");
    assert_is_caught(trial, seat, (lf_msg_t){LF_MSG_ITEM_DROPPED, .item = {.item = wand}},
                     "lacks the item");
    assert_is_caught(
        trial, seat,
        (lf_msg_t){LF_MSG_SET_STACK_SIZE, .set_stack_size = {.item = coins, .stack_size = 7}},
        "has 7 of the item Pyreal");
    assert_is_caught(
        trial, seat,
        (lf_msg_t){LF_MSG_ITEM_WIELDED, .item = {.item = wand, .location = LF_LOCATION_HELD}},
        "wields the item Training Wand");
    assert_is_caught(trial, seat,
                     (lf_msg_t){LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT,
                                .update_vital = {.vital = LF_VITAL_MANA + 1, .value.current = 3}},
                     "its mana is 3 of");
    assert_is_caught(trial, seat,
                     (lf_msg_t){LF_MSG_UPDATE_ENCHANTMENT,
                                .enchantment = {.spell = 2, .layer = 1, .duration = BUFF_SECONDS}},
                     "has 1 enchantments, not 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_trial_test(gift_that_its_receiver_drops_is_seen_by_the_giver),
        lf_trial_test(enchantment_raises_the_maxima_until_it_expires),
        lf_trial_test(checker_catches_each_kind_of_disagreement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
