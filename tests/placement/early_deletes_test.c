// A delete that comes before its object's create. The object may be gone, or may be an item that
// left a hand unseen and is then dropped.
#include "rig.h"

static lf_position_t nearby(float x)
{
    return lf_rig_at(HOME, x, 20);
}

static void despawn(lf_rig_t *rig, uint32_t id)
{
    lf_send_despawn(LF_FROM(session, rig), &(Lf__Despawn){.object = id, .instance_stamp = 1});
}

static bool comes_to_know(lf_rig_t *rig, uint32_t id)
{
    lf_rig_run(rig, 1);
    return lf_scene_find(&rig->scene, id) != NULL;
}

static void position_after_the_create_shows_the_item_and_no_other(void **state)
{
    lf_rig_t *rig = *state;
    despawn(rig, REMOTE);
    despawn(rig, OTHER);
    lf_rig_spawn(rig, REMOTE, nearby(20));
    lf_rig_spawn(rig, OTHER, nearby(5));
    assert_false(comes_to_know(rig, REMOTE));
    lf_rig_move(rig, REMOTE, 6, nearby(21));
    assert_false(comes_to_know(rig, OTHER));
    assert_at(lf_rig_where(rig, REMOTE), nearby(21), 0.01);
}

static void position_before_a_held_create_undoes_every_delete(void **state)
{
    lf_rig_t *rig = *state;
    despawn(rig, REMOTE);
    despawn(rig, REMOTE);
    lf_rig_move(rig, REMOTE, 5, nearby(20));
    lf_rig_spawn(rig, REMOTE, nearby(20));
    assert_true(comes_to_know(rig, REMOTE));
}

static void item_that_is_dropped_and_then_deleted_leaves_no_ghost(void **state)
{
    lf_rig_t *rig = *state;
    despawn(rig, REMOTE);
    lf_rig_move(rig, REMOTE, 5, nearby(20));
    despawn(rig, REMOTE);
    lf_rig_spawn(rig, REMOTE, nearby(20));
    assert_false(comes_to_know(rig, REMOTE));
}

static void position_of_another_instance_proves_nothing(void **state)
{
    lf_rig_t *rig = *state;
    despawn(rig, REMOTE);
    lf_rig_spawn(rig, REMOTE, nearby(20));
    const Lf__PositionUpdate update = {.object = REMOTE, .instance_stamp = 2, .position_stamp = 6};
    lf_rig_position(rig, update, nearby(21));
    assert_false(comes_to_know(rig, REMOTE));
}

static void delete_cancels_only_one_create(void **state)
{
    lf_rig_t *rig = *state;
    despawn(rig, REMOTE);
    lf_rig_spawn(rig, REMOTE, nearby(20));
    lf_rig_spawn(rig, REMOTE, nearby(5));
    assert_true(comes_to_know(rig, REMOTE));
    lf_rig_move(rig, REMOTE, 6, nearby(5));
    lf_rig_run(rig, 1);
    assert_at(lf_rig_where(rig, REMOTE), nearby(5), 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(position_after_the_create_shows_the_item_and_no_other),
        lf_rig_test(position_before_a_held_create_undoes_every_delete),
        lf_rig_test(item_that_is_dropped_and_then_deleted_leaves_no_ghost),
        lf_rig_test(position_of_another_instance_proves_nothing),
        lf_rig_test(delete_cancels_only_one_create),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
