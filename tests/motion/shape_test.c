// What a body takes from its Setup, and from the hooks of its animations.
#include "duet.h"
#include "motion/track.h"

enum {
    SECOND = LF_TICKS_PER_SECOND,
};

static const lf_keys_t run = {.forward = 1, .run = true};

static void shape_keeps_only_what_physics_needs(void **state)
{
    const lf_shape_t *human = ((lf_duet_t *)*state)->stage.human;
    const lf_track_t *running =
        lf_motion_table_cycle(&human->table, LF_STYLE_NON_COMBAT, LF_COMMAND_RUN_FORWARD)
            ->clips->track;
    assert_non_null(running->steps);
    assert_null(running->turns);
    assert_null(running->parts);
    assert_int_equal(running->hook_count, 0);
    assert_in_range(lf_shape_bytes(human), 1, 16 * 1024);
}

static void missing_setup_is_an_error_and_a_missing_table_is_not(void **state)
{
    lf_stage_t *stage = &((lf_duet_t *)*state)->stage;
    lf_shape_t *shape;
    lf_error_t error;
    assert_int_equal(lf_shape_load(stage->dat, stage->catalog, 0x0200FFFF, 0, &shape, &error),
                     LF_NOT_FOUND);
    assert_contains(error.text, "0x0200FFFF");
    assert_ok(lf_shape_load(stage->dat, stage->catalog, LF_STAGE_HUMAN, 0x0900FFFF, &shape, &error),
              &error);
    assert_int_equal(shape->motion_table, 0);
    lf_shape_free(shape);
}

static void object_without_animation_collides_in_its_placement_frame(void **state)
{
    lf_duet_t *duet = *state;
    lf_shape_t *door;
    lf_error_t error;
    assert_ok(lf_shape_load(duet->stage.dat, duet->stage.catalog, 0x02000102, 0, &door, &error),
              &error);
    const lf_frame_t raised = {{0, 0, 5}, LF_QUAT_IDENTITY};
    const lf_part_layout_t part_layouts[] = {door->part_layouts[0], {7, &raised}};
    door->part_layouts = part_layouts;
    door->part_layout_count = LF_COUNT(part_layouts);
    lf_animated_body_t gate;
    const lf_position_t ahead = lf_duet_at(0, 2, 0);
    lf_animated_body_init(&gate, duet->stage.world, door, 0, 1);
    lf_animated_body_put(&gate, &ahead);

    // It has no placement 8, and so takes the default.
    for (uint32_t placement = 7; placement <= 8; placement++) {
        lf_animated_body_pose_parts(&gate, placement);
        lf_duet_start_again(duet, 0);
        lf_animated_body_hold(&duet->self, &run);
        lf_duet_tick(duet, SECOND);
        assert_int_equal(lf_duet_travelled(duet).y > 2, placement == 7);
    }
    lf_animated_body_free(&gate);
    lf_shape_free(door);
}

static void hooks_make_a_body_ethereal_spin_and_grow(void **state)
{
    lf_duet_t *duet = *state;
    lf_arena_t arena = {0};
    lf_dat_animation_t every_hook;
    lf_error_t error;
    assert_ok(lf_dat_load_animation(duet->stage.dat, 0x030000FF, &arena, &every_hook, &error),
              &error);
    const lf_clip_t clip = lf_track_cut(lf_track_make(&every_hook, false, &arena),
                                        &(lf_dat_clip_t){.low = -5, .high = 999, .rate = SECOND});
    assert_int_equal(clip.high - clip.low, 25);
    lf_sequence_t *sequence = &duet->self.animator.sequence;
    lf_sequence_drop_loop(sequence);
    lf_sequence_append(sequence, &clip, -1); // Its hooks fire backward.
    lf_body_set_state(duet->self.body, 0);
    assert_false(lf_animated_body_at_rest(&duet->self));

    lf_duet_tick(duet, 22);
    assert_true(duet->self.body->state & LF_STATE_ETHEREAL);
    assert_vec3_near(duet->self.body->spin, 0, 0, 1, 0);
    assert_true(duet->self.body->scale > 1.2f && duet->self.body->scale < 1.45f);
    lf_duet_tick(duet, 10);
    assert_near(duet->self.body->scale, 1.5, 1e-5);
    lf_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_duet_test(shape_keeps_only_what_physics_needs),
        lf_duet_test(missing_setup_is_an_error_and_a_missing_table_is_not),
        lf_duet_test(object_without_animation_collides_in_its_placement_frame),
        lf_duet_test(hooks_make_a_body_ethereal_spin_and_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
