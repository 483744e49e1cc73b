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

// ---- Races. The checkers judge these too.

static uint32_t supply(lf_trial_t *trial, lf_seat_t *seat, const char *command, const char *name)
{
    lf_seat_command(seat, command, NULL);
    lf_trial_run(trial, 0.5);
    return item_named(seat, name);
}

// The requests leave in one datagram, so the server answers them in one tick.
static void stack_that_is_split_as_its_create_leaves_has_the_new_count(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const uint32_t pack = supply(trial, seat, "@ci 136", "Pack"), apples = pack + 1;
    lf_lab_stall(&trial->lab, trial->lab.pipeline.shards[0].session);
    lf_seat_say(seat, "@ci 258 70");
    lf_seat_act(seat, &(lf_msg_t){LF_MSG_STACK_SPLIT_TO_CONTAINER,
                                  .item = {apples, .container = seat->player, .amount = 20}});
    lf_seat_act(seat,
                &(lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {apples, .container = pack}});
    lf_trial_run(trial, 0.1);
    lf_lab_stall(&trial->lab, NULL);
    lf_trial_run(trial, 0.5);

    const lf_game_object_t *stack = lf_inventory_find(&seat->model.inventory, apples);
    assert_non_null(stack);
    assert_int_equal(stack->stack_size, 50);
    assert_int_equal(stack->holder, pack);
}

static void offer_from_a_pack_and_drop_that(lf_trial_t *trial, bool has_been_seen)
{
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0)), *partner = seat + 1;
    lf_trial_enter(partner);
    const uint32_t pack = supply(trial, partner, "@ci 136", "Pack");
    const uint32_t wand = item_named(partner, "Training Wand");
    if (has_been_seen) {
        act(trial, partner, (lf_msg_t){LF_MSG_DROP_ITEM, .item = {pack}});
        act(trial, partner,
            (lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {pack, .container = partner->player}});
    }
    act(trial, partner,
        (lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {wand, .container = pack}});
    act(trial, seat, (lf_msg_t){LF_MSG_OPEN_TRADE, .trade.partner = partner->player});
    lf_trial_run(trial, 2);

    // Only a drop that is already under way takes an offered item along.
    lf_seat_act(partner, &(lf_msg_t){LF_MSG_DROP_ITEM, .item = {pack}});
    lf_seat_act(partner, &(lf_msg_t){LF_MSG_ADD_TO_TRADE, .trade.item = wand});
    lf_trial_run(trial, 0.2);
    assert_non_null(lf_game_model_find(&seat->model, wand));
    lf_trial_run(trial, 1.5);
    act(trial, seat, (lf_msg_t){.type = LF_MSG_CLOSE_TRADE});
    assert_true(lf_seat_shows(seat, pack));
    assert_null(lf_game_model_find(&seat->model, wand));
}

static void offered_item_is_forgotten_if_its_unknown_pack_is_dropped(void **state)
{
    offer_from_a_pack_and_drop_that(*state, false);
}

static void offered_item_is_forgotten_if_its_known_pack_is_dropped(void **state)
{
    offer_from_a_pack_and_drop_that(*state, true);
}

// A stance that is taken during one exchange leaves the trade open for the next.
static void weapon_that_is_traded_out_of_a_stance_changes_hands(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0)), *partner = seat + 1;
    lf_trial_enter(partner);
    const uint32_t wand = item_named(seat, "Training Wand");
    const uint32_t offers[] = {item_named(seat, "Pyreal"), wand};
    act(trial, seat, (lf_msg_t){LF_MSG_GET_AND_WIELD_ITEM, .item = {wand, LF_LOCATION_HELD}});
    act(trial, seat, (lf_msg_t){LF_MSG_OPEN_TRADE, .trade.partner = partner->player});
    lf_trial_run(trial, 2);
    for (size_t i = 0; i < LF_COUNT(offers); i++) {
        act(trial, seat, (lf_msg_t){LF_MSG_ADD_TO_TRADE, .trade.item = offers[i]});
        act(trial, partner, (lf_msg_t){.type = LF_MSG_ACCEPT_TRADE});
        lf_seat_act(seat, &(lf_msg_t){.type = LF_MSG_ACCEPT_TRADE});
        act(trial, seat, (lf_msg_t){LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {LF_COMBAT_MAGIC}});
    }
    assert_null(lf_game_model_find(&seat->model, wand));
    assert_non_null(lf_inventory_find(&partner->model.inventory, wand));
}

// Leaves for long enough that both sides forget the place, and asks just as it comes back.
static void return_and_act(lf_trial_t *trial, lf_seat_t *seat, uint32_t forgotten, lf_msg_t action)
{
    const lf_position_t here = lf_seat_here(seat);
    lf_trial_teleport(seat, lf_trial_place(trial, "dungeon_far_exit"));
    lf_trial_run(trial, 40);
    assert_null(lf_game_model_find(&seat->model, forgotten));
    lf_seat_command(seat, "@teleloc", &here);
    lf_trial_run(trial, 0.1);
    act(trial, seat, action);
}

static void item_that_is_picked_up_while_its_create_is_held_back_is_in_the_pack(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const uint32_t wand = item_named(seat, "Training Wand");
    act(trial, seat, (lf_msg_t){LF_MSG_DROP_ITEM, .item = {wand}});
    return_and_act(
        trial, seat, wand,
        (lf_msg_t){LF_MSG_PUT_ITEM_IN_CONTAINER, .item = {wand, .container = seat->player}});
    assert_non_null(lf_inventory_find(&seat->model.inventory, wand));
}

static void item_that_is_sold_while_the_vendor_is_unknown_is_forgotten(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    lf_seat_command(seat, "@vendor", NULL);
    lf_trial_run(trial, 0.5);
    lf_sandbox_view_t vendor;
    assert_true(lf_sandbox_view_named(trial->lab.sandbox, "Trader", &vendor));
    lf_wire_order_t order = {1, item_named(seat, "Training Wand")};
    return_and_act(trial, seat, vendor.id,
                   (lf_msg_t){LF_MSG_SELL, .deal = {vendor.id, {&order, 1}}});
    assert_null(lf_game_model_find(&seat->model, order.id));
}

static void use_by_the_dead_is_refused_though_no_stop_came_before_it(void **state)
{
    lf_trial_t *trial = *state;
    lf_seat_t *seat = lf_trial_begin(trial, lf_plain(10, 10, 0));
    const uint32_t apple = supply(trial, seat, "@ci 258", "Apple");
    const uint32_t count = lf_inventory_find(&seat->model.inventory, apple)->stack_size;
    lf_seat_act(seat, &(lf_msg_t){.type = LF_MSG_SUICIDE});
    lf_seat_keys(seat, LF__KEYS__KEY__BACKWARD);
    for (int i = 0; i < 300 && lf_seat_view(seat).vitals[0]; i++)
        lf_trial_run(trial, 0.1);
    lf_seat_stop(seat);
    lf_seat_use(seat, apple);
    lf_trial_run(trial, 15);
    assert_int_equal(trial->lab.counts.excused[LF_EXCUSED_USE_WHILE_DEAD], 1);
    assert_int_equal(lf_inventory_find(&seat->model.inventory, apple)->stack_size, count);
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
        lf_trial_test(stack_that_is_split_as_its_create_leaves_has_the_new_count),
        lf_trial_test(offered_item_is_forgotten_if_its_unknown_pack_is_dropped),
        lf_trial_test(offered_item_is_forgotten_if_its_known_pack_is_dropped),
        lf_trial_test(weapon_that_is_traded_out_of_a_stance_changes_hands),
        lf_trial_test(item_that_is_picked_up_while_its_create_is_held_back_is_in_the_pack),
        lf_trial_test(item_that_is_sold_while_the_vendor_is_unknown_is_forgotten),
        lf_trial_test(use_by_the_dead_is_refused_though_no_stop_came_before_it),
        lf_trial_test(checker_catches_each_kind_of_disagreement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
