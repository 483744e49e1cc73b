// The server has the player at a place where it cannot be put.
#include "rig.h"

static void strand_by_force(lf_rig_t *rig)
{
    lf_rig_force(rig, 1, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_run(rig, 2);
    assert_true(lf_scene_is_stranded(&rig->scene));
    lf_rig_forget_logs(rig);
}

static void assert_plays_at(lf_rig_t *rig, lf_position_t position)
{
    assert_true(lf_scene_is_playing(&rig->scene));
    assert_at(lf_rig_where(rig, PLAYER), position, 0.01);
    lf_rig_keys(rig, LF__KEYS__KEY__FORWARD);
    lf_rig_run(rig, 1);
    assert_true(lf_rig_where(rig, PLAYER).origin.x > position.origin.x + 1);
}

static void stranded_player_stays_still_and_silent_but_can_chat(void **state)
{
    lf_rig_t *rig = *state;
    strand_by_force(rig);
    lf_rig_keys(rig, LF__KEYS__KEY__FORWARD | LF__KEYS__KEY__JUMP);
    lf_send_action(LF_FROM(pilot, rig), &(Lf__Action){0});
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_names(rig, &rig->server), "Action");
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);
}

static void later_force_ends_it(void **state)
{
    lf_rig_t *rig = *state;
    strand_by_force(rig);
    lf_rig_force(rig, 2, lf_rig_at(HOME, 20, 10));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport MotionReport");
    assert_plays_at(rig, lf_rig_at(HOME, 20, 10));
}

static void force_after_a_rejected_teleport_also_completes_the_login(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_run(rig, 2);
    assert_true(lf_scene_is_stranded(&rig->scene));
    lf_rig_force(rig, 1, lf_rig_at(HOME, 20, 10));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_names(rig, &rig->server),
                        "LoginComplete PositionReport MotionReport");
    assert_plays_at(rig, lf_rig_at(HOME, 20, 10));
}

static void force_that_waited_behind_a_rejected_teleport_begins(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_force(rig, 1, lf_rig_at(HOME, 20, 10));
    lf_rig_run(rig, 2);
    assert_plays_at(rig, lf_rig_at(HOME, 20, 10));
}

static void rejected_force_nearby_is_answered_by_where_the_body_is(void **state)
{
    lf_rig_t *rig = *state;
    lf_position_t missing = lf_rig_at(HOME, 20, 10);
    missing.cell = lf_cell_id(lf_cell_landblock(HOME), 0x7000);
    lf_rig_force(rig, 1, missing);
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin rejected");
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport");
    assert_at(lf_rig_reported(LF_LAST(&rig->server, PositionReport)->whereabouts),
              lf_rig_at(HOME, 10, 10), 0.01);
    assert_plays_at(rig, lf_rig_at(HOME, 10, 10));
}

static void echo_from_beside_the_body_ends_it(void **state)
{
    lf_rig_t *rig = *state;
    strand_by_force(rig);
    lf_rig_move(rig, PLAYER, 99, lf_rig_at(HOME, 11, 10));
    lf_rig_run(rig, 2);
    assert_plays_at(rig, lf_rig_at(HOME, 10, 10));
}

static void teleport_to_what_is_no_position_strands_until_the_next(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, (lf_position_t){0xFFFF0100, .rotation = LF_QUAT_IDENTITY});
    lf_rig_run(rig, 1);
    assert_true(lf_scene_is_stranded(&rig->scene));
    assert_contains(LF_LAST(&rig->viewer, Unplaceable)->reason, "0xFFFF0100");
    lf_rig_teleport(rig, 4, lf_rig_at(HOME, 20, 10));
    lf_rig_run(rig, 1);
    assert_plays_at(rig, lf_rig_at(HOME, 20, 10));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(stranded_player_stays_still_and_silent_but_can_chat),
        lf_rig_test(later_force_ends_it),
        lf_rig_test(force_after_a_rejected_teleport_also_completes_the_login),
        lf_rig_test(force_that_waited_behind_a_rejected_teleport_begins),
        lf_rig_test(rejected_force_nearby_is_answered_by_where_the_body_is),
        lf_rig_test(echo_from_beside_the_body_ends_it),
        lf_rig_test(teleport_to_what_is_no_position_strands_until_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
