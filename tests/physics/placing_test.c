// Placing bodies, and the world that they are placed in.
#include "dat/cell.h"
#include "motion/animated_body.h"
#include "short_names.h"
#include "support/test.h"
#include "yard.h"

static void body_waiting_for_a_landblock_is_suspended_and_can_resume(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t missing = {0x10100001, {5, 5, 0}, LF_QUAT_IDENTITY};
    lf_yard_enter(yard, REMOTE, lf_yard_at(0, 2, 45));
    const Lf__Placed *placed = lf_yard_place(yard, REMOTE, missing, 0);
    assert_int_equal(placed->outcome, OUTCOME(NOT_LOADED));
    assert_int_equal(placed->landblock, 0x1010);

    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    lf_yard_run(yard, 2);
    assert_near(lf_yard_where(yard, PLAYER).x, 0, 0);
    assert_true(lf_yard_where(yard, PLAYER).y > 7);

    lf_yard_install(yard, 0x1010);
    assert_true(((const Lf__LandblockReady *)lf_yard_last(yard, LF_TYPE_landblock_ready))->absent);
    assert_int_equal(lf_yard_place(yard, REMOTE, missing, 0)->outcome, OUTCOME(NO_SUCH_CELL));
    assert_vec3_near(lf_yard_where(yard, REMOTE), 0, 2, 0, 0.001);
    assert_near(lf_yard_heading(yard, REMOTE), 45, 0.001);
    assert_int_equal(lf_yard_pose(yard, REMOTE).flags,
                     FLAG(CONTACT) | FLAG(ON_WALKABLE) | FLAG(AT_REST));
}

static void parked_force_keeps_the_bodys_heading(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t north = lf_yard_at(0, 150, 0);
    lf_send_turn(LF_TO_PHYSICS(yard), &(Lf__Turn){.degrees = 90});
    lf_yard_place(yard, PLAYER, north, OPTION(KEEP_HEADING));
    lf_yard_install(yard, lf_cell_landblock(north.cell));
    lf_yard_place(yard, PLAYER, north, OPTION(KEEP_HEADING));
    assert_near(lf_yard_where(yard, PLAYER).y, 150, 0.001);
    assert_near(lf_yard_heading(yard, PLAYER), 90, 0.001);
}

static void place_with_no_room_is_taken_only_without_a_sweep(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t rock = {0x00070100, {300, 300, -50}, LF_QUAT_IDENTITY};
    lf_yard_install(yard, 0x0007);
    assert_int_equal(lf_yard_place(yard, PLAYER, rock, 0)->outcome, OUTCOME(NO_ROOM));
    assert_vec3_near(lf_yard_where(yard, PLAYER), 0, 0, 0, 0.001);
    assert_int_equal(lf_yard_place(yard, PLAYER, rock, OPTION(NO_SWEEP))->outcome,
                     OUTCOME(COMMITTED));
    assert_true(lf_yard_pose(yard, PLAYER).flags & FLAG(IN_DUNGEON));
}

static void removing_a_landblock_evicts_its_bodies(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t north = lf_yard_at(0, 95, 0);
    lf_yard_install(yard, lf_cell_landblock(north.cell));
    lf_yard_enter(yard, REMOTE, north);
    lf_send_remove_landblock(LF_TO_PHYSICS(yard),
                             &(Lf__RemoveLandblock){.landblock = lf_cell_landblock(north.cell)});
    lf_yard_follow(yard, north, true);
    lf_yard_run(yard, 1);
    assert_int_equal(lf_yard_pose(yard, REMOTE).position.cell, 0);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_pose), 1);
}

static void ground_plane_is_given_in_the_bodys_own_landblock(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_install(yard, 0xA7B4);
    lf_yard_install(yard, 0xA7B5);
    lf_yard_place(yard, PLAYER, (lf_position_t){0xA7B50031, {156, 3, 97}, {0, 0, 0, 1}}, 0);
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD | LF__KEYS__KEY__WALK);
    for (int i = 0; i < 2 * SECOND; i++) {
        lf_yard_tick(yard, 1);
        const lf_pose_t pose = lf_yard_pose(yard, PLAYER);
        assert_true(pose.flags & FLAG(CONTACT));
        assert_near(lf_plane_distance(&pose.ground, pose.position.origin), 0, 0.3);
    }
    assert_int_equal(lf_cell_landblock(lf_yard_pose(yard, PLAYER).position.cell), 0xA7B4);
}

static void item_with_gravity_falls_and_one_without_stays(void **state)
{
    lf_yard_t *yard = *state;
    for (uint32_t falls = 0; falls <= 1; falls++) {
        const Lf__Traits rock = {
            .setup = 0x02000101, .state = falls * LF_STATE_GRAVITY, .scale = 1};
        lf_position_t up = lf_yard_at(10, 10 * (float)falls, 0);
        up.origin.z += 2;
        lf_yard_create(yard, REMOTE + falls, rock, NULL);
        lf_yard_place(yard, REMOTE + falls, up, 0);
    }
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_near(lf_yard_where(yard, REMOTE).z, 2, 0.001);
    // Its sphere reaches 0.74 m below its origin.
    assert_near(lf_yard_where(yard, REMOTE + 1).z, 0.735, 0.01);
}

static void player_comes_to_rest_on_a_solid_object(void **state)
{
    lf_yard_t *yard = *state;
    lf_position_t above = lf_yard_at(10, 0, 0);
    lf_yard_create(yard, REMOTE, (Lf__Traits){.setup = 0x02000103, .scale = 3}, NULL);
    lf_yard_place(yard, REMOTE, above, OPTION(NO_SWEEP));
    above.origin.z += 15;
    lf_yard_place(yard, PLAYER, above, 0);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_vec3_near(lf_yard_where(yard, PLAYER), 10, 0, 3 * 1.1f, 0.01); // a barrel's height
}

static void guarded_house_keeps_out_only_our_player_until_admitted(void **state)
{
    lf_yard_t *yard = *state;
    const lf_position_t doorway = {0xCA5C0103, {65.0432f, 59.4841f, 12.205f}, LF_QUAT_IDENTITY};
    lf_dat_env_cell_t cell;
    lf_error_t error;
    assert_ok(lf_dat_load_env_cell(yard->dat, doorway.cell, &yard->arena, &cell, &error), &error);
    lf_yard_install(yard, 0xCA5C);
    Lf__Traits visitor = lf_yard_human();
    visitor.description_flags = 0x8;
    lf_yard_create(yard, REMOTE, visitor, NULL);
    assert_int_equal(lf_yard_place(yard, REMOTE, doorway, 0)->outcome, OUTCOME(COMMITTED));
    assert_int_equal(lf_yard_place(yard, PLAYER, doorway, 0)->outcome, OUTCOME(NO_ROOM));
    lf_send_admission(LF_TO_PHYSICS(yard),
                      &(Lf__Admission){.object = cell.restriction, .admitted = true});
    assert_int_equal(lf_yard_place(yard, PLAYER, doorway, 0)->outcome, OUTCOME(COMMITTED));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_yard_test(body_waiting_for_a_landblock_is_suspended_and_can_resume),
        lf_yard_test(parked_force_keeps_the_bodys_heading),
        lf_yard_test(place_with_no_room_is_taken_only_without_a_sweep),
        lf_yard_test(removing_a_landblock_evicts_its_bodies),
        lf_yard_test(ground_plane_is_given_in_the_bodys_own_landblock),
        lf_yard_test(item_with_gravity_falls_and_one_without_stays),
        lf_yard_test(player_comes_to_rest_on_a_solid_object),
        lf_yard_test(guarded_house_keeps_out_only_our_player_until_admitted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
