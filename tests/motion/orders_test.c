// Move-to and turn-to.
#include "duet.h"

#define TOUCHING_METRES (2 * 0.6788225f) // between the origins of two humans

enum {
    OTHER = 2,
    SECOND = LF_TICKS_PER_SECOND,
};

static lf_move_outcome_t carry_out(lf_duet_t *duet, const lf_move_order_t *order)
{
    if (order)
        lf_animated_body_move_to(&duet->self, 0, order);
    for (int i = 0; lf_animated_body_has_order(&duet->self); i++) {
        assert_true(i < 30 * SECOND);
        lf_duet_tick(duet, 1);
    }
    return duet->report.order;
}

static float apart(const lf_duet_t *duet)
{
    return lf_position_distance(&duet->self.body->position, &duet->other.body->position);
}

static lf_move_order_t order_to_other(uint32_t more_flags)
{
    lf_move_order_t order = lf_move_order_default();
    order.target = OTHER;
    order.flags |= more_flags;
    return order;
}

static void move_to_turns_first_and_stops_near_the_targets_edge(void **state)
{
    lf_duet_t *duet = *state;
    const lf_move_order_t order = order_to_other(0);
    lf_animated_body_move_to(&duet->self, 0, &order);
    lf_duet_tick(duet, SECOND);
    assert_vec3_near(lf_duet_travelled(duet), 0, 0, 0, 0.001);
    assert_int_equal(carry_out(duet, NULL), LF_MOVE_ARRIVED);
    assert_near(lf_duet_heading(duet), 90, 0.001);
    assert_near(apart(duet), TOUCHING_METRES + 0.55, 0.05);
    lf_duet_tick_until_rest(duet);
}

static uint32_t pace_of(lf_duet_t *duet, uint32_t flags, float threshold)
{
    lf_move_order_t order = order_to_other(0);
    order.flags = flags | LF_MOVE_TOWARDS;
    order.run_threshold = threshold;
    lf_duet_start_again(duet, 90);
    lf_animated_body_move_to(&duet->self, 0, &order);
    lf_duet_tick(duet, 2 * SECOND);
    return lf_duet_substate(duet);
}

static void move_to_decides_once_whether_to_run(void **state)
{
    const uint32_t either = LF_MOVE_CAN_WALK | LF_MOVE_CAN_RUN;
    assert_int_equal(pace_of(*state, either, 9.5f), LF_COMMAND_WALK_FORWARD);
    assert_int_equal(pace_of(*state, either, 9.3f), LF_COMMAND_RUN_FORWARD);
    assert_int_equal(pace_of(*state, LF_MOVE_CAN_WALK, 1), LF_COMMAND_WALK_FORWARD);
    assert_int_equal(pace_of(*state, LF_MOVE_CAN_RUN, 15), LF_COMMAND_RUN_FORWARD);
    assert_int_equal(pace_of(*state, either | LF_MOVE_CHARGE, 15), LF_COMMAND_RUN_FORWARD);
}

static void move_away_faces_away_and_with_both_flags_backs_off(void **state)
{
    lf_duet_t *duet = *state;
    lf_move_order_t order = order_to_other(0);
    order.flags = LF_MOVE_AWAY;
    order.least_distance = 12;
    assert_int_equal(carry_out(duet, &order), LF_MOVE_ARRIVED);
    assert_near(lf_duet_heading(duet), 270, 0.001);
    assert_near(apart(duet), 12.06, 0.06);

    order.flags |= LF_MOVE_TOWARDS;
    order.least_distance = 15;
    order.stop_distance = 20;
    assert_int_equal(carry_out(duet, &order), LF_MOVE_ARRIVED);
    assert_near(lf_duet_heading(duet), 90, 0.001);
    assert_near(apart(duet), 15.06, 0.06);
}

static void final_heading_is_added_to_the_bearing_of_an_object(void **state)
{
    lf_duet_t *duet = *state;
    lf_move_order_t order = order_to_other(LF_MOVE_FINAL_HEADING);
    order.heading = 45;
    carry_out(duet, &order);
    assert_near(lf_duet_heading(duet), 135, 0.01);

    order.target = 0;
    order.destination = lf_duet_home;
    carry_out(duet, &order);
    assert_near(lf_duet_heading(duet), 45, 0.01);
    assert_true(lf_vec3_length(lf_duet_travelled(duet)) < 0.6f);
}

static void turn_to_waits_for_pending_links_and_goes_the_shorter_way(void **state)
{
    lf_duet_t *duet = *state;
    const float goals[] = {180, 181};
    for (size_t i = 0; i < LF_COUNT(goals); i++) {
        lf_duet_start_again(duet, 0);
        lf_animated_body_act(&duet->self, (lf_request_t){LF_COMMAND_WAVE, 1});
        const lf_move_order_t order = {.turn_only = true, .speed = 1, .heading = goals[i]};
        lf_animated_body_move_to(&duet->self, 0, &order);
        lf_duet_tick(duet, SECOND);
        assert_near(lf_duet_heading(duet), 0, 0);
        lf_duet_tick(duet, SECOND);
        assert_int_equal(lf_duet_heading(duet) < 180, i == 0);
        carry_out(duet, NULL);
        assert_near(lf_duet_heading(duet), goals[i], 0.001);
    }
}

static void traveller_turns_after_a_target_that_moves(void **state)
{
    lf_duet_t *duet = *state;
    const lf_move_order_t order = order_to_other(0);
    lf_animated_body_move_to(&duet->self, 0, &order);
    lf_duet_tick(duet, 2 * SECOND);
    const lf_position_t north = lf_duet_at(5, 12, 0);
    lf_animated_body_place(&duet->other, &north, 0);
    assert_int_equal(carry_out(duet, NULL), LF_MOVE_ARRIVED);
    assert_near(apart(duet), TOUCHING_METRES + 0.55, 0.05);
}

static void move_to_fails_past_the_fail_distance_or_without_its_target(void **state)
{
    lf_duet_t *duet = *state;
    lf_move_order_t order = order_to_other(0);
    order.fail_distance = 3;
    assert_int_equal(carry_out(duet, &order), LF_MOVE_FAILED);
    assert_near(lf_duet_travelled(duet).x, 3.06, 0.06);

    lf_animated_body_move_to(&duet->self, 0, &order);
    lf_duet_tick(duet, SECOND / 2);
    lf_body_leave_world(duet->other.body);
    lf_duet_tick(duet, 1);
    assert_int_equal(duet->report.order, LF_MOVE_FAILED);
    assert_int_equal(lf_duet_substate(duet), LF_COMMAND_READY);
}

static void blocked_move_to_goes_on_until_it_is_cancelled(void **state)
{
    lf_duet_t *duet = *state;
    lf_move_order_t order = lf_move_order_default();
    order.destination = lf_duet_at(0, 150, 0); // in a landblock that is not loaded
    lf_animated_body_move_to(&duet->self, 0, &order);
    lf_duet_tick(duet, 40 * SECOND);
    assert_true(lf_animated_body_has_order(&duet->self));
    lf_animated_body_hold(&duet->self, &(lf_keys_t){.turn = 1});
    assert_false(lf_animated_body_has_order(&duet->self));
}

static void sticky_move_keeps_its_gap_for_a_second(void **state)
{
    lf_duet_t *duet = *state;
    const lf_move_order_t order = order_to_other(LF_MOVE_STICKY);
    carry_out(duet, &order);
    const lf_position_t aside = lf_duet_at(8, 5, 0);
    lf_animated_body_place(&duet->other, &aside, 0);
    const float before = apart(duet);
    lf_duet_tick(duet, 1);
    assert_near(before - apart(duet), 5 * 4.0 / SECOND, 0.001);
    lf_duet_tick(duet, SECOND - 1);
    assert_near(apart(duet), TOUCHING_METRES + 0.3, 0.001);
    assert_near(lf_heading_turn(lf_duet_heading(duet), 0), 0, 2);
    lf_duet_tick(duet, 1);
    assert_true(lf_animated_body_at_rest(&duet->self));
}

static void joined_move_to_runs_from_its_first_tick(void **state)
{
    lf_duet_t *duet = *state;
    lf_move_order_t order = lf_move_order_default();
    order.destination = lf_duet_at(2, 30, 0);
    lf_animated_body_move_to(&duet->self, 0, &order);
    lf_animated_body_join_move_to(&duet->self);
    lf_duet_tick(duet, 3);
    assert_near(lf_duet_travelled(duet).y, 0.4, 0.001);
    assert_int_equal(carry_out(duet, NULL), LF_MOVE_ARRIVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_duet_test(move_to_turns_first_and_stops_near_the_targets_edge),
        lf_duet_test(move_to_decides_once_whether_to_run),
        lf_duet_test(move_away_faces_away_and_with_both_flags_backs_off),
        lf_duet_test(final_heading_is_added_to_the_bearing_of_an_object),
        lf_duet_test(turn_to_waits_for_pending_links_and_goes_the_shorter_way),
        lf_duet_test(traveller_turns_after_a_target_that_moves),
        lf_duet_test(move_to_fails_past_the_fail_distance_or_without_its_target),
        lf_duet_test(blocked_move_to_goes_on_until_it_is_cancelled),
        lf_duet_test(sticky_move_keeps_its_gap_for_a_second),
        lf_duet_test(joined_move_to_runs_from_its_first_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
