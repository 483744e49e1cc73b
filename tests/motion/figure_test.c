// Figures in the test world: a human on level ground, facing north, and another to aim at.
#include "motion/figure.h"

#include "motion/track.h"
#include "stage.h"
#include "support/test.h"

#define TOUCHING_METRES (2 * 0.6788225f) // between the origins of two humans

enum {
    OTHER = 2,
    SECOND = LF_TICKS_PER_SECOND
};

static const lf_position_t home = {0xC95B0025, {100, 100, 12.005f}, {1, 0, 0, 0}};
static const lf_fitness_t fit = {.jump_skill = 325};
static const lf_keys_t run = {.forward = 1, .run = true};

typedef struct scene {
    lf_stage_t stage;
    lf_figure_t self, other;
    lf_tick_report_t report; // of the last tick
} scene_t;

static lf_position_t from_home(float east, float north, float heading)
{
    lf_position_t position = {home.cell, lf_vec3_add(home.origin, lf_vec3(east, north, 0)),
                              lf_quat_from_heading(heading)};
    assert_true(lf_position_normalize(&position));
    return position;
}

static int open_scene(void **state)
{
    scene_t *scene = *state = lf_alloc(sizeof *scene);
    scene->stage = lf_stage_open(LF_TEST_WORLD);
    scene->self = lf_stage_human(&scene->stage, &home);
    const lf_position_t east = from_home(10, 0, 0);
    scene->other = lf_stage_human(&scene->stage, &east);
    return 0;
}

static int close_scene(void **state)
{
    scene_t *scene = *state;
    lf_figure_free(&scene->self);
    lf_figure_free(&scene->other);
    lf_stage_close(&scene->stage);
    free(scene);
    return 0;
}

static void tick_by(scene_t *scene, int count, float seconds)
{
    for (int i = 0; i < count; i++) {
        const lf_body_t *target = lf_figure_target(&scene->self) ? scene->other.body : NULL;
        lf_figure_tick(&scene->self, seconds, target, &scene->report);
    }
}

static void tick(scene_t *scene, int count)
{
    tick_by(scene, count, LF_TICK_SECONDS);
}

static void tick_until_rest(scene_t *scene)
{
    for (int i = 0; !lf_figure_at_rest(&scene->self); i++) {
        assert_true(i < 30 * SECOND);
        tick(scene, 1);
    }
}

static lf_move_outcome_t carry_out(scene_t *scene, const lf_move_order_t *order)
{
    if (order)
        lf_figure_move_to(&scene->self, 0, order);
    for (int i = 0; lf_figure_has_order(&scene->self); i++) {
        assert_true(i < 30 * SECOND);
        tick(scene, 1);
    }
    return scene->report.order;
}

static lf_vec3_t travelled(const scene_t *scene)
{
    return lf_position_delta(&home, &scene->self.body->position);
}

static float heading(const scene_t *scene)
{
    return lf_quat_heading(scene->self.body->position.rotation);
}

static float apart(const scene_t *scene)
{
    return lf_position_distance(&scene->self.body->position, &scene->other.body->position);
}

static uint32_t substate(const scene_t *scene)
{
    return scene->self.animator.substate.command;
}

static void start_again(scene_t *scene, float facing)
{
    const lf_position_t start = from_home(0, 0, facing);
    lf_figure_free(&scene->self);
    scene->self = lf_stage_human(&scene->stage, &start);
}

// ---- Root motion

static void root_motion_ends_where_ace_puts_it(void **state)
{
    enum {
        WALK = LF_COMMAND_WALK_FORWARD,
        RUN = LF_COMMAND_RUN_FORWARD
    };
    static const struct {
        struct {
            uint32_t command;
            float speed; // 0 stops the command
            int updates;
        } legs[2];
        float x, y, heading;
    } cases[] = {
        {{{WALK, 1, 100}}, 0, 7.914f, 0},
        {{{WALK, 1, 50}, {WALK, -0.65f, 50}}, 0, 2.074f, 0},
        {{{RUN, 2.5f, 100}}, 0, 30.811f, 0},
        {{{RUN, 1, 100}, {RUN, 0, 100}}, 0, 12.796f, 0},
        {{{RUN, 1, 50}, {LF_COMMAND_WAVE, 1, 100}}, 0, 10.951f, 0},
        {{{RUN, 1, 0}, {LF_COMMAND_SIDESTEP_RIGHT, 1.248f, 100}}, 4.836f, 12.011f, 0},
        {{{LF_COMMAND_TURN_RIGHT, 1, 10}, {RUN, 1, 40}}, 3.963f, 0.596f, 131.78f},
    };
    scene_t *scene = *state;
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        start_again(scene, 0);
        for (size_t j = 0; j < 2; j++) {
            const lf_request_t request = {cases[i].legs[j].command, cases[i].legs[j].speed};
            if (request.speed != 0)
                assert_true(lf_animator_do(&scene->self.animator, request));
            else
                lf_animator_stop(&scene->self.animator, request.command);
            tick_by(scene, cases[i].legs[j].updates, 1.0f / 32);
        }
        assert_near(travelled(scene).x, cases[i].x, 0.01);
        assert_near(travelled(scene).y, cases[i].y, 0.01);
        assert_near(lf_heading_turn(heading(scene), cases[i].heading), 0, 0.1);
    }
}

static lf_vec3_t step_with_velocity(scene_t *scene, float speed, float facing, float seconds)
{
    start_again(scene, facing);
    scene->self.animator.sequence = (lf_sequence_t){.velocity = {0, speed, 0}};
    tick_by(scene, 1, seconds);
    return travelled(scene);
}

static void root_motion_is_turned_by_the_orientation(void **state)
{
    assert_vec3_near(step_with_velocity(*state, 0, 0, 0.1f), 0, 0, 0, 0.001);
    assert_vec3_near(step_with_velocity(*state, 4, 0, 0.1f), 0, 0.4f, 0, 0.001);
    assert_vec3_near(step_with_velocity(*state, 4, 180, 0.1f), 0, -0.4f, 0, 0.001);
    assert_vec3_near(step_with_velocity(*state, 1, 270, 1), -1, 0, 0, 0.001);
}

static void correction_adds_to_root_motion(void **state)
{
    scene_t *scene = *state;
    const lf_position_t node = from_home(0, 2, 0);
    scene->self.animator.sequence = (lf_sequence_t){.velocity = {0, 4, 0}};
    lf_figure_chase(&scene->self, &node);
    tick_by(scene, 1, 0.1f);
    assert_vec3_near(travelled(scene), 0, 1.2f, 0, 0.001);
    tick_by(scene, 1, 0.1f);
    assert_vec3_near(travelled(scene), 0, 2, 0, 0.001);
}

static void figure_rests_only_when_nothing_would_change(void **state)
{
    scene_t *scene = *state;
    assert_true(lf_figure_at_rest(&scene->self));
    lf_figure_hold(&scene->self, &(lf_keys_t){1, 1, 1, true, 0});
    tick(scene, SECOND);
    lf_figure_hold(&scene->self, &(lf_keys_t){0});
    assert_false(lf_figure_at_rest(&scene->self));
    tick_until_rest(scene);

    const lf_position_t rested = scene->self.body->position;
    tick(scene, 10 * SECOND);
    assert_memory_equal(&scene->self.body->position, &rested, sizeof rested);
}

static void rested_figure_catches_up_with_its_viewers(void **state)
{
    scene_t *scene = *state;
    tick(scene, 100);
    lf_figure_catch_up(&scene->other, 100.0 / SECOND);
    assert_near(lf_figure_playhead(&scene->other).frame, lf_figure_playhead(&scene->self).frame,
                0.01);
}

static void hidden_figure_does_not_move(void **state)
{
    scene_t *scene = *state;
    lf_body_set_state(scene->self.body, LF_STAGE_WALKER_STATE | LF_STATE_HIDDEN);
    lf_figure_hold(&scene->self, &run);
    tick(scene, SECOND);
    assert_true(lf_figure_at_rest(&scene->self));
    assert_vec3_near(travelled(scene), 0, 0, 0, 0.001);
}

// ---- States and actions

static void servers_run_sets_the_run_rate(void **state)
{
    scene_t *scene = *state;
    lf_figure_set_gait(&scene->self, &(lf_gait_t){0x3C, {0x7, 2.5f}, 0, 0});
    assert_int_equal(scene->self.animator.style, LF_STYLE_HAND_COMBAT);
    assert_int_equal(substate(scene), LF_COMMAND_RUN_FORWARD);
    assert_near(scene->self.run_rate, 2.5, 0);
}

static void action_in_the_place_of_forward_plays_only_once(void **state)
{
    scene_t *scene = *state;
    lf_vec3_t velocity;
    lf_figure_set_gait(&scene->self, &(lf_gait_t){.forward = {0x87, 1}});
    assert_int_equal(lf_figure_playhead(&scene->self).animation, 0x03000008);
    assert_true(lf_figure_jump(&scene->self, &fit, 0, &velocity));
    for (int i = 0; i < 2 * SECOND; i++) {
        tick(scene, 1);
        assert_int_not_equal(lf_figure_playhead(&scene->self).animation, 0x03000008);
    }
}

static void action_stamps_wrap_at_fifteen_bits(void **state)
{
    lf_figure_t *figure = &((scene_t *)*state)->self;
    assert_true(lf_figure_accept_action_stamp(figure, 0x7FFE));
    assert_false(lf_figure_accept_action_stamp(figure, 0x7FFE));
    assert_true(lf_figure_accept_action_stamp(figure, 1));
    assert_false(lf_figure_accept_action_stamp(figure, 0x7FFF));
}

// ---- In the air

static void creature_in_the_air_falls_turns_and_keeps_its_state(void **state)
{
    scene_t *scene = *state;
    lf_vec3_t velocity;
    scene->self.run_rate = 2;
    lf_figure_hold(&scene->self, &run);
    assert_true(lf_figure_jump(&scene->self, &fit, 1, &velocity));
    assert_vec3_near(velocity, 0, 8, sqrtf(19.6f * 4.49f), 0.001);
    assert_int_equal(substate(scene), LF_COMMAND_FALLING);
    assert_false(lf_figure_act(&scene->self, (lf_request_t){LF_COMMAND_WAVE, 1}));

    lf_figure_hold(&scene->self, &(lf_keys_t){.forward = 1, .turn = 1, .run = true});
    float top = 0;
    do {
        assert_false(lf_figure_jump(&scene->self, &fit, 1, &velocity));
        tick(scene, 1);
        top = fmaxf(top, travelled(scene).z);
    } while (!scene->report.move.landed);
    assert_near(top, 4.49, 0.02);
    assert_near(travelled(scene).x, 0, 0.001);
    assert_true(heading(scene) > 180);
    assert_int_equal(substate(scene), LF_COMMAND_RUN_FORWARD);
}

static void walking_off_an_edge_carries_the_gait(void **state)
{
    scene_t *scene = *state;
    const lf_position_t pit_edge = {0x00070108, {30, -42.6f, 0.005f}, LF_QUAT_IDENTITY};
    lf_stage_load_around(&scene->stage, pit_edge.cell, 0);
    lf_body_set_state(scene->self.body, LF_STATE_GRAVITY);
    lf_figure_place(&scene->self, &pit_edge, 0);
    lf_figure_hold(&scene->self, &(lf_keys_t){.forward = 1});
    for (int i = 0; i < 2 * SECOND && !scene->report.move.left_ground; i++)
        tick(scene, 1);
    assert_vec3_near(scene->self.body->velocity, 0, 3.12f, 0, 0.001);
    assert_int_equal(substate(scene), LF_COMMAND_FALLING);
}

static void jump_at_the_edge_of_the_world_comes_down_again(void **state)
{
    scene_t *scene = *state;
    lf_vec3_t velocity;
    const lf_position_t edge = from_home(-99, 0, 270);
    lf_figure_place(&scene->self, &edge, 0);
    lf_figure_hold(&scene->self, &run);
    assert_true(lf_figure_jump(&scene->self, &fit, 1, &velocity));
    tick(scene, 3 * SECOND);
    assert_true(scene->self.body->on_walkable);
    assert_int_equal(lf_cell_landblock(scene->self.body->position.cell), 0xC95B);
}

static void jump_square_at_a_cliff_slides_back_down(void **state)
{
    scene_t *scene = *state;
    lf_vec3_t velocity;
    const lf_position_t foot = {0xA8B50025, {100, 108, 94.34f}, lf_quat_from_heading(270)};
    lf_stage_load_around(&scene->stage, foot.cell, 0);
    for (int tenths = 1; tenths <= 10; tenths++) {
        lf_figure_place(&scene->self, &foot, 0);
        scene->self.run_rate = 2;
        lf_figure_hold(&scene->self, &run);
        assert_true(lf_figure_jump(&scene->self, &fit, (float)tenths / 10, &velocity));
        lf_figure_hold(&scene->self, &(lf_keys_t){0});
        tick_until_rest(scene);
        assert_true(scene->self.body->position.origin.x > 95.5f);
    }
}

static void standing_long_jump_counts_keys_only_at_take_off(void **state)
{
    scene_t *scene = *state;
    lf_vec3_t velocity;
    lf_figure_charge_jump(&scene->self);
    lf_figure_hold(&scene->self, &run);
    tick(scene, SECOND);
    assert_vec3_near(travelled(scene), 0, 0, 0, 0.001);
    assert_true(lf_figure_jump(&scene->self, &fit, 1, &velocity));
    assert_near(velocity.y, 4, 0.001);

    tick(scene, 3 * SECOND);
    lf_figure_charge_jump(&scene->self);
    assert_false(scene->self.standing_long_jump);
}

static void posture_burden_and_leash_each_forbid_a_jump(void **state)
{
    lf_figure_t *figure = &((scene_t *)*state)->self;
    assert_true(lf_figure_may_jump(figure, &fit));
    assert_false(lf_figure_may_jump(figure, &(lf_fitness_t){.burden = 2}));
    lf_figure_hold(figure, &(lf_keys_t){.posture = LF_COMMAND_SITTING});
    assert_false(lf_figure_may_jump(figure, &fit));
    lf_figure_hold(figure, &run);
    const lf_position_t far = from_home(46, 0, 0);
    figure->leash = lf_leash_armed(&home, &far);
    assert_false(lf_figure_may_jump(figure, &fit));
    lf_figure_stop(figure);
    assert_true(lf_figure_may_jump(figure, &fit));
}

// ---- Move-to and turn-to. The other stands 10 m to the east.

static lf_move_order_t order_to_other(uint32_t more_flags)
{
    lf_move_order_t order = lf_move_order_default();
    order.target = OTHER;
    order.flags |= more_flags;
    return order;
}

static void move_to_turns_first_and_stops_near_the_targets_edge(void **state)
{
    scene_t *scene = *state;
    const lf_move_order_t order = order_to_other(0);
    lf_figure_move_to(&scene->self, 0, &order);
    tick(scene, SECOND);
    assert_vec3_near(travelled(scene), 0, 0, 0, 0.001);
    assert_int_equal(carry_out(scene, NULL), LF_MOVE_ARRIVED);
    assert_near(heading(scene), 90, 0.001);
    assert_near(apart(scene), TOUCHING_METRES + 0.55, 0.05);
    tick_until_rest(scene);
}

static uint32_t pace_of(scene_t *scene, uint32_t flags, float threshold)
{
    lf_move_order_t order = order_to_other(0);
    order.flags = flags | LF_MOVE_TOWARDS;
    order.run_threshold = threshold;
    start_again(scene, 90);
    lf_figure_move_to(&scene->self, 0, &order);
    tick(scene, 2 * SECOND);
    return substate(scene);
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
    scene_t *scene = *state;
    lf_move_order_t order = order_to_other(0);
    order.flags = LF_MOVE_AWAY;
    order.least_distance = 12;
    assert_int_equal(carry_out(scene, &order), LF_MOVE_ARRIVED);
    assert_near(heading(scene), 270, 0.001);
    assert_near(apart(scene), 12.06, 0.06);

    order.flags |= LF_MOVE_TOWARDS;
    order.least_distance = 15;
    order.stop_distance = 20;
    assert_int_equal(carry_out(scene, &order), LF_MOVE_ARRIVED);
    assert_near(heading(scene), 90, 0.001);
    assert_near(apart(scene), 15.06, 0.06);
}

static void final_heading_is_added_to_the_bearing_of_an_object(void **state)
{
    scene_t *scene = *state;
    lf_move_order_t order = order_to_other(LF_MOVE_FINAL_HEADING);
    order.heading = 45;
    carry_out(scene, &order);
    assert_near(heading(scene), 135, 0.01);

    order.target = 0;
    order.destination = home;
    carry_out(scene, &order);
    assert_near(heading(scene), 45, 0.01);
    assert_true(lf_vec3_length(travelled(scene)) < 0.6f);
}

static void turn_to_waits_for_pending_links_and_goes_the_shorter_way(void **state)
{
    scene_t *scene = *state;
    const float goals[] = {180, 181};
    for (size_t i = 0; i < LF_COUNT(goals); i++) {
        start_again(scene, 0);
        lf_figure_act(&scene->self, (lf_request_t){LF_COMMAND_WAVE, 1});
        const lf_move_order_t order = {.turn_only = true, .speed = 1, .heading = goals[i]};
        lf_figure_move_to(&scene->self, 0, &order);
        tick(scene, SECOND);
        assert_near(heading(scene), 0, 0);
        tick(scene, SECOND);
        assert_int_equal(heading(scene) < 180, i == 0);
        carry_out(scene, NULL);
        assert_near(heading(scene), goals[i], 0.001);
    }
}

static void traveller_turns_after_a_target_that_moves(void **state)
{
    scene_t *scene = *state;
    const lf_move_order_t order = order_to_other(0);
    lf_figure_move_to(&scene->self, 0, &order);
    tick(scene, 2 * SECOND);
    const lf_position_t north = from_home(5, 12, 0);
    lf_figure_place(&scene->other, &north, 0);
    assert_int_equal(carry_out(scene, NULL), LF_MOVE_ARRIVED);
    assert_near(apart(scene), TOUCHING_METRES + 0.55, 0.05);
}

static void move_to_fails_past_the_fail_distance_or_without_its_target(void **state)
{
    scene_t *scene = *state;
    lf_move_order_t order = order_to_other(0);
    order.fail_distance = 3;
    assert_int_equal(carry_out(scene, &order), LF_MOVE_FAILED);
    assert_near(travelled(scene).x, 3.06, 0.06);

    lf_figure_move_to(&scene->self, 0, &order);
    tick(scene, SECOND / 2);
    lf_body_leave_world(scene->other.body);
    tick(scene, 1);
    assert_int_equal(scene->report.order, LF_MOVE_FAILED);
    assert_int_equal(substate(scene), LF_COMMAND_READY);
}

static void blocked_move_to_goes_on_until_it_is_cancelled(void **state)
{
    scene_t *scene = *state;
    lf_move_order_t order = lf_move_order_default();
    order.destination = from_home(0, 150, 0); // in a landblock that is not loaded
    lf_figure_move_to(&scene->self, 0, &order);
    tick(scene, 40 * SECOND);
    assert_true(lf_figure_has_order(&scene->self));
    lf_figure_hold(&scene->self, &(lf_keys_t){.turn = 1});
    assert_false(lf_figure_has_order(&scene->self));
}

static void sticky_move_keeps_its_gap_for_a_second(void **state)
{
    scene_t *scene = *state;
    const lf_move_order_t order = order_to_other(LF_MOVE_STICKY);
    carry_out(scene, &order);
    const lf_position_t aside = from_home(8, 5, 0);
    lf_figure_place(&scene->other, &aside, 0);
    const float before = apart(scene);
    tick(scene, 1);
    assert_near(before - apart(scene), 5 * 4.0 / SECOND, 0.001);
    tick(scene, SECOND - 1);
    assert_near(apart(scene), TOUCHING_METRES + 0.3, 0.001);
    assert_near(lf_heading_turn(heading(scene), 0), 0, 2);
    tick(scene, 1);
    assert_true(lf_figure_at_rest(&scene->self));
}

static void joined_move_to_runs_from_its_first_tick(void **state)
{
    scene_t *scene = *state;
    lf_move_order_t order = lf_move_order_default();
    order.destination = from_home(2, 30, 0);
    lf_figure_move_to(&scene->self, 0, &order);
    lf_figure_join_move_to(&scene->self);
    tick(scene, 3);
    assert_near(travelled(scene).y, 0.4, 0.001);
    assert_int_equal(carry_out(scene, NULL), LF_MOVE_ARRIVED);
}

// ---- Shapes and cues

static void shape_keeps_only_what_physics_needs(void **state)
{
    const lf_shape_t *human = ((scene_t *)*state)->stage.human;
    const lf_track_t *running =
        lf_table_cycle(&human->table, LF_STYLE_NON_COMBAT, LF_COMMAND_RUN_FORWARD)->clips->track;
    assert_non_null(running->steps);
    assert_null(running->turns);
    assert_null(running->parts);
    assert_int_equal(running->cue_count, 0);
    assert_in_range(lf_shape_bytes(human), 1, 16 * 1024);
}

static void missing_setup_is_an_error_and_a_missing_table_is_not(void **state)
{
    lf_stage_t *stage = &((scene_t *)*state)->stage;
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
    scene_t *scene = *state;
    lf_shape_t *door;
    lf_error_t error;
    assert_ok(lf_shape_load(scene->stage.dat, scene->stage.catalog, 0x02000102, 0, &door, &error),
              &error);
    const lf_frame_t raised = {{0, 0, 5}, LF_QUAT_IDENTITY};
    const lf_arrangement_t arrangements[] = {door->arrangements[0], {7, &raised}};
    door->arrangements = arrangements;
    door->arrangement_count = LF_COUNT(arrangements);
    lf_figure_t gate;
    const lf_position_t ahead = from_home(0, 2, 0);
    lf_figure_init(&gate, scene->stage.world, door, 0, 1);
    lf_figure_put(&gate, &ahead);

    // It has no placement 8, and so takes the default.
    for (uint32_t placement = 7; placement <= 8; placement++) {
        lf_figure_arrange(&gate, placement);
        start_again(scene, 0);
        lf_figure_hold(&scene->self, &run);
        tick(scene, SECOND);
        assert_int_equal(travelled(scene).y > 2, placement == 7);
    }
    lf_figure_free(&gate);
    lf_shape_free(door);
}

static void hooks_make_a_body_ethereal_spin_and_grow(void **state)
{
    scene_t *scene = *state;
    lf_arena_t arena = {0};
    lf_dat_animation_t every_hook;
    lf_error_t error;
    assert_ok(lf_dat_load_animation(scene->stage.dat, 0x030000FF, &arena, &every_hook, &error),
              &error);
    const lf_clip_t clip = lf_track_cut(lf_track_make(&every_hook, false, &arena),
                                        &(lf_dat_clip_t){.low = -5, .high = 999, .rate = SECOND});
    assert_int_equal(clip.high - clip.low, 25);
    lf_sequence_t *sequence = &scene->self.animator.sequence;
    lf_sequence_drop_loop(sequence);
    lf_sequence_append(sequence, &clip, -1); // Its hooks fire backward.
    lf_body_set_state(scene->self.body, 0);
    assert_false(lf_figure_at_rest(&scene->self));

    tick(scene, 22);
    assert_true(scene->self.body->state & LF_STATE_ETHEREAL);
    assert_vec3_near(scene->self.body->spin, 0, 0, 1, 0);
    assert_true(scene->self.body->scale > 1.2f && scene->self.body->scale < 1.45f);
    tick(scene, 10);
    assert_near(scene->self.body->scale, 1.5, 1e-5);
    lf_arena_free(&arena);
}

#define scene_test(test) cmocka_unit_test_setup_teardown(test, open_scene, close_scene)

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(root_motion_ends_where_ace_puts_it),
        scene_test(root_motion_is_turned_by_the_orientation),
        scene_test(correction_adds_to_root_motion),
        scene_test(figure_rests_only_when_nothing_would_change),
        scene_test(rested_figure_catches_up_with_its_viewers),
        scene_test(hidden_figure_does_not_move),
        scene_test(servers_run_sets_the_run_rate),
        scene_test(action_in_the_place_of_forward_plays_only_once),
        scene_test(action_stamps_wrap_at_fifteen_bits),
        scene_test(creature_in_the_air_falls_turns_and_keeps_its_state),
        scene_test(walking_off_an_edge_carries_the_gait),
        scene_test(jump_at_the_edge_of_the_world_comes_down_again),
        scene_test(jump_square_at_a_cliff_slides_back_down),
        scene_test(standing_long_jump_counts_keys_only_at_take_off),
        scene_test(posture_burden_and_leash_each_forbid_a_jump),
        scene_test(move_to_turns_first_and_stops_near_the_targets_edge),
        scene_test(move_to_decides_once_whether_to_run),
        scene_test(move_away_faces_away_and_with_both_flags_backs_off),
        scene_test(final_heading_is_added_to_the_bearing_of_an_object),
        scene_test(turn_to_waits_for_pending_links_and_goes_the_shorter_way),
        scene_test(traveller_turns_after_a_target_that_moves),
        scene_test(move_to_fails_past_the_fail_distance_or_without_its_target),
        scene_test(blocked_move_to_goes_on_until_it_is_cancelled),
        scene_test(sticky_move_keeps_its_gap_for_a_second),
        scene_test(joined_move_to_runs_from_its_first_tick),
        scene_test(shape_keeps_only_what_physics_needs),
        scene_test(missing_setup_is_an_error_and_a_missing_table_is_not),
        scene_test(object_without_animation_collides_in_its_placement_frame),
        scene_test(hooks_make_a_body_ethereal_spin_and_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
