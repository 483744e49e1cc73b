// The player and landblocks that come late, go, or are not in the files.
#include "rig.h"

enum {
    FORWARD = LF__KEYS__KEY__FORWARD,
};

static void assert_stands_on_solid_ground(lf_rig_t *rig, lf_position_t start)
{
    lf_rig_keys(rig, FORWARD);
    for (int tick = 0; tick < 20; tick++) {
        lf_rig_run(rig, 1.0 / 30);
        assert_true(lf_scene_player(&rig->scene)->pose.flags & LF__POSE__FLAG__ON_WALKABLE);
    }
    assert_true(lf_rig_where(rig, PLAYER).origin.x > start.origin.x + 1);
}

static void landblock_installed_right_after_not_loaded_still_wakes(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_pause(rig->pipeline.shards[0].physics);
    lf_rig_teleport(rig, 3, lf_rig_town());
    lf_rig_load(rig);
    lf_actor_resume(rig->pipeline.shards[0].physics);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred wake commit");
    assert_stands_on_solid_ground(rig, lf_rig_town());
}

static void landblock_released_and_at_once_wanted_again_is_loaded_again(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_town());
    lf_rig_run(rig, 0.5);
    assert_false(lf_rig_holds(rig, HOME));
    lf_rig_teleport(rig, 4, lf_rig_at(HOME, 10, 10));
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, PLAYER),
                        "portal: begin deferred wake commit; portal: begin deferred wake commit");
    assert_stands_on_solid_ground(rig, lf_rig_at(HOME, 10, 10));
}

static void force_to_an_absent_landblock_strands_the_player_until_a_teleport(void **state)
{
    lf_rig_t *rig = *state;
    for (uint32_t stamp = 1; stamp <= 2; stamp++) {
        lf_rig_force(rig, stamp, lf_rig_at(NOWHERE, 10, 10));
        lf_rig_run(rig, 2);
        assert_contains(lf_rig_trace(rig, PLAYER), "rejected");
        assert_int_equal(rig->server.count, 0);
        assert_true(lf_scene_is_stranded(&rig->scene));
        lf_rig_forget_logs(rig);
    }
    lf_rig_teleport(rig, 3, lf_rig_at(HOME, 10, 10));
    lf_rig_load(rig);
    assert_int_equal(lf_rig_ledger(rig).landblocks, 9);
    assert_stands_on_solid_ground(rig, lf_rig_at(HOME, 10, 10));
}

static void rejected_force_finds_ground_where_an_unanswered_one_left_the_body(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_t *physics = rig->pipeline.shards[0].physics;
    const lf_position_t first = lf_rig_at(HOME, 2 * LF_LANDBLOCK_METRES + 10, 10);
    lf_rig_teleport(rig, 3, first);
    lf_rig_load(rig);
    lf_rig_teleport(rig, 4, lf_rig_at(HOME, 10, 10));
    lf_rig_load(rig);

    lf_actor_pause(physics);
    lf_rig_force(rig, 1, first);
    lf_rig_force(rig, 2, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_run(rig, 0);
    lf_actor_resume(physics);
    lf_rig_load(rig);
    assert_at(lf_rig_where(rig, PLAYER), first, 0.01);
}

static void teleport_to_an_absent_landblock_stays_in_portal_space_until_the_next(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred rejected");
    assert_int_equal(lf_log_count(&rig->viewer, "Unplaceable"), 1);
    assert_contains(LF_LAST(&rig->viewer, Unplaceable)->reason, "client_cell_1.dat");
    assert_contains(LF_LAST(&rig->viewer, Unplaceable)->reason, "0x10100001 [10.0");
    assert_false(lf_scene_is_playing(&rig->scene));

    lf_rig_keys(rig, FORWARD);
    lf_send_action(LF_FROM(pilot, rig), &(Lf__Action){0});
    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_names(rig, &rig->server), "Action");

    lf_rig_teleport(rig, 4, lf_rig_at(HOME, 10, 10));
    lf_rig_run(rig, 0);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
    assert_stands_on_solid_ground(rig, lf_rig_at(HOME, 10, 10));
}

static void entry_in_an_absent_landblock_logs_off_and_names_the_cell(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_enter(rig, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "first_entry: begin deferred rejected");
    assert_string_equal(lf_rig_names(rig, &rig->server), "LogOff");

    lf_send_disconnected(LF_FROM(session, rig), &(Lf__Disconnected){0});
    lf_rig_run(rig, 0);
    assert_int_equal(LF_LAST(&rig->viewer, Disconnected)->cause, LF__DISCONNECTED__CAUSE__REFUSED);
    assert_contains(LF_LAST(&rig->viewer, Disconnected)->reason, "0x10100001");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(landblock_installed_right_after_not_loaded_still_wakes),
        lf_rig_test(landblock_released_and_at_once_wanted_again_is_loaded_again),
        lf_rig_test(force_to_an_absent_landblock_strands_the_player_until_a_teleport),
        lf_rig_test(rejected_force_finds_ground_where_an_unanswered_one_left_the_body),
        lf_rig_test(teleport_to_an_absent_landblock_stays_in_portal_space_until_the_next),
        lf_rig_test_outside(entry_in_an_absent_landblock_logs_off_and_names_the_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
