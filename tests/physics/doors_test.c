// Doors and postures, which only the demo world has.
#include "demo/cache.h"
#include "demo/layout.h"
#include "motion/animated_body.h"
#include "short_names.h"
#include "support/test.h"
#include "yard.h"

static int setup_demo(void **state)
{
    char *folder;
    lf_error_t error;
    assert_ok(lf_demo_folder(&folder, &error), &error);
    lf_yard_t *yard = *state = lf_yard_open(folder);
    free(folder);
    lf_yard_install(yard, LF_YARD_LANDBLOCK);
    lf_yard_enter(yard, PLAYER, lf_yard_at(0, 0, 0));
    return 0;
}

static void add_door(lf_yard_t *yard, uint32_t command)
{
    const Lf__Traits door = {
        .setup = LF_DOOR_SETUP, .motion_table = LF_DOOR_MOTION_TABLE, .scale = 1};
    Lf__Movement movement = lf_yard_going(command, 1);
    lf_yard_create(yard, REMOTE, door, &movement);
    lf_yard_place(yard, REMOTE, lf_yard_at(0, 1.5f, 0), 0);
}

static bool player_gets_through(lf_yard_t *yard, double seconds)
{
    lf_yard_place(yard, PLAYER, lf_yard_at(0, 0, 0), 0);
    lf_yard_press(yard, LF__KEYS__KEY__FORWARD);
    lf_yard_run(yard, seconds);
    lf_yard_press(yard, 0);
    return lf_yard_where(yard, PLAYER).y > 1.5f;
}

static void door_created_open_is_passable_until_it_has_closed(void **state)
{
    add_door(*state, LF_COMMAND_ON);
    assert_true(lf_yard_rests(*state, REMOTE));
    assert_true(player_gets_through(*state, 0.8));
    lf_yard_move(*state, REMOTE, lf_yard_going(LF_COMMAND_OFF, 1));
    lf_yard_run(*state, 3);
    assert_false(player_gets_through(*state, 2));
}

static void door_opened_from_afar_is_passable_at_once(void **state)
{
    add_door(*state, LF_COMMAND_OFF);
    assert_false(player_gets_through(*state, 2));
    lf_yard_place(*state, PLAYER, lf_yard_at(-90, -90, 0), 0);
    lf_yard_move(*state, REMOTE, lf_yard_going(LF_COMMAND_ON, 1));
    lf_yard_tick(*state, 1);
    assert_true(lf_yard_rests(*state, REMOTE));
    assert_true(player_gets_through(*state, 0.8));
}

static void runner_held_square_by_a_door_goes_on_when_it_opens(void **state)
{
    add_door(*state, LF_COMMAND_OFF);
    lf_yard_press(*state, LF__KEYS__KEY__FORWARD);
    lf_yard_run(*state, 1);
    const float held_at = lf_yard_where(*state, PLAYER).y;
    for (int i = 0; i < SECOND; i++) {
        lf_yard_tick(*state, 1);
        assert_vec3_near(lf_yard_where(*state, PLAYER), 0, held_at, 0, 0.001);
    }
    lf_yard_move(*state, REMOTE, lf_yard_going(LF_COMMAND_ON, 1));
    lf_yard_run(*state, 1.5);
    assert_true(lf_yard_where(*state, PLAYER).y > 2.5f);
}

static void door_that_flickers_ends_in_its_last_state(void **state)
{
    add_door(*state, LF_COMMAND_OFF);
    lf_yard_press(*state, LF__KEYS__KEY__FORWARD);
    const uint32_t commands[] = {LF_COMMAND_ON, LF_COMMAND_OFF, LF_COMMAND_ON};
    for (size_t i = 0; i < LF_COUNT(commands); i++) {
        lf_yard_move(*state, REMOTE, lf_yard_going(commands[i], 1));
        lf_yard_run(*state, 0.05);
    }
    lf_yard_run(*state, 2);
    assert_true(lf_yard_rests(*state, REMOTE));
    assert_true(lf_yard_where(*state, PLAYER).y > 2.5f);
}

static void default_animation_loops_without_ticks(void **state)
{
    lf_yard_create(*state, REMOTE, (Lf__Traits){.setup = LF_PORTAL_SETUP, .scale = 1}, NULL);
    lf_yard_place(*state, REMOTE, lf_yard_at(5, 0, 0), 0);
    const lf_pose_t pose = lf_yard_pose(*state, REMOTE);
    assert_true(pose.animation && pose.high_frame > 0 && lf_yard_rests(*state, REMOTE));
    assert_near(pose.frames_per_second, 30, 0);
}

static void posture_in_a_create_shows_at_once(void **state)
{
    lf_yard_t *yard = *state;
    Lf__Movement lying = lf_yard_going(LF_COMMAND_SLEEPING, 1);
    lf_yard_create(yard, REMOTE, lf_yard_human(), &lying);
    lf_yard_place(yard, REMOTE, lf_yard_at(5, 0, 0), 0);
    assert_true(lf_yard_rests(yard, REMOTE));

    lf_yard_press(yard, LF__KEYS__KEY__LIE);
    lf_yard_tick(yard, 1);
    assert_int_not_equal(lf_yard_pose(yard, PLAYER).animation,
                         lf_yard_pose(yard, REMOTE).animation);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(lf_yard_pose(yard, PLAYER).animation, lf_yard_pose(yard, REMOTE).animation);
}

#define demo_test(test) cmocka_unit_test_setup_teardown(test, setup_demo, lf_yard_teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        demo_test(door_created_open_is_passable_until_it_has_closed),
        demo_test(door_opened_from_afar_is_passable_at_once),
        demo_test(runner_held_square_by_a_door_goes_on_when_it_opens),
        demo_test(door_that_flickers_ends_in_its_last_state),
        demo_test(default_animation_loops_without_ticks),
        demo_test(posture_in_a_create_shows_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
