// The player's entries and teleports, and the stamps that order them.
#include "rig.h"

#include "placement/stamps.h"

enum {
    FORWARD = LF__KEYS__KEY__FORWARD,
    WALK_FORWARD = 0x45000005,
};

static void stamps_wrap_around(LF_UNUSED void **state)
{
    static const uint32_t newer[][2] = {{1, 2}, {65535, 0}, {0, 32767}, {32768, 0}};
    static const uint32_t not_newer[][2] = {{2, 2}, {2, 1}, {0, 65535}, {0, 32768}};
    for (size_t i = 0; i < LF_COUNT(newer); i++) {
        assert_true(lf_stamp_is_newer(newer[i][1], newer[i][0]));
        assert_false(lf_stamp_is_newer(not_newer[i][1], not_newer[i][0]));
    }
}

static void a_stamp_is_newer_for_half_the_circle_wherever_it_starts(LF_UNUSED void **state)
{
    lf_random_t random = {16};
    print_message("seed %u\n", (unsigned)random.state);
    for (uint32_t stored = 0; stored <= UINT16_MAX; stored++) {
        const uint32_t later = (uint16_t)(stored + 1 + lf_random_below(&random, INT16_MAX));
        uint32_t stamp = stored;
        assert_false(lf_stamp_advance(&stamp, stored));
        assert_true(lf_stamp_advance(&stamp, later));
        assert_false(lf_stamp_advance(&stamp, stored));
        assert_int_equal(stamp, later);
    }
}

static void first_entry_waits_for_its_landblock_and_then_completes_the_login(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_enter(rig, lf_rig_at(HOME, 10, 10));
    lf_rig_run(rig, 0.4);
    assert_int_equal(lf_rig_ledger(rig).parked, 1);
    assert_int_equal(rig->scene.waiting.reason, LF__WAITING__FOR__LANDBLOCK);
    assert_int_equal(rig->server.count, 0);

    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "first_entry: begin deferred wake commit");
    assert_int_equal(LF_LAST(&rig->physics, SetPosition)->flags, 0x11);
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete");
    assert_int_equal(lf_rig_ledger(rig).landblocks, 9);

    // The first position is due as soon as the server has made the player visible.
    lf_rig_player_state(rig, STATE_SOLID);
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete PositionReport");
}

static void teleport_while_running_parks_then_arrives_standing(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, LF__KEYS__KEY__AUTO_RUN);
    lf_rig_keys(rig, 0);
    lf_rig_run(rig, 1);
    assert_true(lf_rig_where(rig, PLAYER).origin.x > 12);
    lf_rig_forget_logs(rig);

    lf_rig_teleport(rig, 3, lf_rig_town());
    lf_rig_run(rig, 0.4);
    assert_false(lf_rig_shows(rig, PLAYER));
    assert_int_equal(rig->server.count, 0);

    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred wake commit");
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_town(), 0.01);
    const Lf__SetPosition *order = LF_LAST(&rig->physics, SetPosition);
    assert_int_equal(order->flags, 0x1012);
    assert_int_equal(order->options,
                     LF__SET_POSITION__OPTION__ZERO_VELOCITY | LF__SET_POSITION__OPTION__ARM_LEASH);
    assert_string_equal(lf_rig_names(rig, &rig->server),
                        "LoginComplete MotionReport PositionReport");
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->motion->forward, 0);
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->whereabouts->teleport_stamp, 3);
}

static void key_held_through_a_teleport_is_a_new_press_once_visible(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.5);
    lf_rig_forget_logs(rig);
    lf_rig_teleport(rig, 3, lf_rig_town());
    lf_rig_player_state(rig, STATE_IN_PORTAL_SPACE);
    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete MotionReport");
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_town(), 0.01);

    lf_rig_player_state(rig, STATE_SOLID);
    lf_rig_run(rig, 0.5);
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->motion->forward, WALK_FORWARD);
    assert_true(lf_rig_where(rig, PLAYER).origin.x > 84.5f);
}

static void key_released_in_portal_space_stays_released(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.5);
    lf_rig_teleport(rig, 3, lf_rig_town());
    lf_rig_run(rig, 0.2);
    lf_rig_keys(rig, 0);
    lf_rig_run(rig, 2);
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_town(), 0.01);
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->motion->forward, 0);
}

static void old_or_invalid_positions_change_no_stamp(void **state)
{
    lf_rig_t *rig = *state;
    lf_position_t target = lf_rig_at(HOME, 20, 10);
    lf_rig_position(
        rig, (Lf__PositionUpdate){.object = PLAYER, .position_stamp = 5, .teleport_stamp = 3},
        target);
    lf_rig_position(
        rig, (Lf__PositionUpdate){.object = PLAYER, .position_stamp = 6, .teleport_stamp = 1},
        target);
    const Lf__PositionUpdate teleport = {
        .object = PLAYER, .position_stamp = 6, .teleport_stamp = 3};
    Lf__PositionUpdate other_instance = teleport;
    other_instance.instance_stamp = 2;
    lf_rig_position(rig, other_instance, target);
    lf_position_t not_a_number = target;
    not_a_number.origin.y = NAN;
    lf_rig_position(rig, teleport, not_a_number);
    lf_rig_run(rig, 1);
    assert_int_equal(rig->physics.count + rig->trace.count + rig->server.count, 0);

    lf_rig_position(rig, teleport, target);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin commit");
}

static void teleport_into_solid_rock_commits_there(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_solid_rock());
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred wake commit");
    assert_at(lf_position_from(LF_LAST(&rig->viewer, Shown)->pose->position), lf_rig_solid_rock(),
              0);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
}

static void announced_teleport_keeps_portal_space_past_an_earlier_commit(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_town());
    lf_send_teleport_start(LF_FROM(session, rig), &(Lf__TeleportStart){.teleport_stamp = 4});
    lf_rig_run(rig, 2);
    assert_int_equal(rig->server.count, 0);
    assert_int_equal(rig->scene.waiting.reason, LF__WAITING__FOR__DESTINATION);

    lf_rig_teleport(rig, 4, lf_rig_at(TOWN, 84, 12));
    lf_rig_run(rig, 0);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
    assert_true(lf_scene_is_playing(&rig->scene));
}

static void distant_echo_does_not_move_the_player_but_tightens_the_leash(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_move(rig, PLAYER, 6, lf_rig_at(HOME, 10, 40));
    lf_rig_run(rig, 2);
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);
    assert_int_equal(rig->server.count + rig->trace.count, 0);

    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.7);
    const float before = lf_rig_where(rig, PLAYER).origin.x;
    lf_rig_run(rig, 0.5);
    assert_near(lf_rig_where(rig, PLAYER).origin.x - before, 0.92, 0.1); // half of 4 m/s, falling
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stamps_wrap_around),
        cmocka_unit_test(a_stamp_is_newer_for_half_the_circle_wherever_it_starts),
        lf_rig_test_outside(first_entry_waits_for_its_landblock_and_then_completes_the_login),
        lf_rig_test(teleport_while_running_parks_then_arrives_standing),
        lf_rig_test(key_held_through_a_teleport_is_a_new_press_once_visible),
        lf_rig_test(key_released_in_portal_space_stays_released),
        lf_rig_test(old_or_invalid_positions_change_no_stamp),
        lf_rig_test(teleport_into_solid_rock_commits_there),
        lf_rig_test(announced_teleport_keeps_portal_space_past_an_earlier_commit),
        lf_rig_test(distant_echo_does_not_move_the_player_but_tightens_the_leash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
