// When an object that has left the server's view is dropped. In the demo dungeon, the storeroom and
// the library are out of each other's view.
#include "rig.h"

#include "demo/layout.h"

static lf_position_t place(const char *name)
{
    lf_layout_t layout = lf_layout_make();
    const lf_position_t position = lf_layout_place(&layout, name)->position;
    lf_layout_free(&layout);
    return position;
}

static bool knows(const lf_rig_t *rig, uint32_t id)
{
    return lf_scene_find(&rig->scene, id) != NULL;
}

static void stay(lf_rig_t *rig, uint32_t teleport_stamp, lf_position_t position, double seconds)
{
    lf_rig_teleport(rig, teleport_stamp, position);
    lf_rig_run(rig, seconds);
}

static void dungeon_keeps_what_the_cell_lists_and_drops_the_rest(void **state)
{
    lf_rig_t *rig = *state;
    stay(rig, 3, place("dungeon_storeroom"), 1);
    lf_rig_spawn(rig, REMOTE, place("dungeon_guardroom"));
    lf_rig_spawn(rig, OTHER, place("dungeon_entrance"));
    lf_rig_run(rig, 60);
    lf_rig_move(rig, OTHER, 6, place("dungeon_library"));
    lf_rig_run(rig, 29);
    assert_true(knows(rig, OTHER));
    lf_rig_run(rig, 2);
    assert_false(knows(rig, OTHER));
    assert_true(knows(rig, REMOTE));
}

static void short_absences_do_not_add_up(void **state)
{
    lf_rig_t *rig = *state;
    stay(rig, 3, place("dungeon_storeroom"), 1);
    lf_rig_spawn(rig, REMOTE, place("dungeon_storeroom"));
    for (uint32_t stamp = 4; stamp < 10; stamp += 2) {
        stay(rig, stamp, place("dungeon_library"), 20);
        stay(rig, stamp + 1, place("dungeon_storeroom"), 0.1);
    }
    lf_rig_run(rig, 60);
    assert_true(knows(rig, REMOTE));
}

// The landblock has been released, and must come again before its cells can be judged.
static void return_counts_from_the_teleport_and_not_from_the_load(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_t *streaming = rig->pipeline.streaming;
    stay(rig, 3, place("dungeon_guardroom"), 1);
    lf_rig_spawn(rig, REMOTE, place("dungeon_guardroom"));
    lf_rig_spawn(rig, OTHER, place("dungeon_library"));
    stay(rig, 5, lf_rig_town(), 20);

    lf_actor_pause(streaming);
    stay(rig, 6, place("dungeon_storeroom"), 20);
    lf_actor_resume(streaming);
    lf_rig_run(rig, 2);
    assert_true(lf_rig_shows(rig, REMOTE));
    assert_false(knows(rig, OTHER));
}

static void late_return_does_not_save_what_the_server_has_forgotten(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_spawn(rig, REMOTE, lf_rig_at(HOME, 20, 20));
    stay(rig, 3, lf_rig_town(), 28);
    stay(rig, 4, lf_rig_at(HOME, 10, 10), 0.1);
    assert_false(knows(rig, REMOTE));
}

static void return_at_the_limit_keeps_all_until_one_is_sent_again(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_spawn(rig, REMOTE, lf_rig_at(HOME, 20, 20));
    lf_rig_spawn(rig, OTHER, lf_rig_at(HOME, 5, 20));
    stay(rig, 3, lf_rig_town(), 25.5);
    stay(rig, 4, lf_rig_at(HOME, 10, 10), 60);
    assert_true(knows(rig, REMOTE) && knows(rig, OTHER));

    lf_rig_spawn(rig, REMOTE, lf_rig_at(HOME, 20, 20));
    lf_rig_run(rig, 2);
    assert_true(knows(rig, REMOTE));
    assert_false(knows(rig, OTHER));
}

static void object_that_returns_at_the_limit_is_hidden_until_it_is_named(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_spawn(rig, REMOTE, lf_rig_at(HOME, 20, 20));
    lf_rig_move(rig, REMOTE, 6, lf_rig_town());
    lf_rig_run(rig, 25.5);
    lf_rig_move(rig, REMOTE, 7, lf_rig_at(HOME, 20, 20));
    lf_rig_run(rig, 60);
    assert_false(lf_rig_shows(rig, REMOTE));

    lf_rig_move(rig, REMOTE, 8, lf_rig_at(HOME, 21, 20));
    lf_rig_run(rig, 60);
    assert_at(lf_rig_where(rig, REMOTE), lf_rig_at(HOME, 21, 20), 0.01);
}

static void house_and_street_see_each_other(void **state)
{
    lf_rig_t *rig = *state;
    stay(rig, 3, place("market"), 1);
    lf_rig_spawn(rig, REMOTE, place("cooper_cellar_head"));
    lf_rig_spawn(rig, OTHER, place("west_street"));
    lf_rig_run(rig, 60);
    stay(rig, 4, place("cooper_cellar_head"), 60);
    assert_true(knows(rig, REMOTE) && knows(rig, OTHER));
}

static void land_above_a_dungeon_does_not_see_into_it(void **state)
{
    lf_rig_t *rig = *state;
    stay(rig, 3, place("dungeon_guardroom"), 1);
    lf_rig_spawn(rig, REMOTE, place("dungeon_storeroom"));
    stay(rig, 4, (lf_position_t){0x00070001, {10, 10, 0}, LF_QUAT_IDENTITY}, 31);
    assert_false(knows(rig, REMOTE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(dungeon_keeps_what_the_cell_lists_and_drops_the_rest),
        lf_rig_test(short_absences_do_not_add_up),
        lf_rig_test(return_counts_from_the_teleport_and_not_from_the_load),
        lf_rig_test(late_return_does_not_save_what_the_server_has_forgotten),
        lf_rig_test(return_at_the_limit_keeps_all_until_one_is_sent_again),
        lf_rig_test(object_that_returns_at_the_limit_is_hidden_until_it_is_named),
        lf_rig_test(house_and_street_see_each_other),
        lf_rig_test(land_above_a_dungeon_does_not_see_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
