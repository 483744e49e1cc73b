// What is ticked, and when.
#include "motion/animated_body.h"
#include "short_names.h"
#include "support/test.h"
#include "yard.h"

static void only_what_moves_is_ticked(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(5, 0, 0));
    assert_true(lf_yard_rests(yard, REMOTE));
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);

    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    lf_yard_run(yard, 2);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_pose), 2 * SECOND);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), 2 * SECOND);
    assert_false(lf_yard_rests(yard, PLAYER));

    lf_yard_press(yard, 0);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_true(lf_yard_rests(yard, PLAYER));
}

static void late_tick_runs_at_most_six_in_a_row(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    const int stalls[] = {4, 3 * SECOND};
    for (size_t i = 0; i < LF_COUNT(stalls); i++) {
        yard->heard.count = 0;
        lf_actor_pause(yard->physics);
        lf_yard_tick(yard, stalls[i]);
        lf_actor_resume(yard->physics);
        lf_yard_run(yard, 0);
        assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), LF_MIN(stalls[i], 6));
    }
}

static void crowd_too_large_for_one_turn_gets_each_tick_once_though_clients_leave(void **state)
{
    enum {
        CLIENTS = 700
    };
    lf_yard_t *yard = *state;
    const uint16_t landblock = lf_cell_landblock(lf_yard_at(0, 0, 0).cell);
    for (yard->client = 2; yard->client <= CLIENTS; yard->client++) {
        lf_yard_install(yard, landblock);
        lf_yard_enter(yard, PLAYER, lf_yard_at(0, 0, 0));
        lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
        yard->heard.count = 0;
    }
    for (yard->client = 3; yard->client <= CLIENTS; yard->client += 7)
        lf_send_reset_world(LF_TO_PHYSICS(yard), &(Lf__ResetWorld){0});
    lf_yard_tick(yard, 3);
    for (yard->client = 2; yard->client <= CLIENTS; yard->client++)
        assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), yard->client % 7 == 3 ? 0 : 3);
}

static void woken_body_takes_up_its_loop_where_viewers_have_it(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(5, 0, 0));
    lf_yard_run(yard, 4);
    lf_yard_follow(yard, lf_yard_at(5, 0, 90), true);
    lf_yard_tick(yard, 1);
    // Its 30 frames play at 10 a second.
    assert_near(lf_yard_pose(yard, REMOTE).frame, 10 + 10.0 / SECOND, 0.01);
}

static void clients_have_worlds_of_their_own(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(0, 2, 0));
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    yard->client = 2;
    lf_yard_create(yard, PLAYER, lf_yard_human(), NULL);
    assert_int_equal(lf_yard_place(yard, PLAYER, lf_yard_at(0, 2, 0), 0)->outcome,
                     OUTCOME(NOT_LOADED));
    lf_yard_install(yard, LF_YARD_LANDBLOCK);
    lf_yard_place(yard, PLAYER, lf_yard_at(0, 2, 0), 0);
    assert_vec3_near(lf_yard_where(yard, PLAYER), 0, 2, 0, 0.001);
    lf_yard_run(yard, 1);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_tick_end), 0);

    yard->client = 1;
    lf_send_reset_world(LF_TO_PHYSICS(yard), &(Lf__ResetWorld){0});
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(lf_system_handle_count(yard->system), 2);
}

static void remote_out_of_range_waits_for_the_player(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_enter(yard, REMOTE, lf_yard_at(70, 70, 270));
    lf_yard_move(yard, REMOTE, lf_yard_going(LF_COMMAND_WALK_FORWARD, 1));
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_vec3_near(lf_yard_where(yard, REMOTE), 70, 70, 0, 0.001);

    lf_yard_place(yard, PLAYER, lf_yard_at(10, 10, 0), 0);
    lf_yard_run(yard, 1);
    assert_near(lf_yard_where(yard, REMOTE).x, 70 - 2.6, 0.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_yard_test(only_what_moves_is_ticked),
        lf_yard_test(late_tick_runs_at_most_six_in_a_row),
        lf_yard_test(crowd_too_large_for_one_turn_gets_each_tick_once_though_clients_leave),
        lf_yard_test(woken_body_takes_up_its_loop_where_viewers_have_it),
        lf_yard_test(clients_have_worlds_of_their_own),
        lf_yard_test(remote_out_of_range_waits_for_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
