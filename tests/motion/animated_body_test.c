// A body that moves by its keys or by the server's states, on the ground and in the air.
#include "duet.h"

enum {
    SECOND = LF_TICKS_PER_SECOND,
};

static const lf_movement_skills_t fit = {.jump_skill = 325};
static const lf_keys_t run = {.forward = 1, .run = true};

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
    lf_duet_t *duet = *state;
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_duet_start_again(duet, 0);
        for (size_t j = 0; j < 2; j++) {
            const lf_request_t request = {cases[i].legs[j].command, cases[i].legs[j].speed};
            if (request.speed != 0)
                assert_true(lf_animator_do(&duet->self.animator, request));
            else
                lf_animator_stop(&duet->self.animator, request.command);
            lf_duet_tick_by(duet, cases[i].legs[j].updates, 1.0f / 32);
        }
        assert_near(lf_duet_travelled(duet).x, cases[i].x, 0.01);
        assert_near(lf_duet_travelled(duet).y, cases[i].y, 0.01);
        assert_near(lf_heading_turn(lf_duet_heading(duet), cases[i].heading), 0, 0.1);
    }
}

static lf_vec3_t step_with_velocity(lf_duet_t *duet, float speed, float facing, float seconds)
{
    lf_duet_start_again(duet, facing);
    duet->self.animator.sequence = (lf_sequence_t){.velocity = {0, speed, 0}};
    lf_duet_tick_by(duet, 1, seconds);
    return lf_duet_travelled(duet);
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
    lf_duet_t *duet = *state;
    const lf_position_t node = lf_duet_at(0, 2, 0);
    duet->self.animator.sequence = (lf_sequence_t){.velocity = {0, 4, 0}};
    lf_animated_body_interpolate_to(&duet->self, &node);
    lf_duet_tick_by(duet, 1, 0.1f);
    assert_vec3_near(lf_duet_travelled(duet), 0, 1.2f, 0, 0.001);
    lf_duet_tick_by(duet, 1, 0.1f);
    assert_vec3_near(lf_duet_travelled(duet), 0, 2, 0, 0.001);
}

static void body_rests_only_when_nothing_would_change(void **state)
{
    lf_duet_t *duet = *state;
    assert_true(lf_animated_body_at_rest(&duet->self));
    lf_animated_body_hold(&duet->self, &(lf_keys_t){1, 1, 1, true, 0});
    lf_duet_tick(duet, SECOND);
    lf_animated_body_hold(&duet->self, &(lf_keys_t){0});
    assert_false(lf_animated_body_at_rest(&duet->self));
    lf_duet_tick_until_rest(duet);

    const lf_position_t rested = duet->self.body->position;
    lf_duet_tick(duet, 10 * SECOND);
    assert_memory_equal(&duet->self.body->position, &rested, sizeof rested);
}

static void rested_body_catches_up_with_its_viewers(void **state)
{
    lf_duet_t *duet = *state;
    lf_duet_tick(duet, 100);
    lf_animated_body_catch_up(&duet->other, 100.0 / SECOND);
    assert_near(lf_animated_body_playhead(&duet->other).frame,
                lf_animated_body_playhead(&duet->self).frame, 0.01);
}

static void hidden_body_does_not_move(void **state)
{
    lf_duet_t *duet = *state;
    lf_body_set_state(duet->self.body, LF_STAGE_WALKER_STATE | LF_STATE_HIDDEN);
    lf_animated_body_hold(&duet->self, &run);
    lf_duet_tick(duet, SECOND);
    assert_true(lf_animated_body_at_rest(&duet->self));
    assert_vec3_near(lf_duet_travelled(duet), 0, 0, 0, 0.001);
}

// ---- States and actions

static void servers_run_sets_the_run_rate(void **state)
{
    lf_duet_t *duet = *state;
    lf_animated_body_set_gait(&duet->self, &(lf_gait_t){0x3C, {0x7, 2.5f}, 0, 0});
    assert_int_equal(duet->self.animator.style, LF_STYLE_HAND_COMBAT);
    assert_int_equal(lf_duet_substate(duet), LF_COMMAND_RUN_FORWARD);
    assert_near(duet->self.run_rate, 2.5, 0);
}

static void action_in_the_place_of_forward_plays_only_once(void **state)
{
    lf_duet_t *duet = *state;
    lf_vec3_t velocity;
    lf_animated_body_set_gait(&duet->self, &(lf_gait_t){.forward = {0x87, 1}});
    assert_int_equal(lf_animated_body_playhead(&duet->self).animation, 0x03000008);
    assert_true(lf_animated_body_jump(&duet->self, &fit, 0, &velocity));
    for (int i = 0; i < 2 * SECOND; i++) {
        lf_duet_tick(duet, 1);
        assert_int_not_equal(lf_animated_body_playhead(&duet->self).animation, 0x03000008);
    }
}

static void action_stamps_wrap_at_fifteen_bits(void **state)
{
    lf_animated_body_t *animated = &((lf_duet_t *)*state)->self;
    assert_true(lf_animated_body_accept_action_stamp(animated, 0x7FFE));
    assert_false(lf_animated_body_accept_action_stamp(animated, 0x7FFE));
    assert_true(lf_animated_body_accept_action_stamp(animated, 1));
    assert_false(lf_animated_body_accept_action_stamp(animated, 0x7FFF));
}

// ---- In the air

static void creature_in_the_air_falls_turns_and_keeps_its_state(void **state)
{
    lf_duet_t *duet = *state;
    lf_vec3_t velocity;
    duet->self.run_rate = 2;
    lf_animated_body_hold(&duet->self, &run);
    assert_true(lf_animated_body_jump(&duet->self, &fit, 1, &velocity));
    assert_vec3_near(velocity, 0, 8, sqrtf(19.6f * 4.49f), 0.001);
    assert_int_equal(lf_duet_substate(duet), LF_COMMAND_FALLING);
    assert_false(lf_animated_body_act(&duet->self, (lf_request_t){LF_COMMAND_WAVE, 1}));

    lf_animated_body_hold(&duet->self, &(lf_keys_t){.forward = 1, .turn = 1, .run = true});
    float top = 0;
    do {
        assert_false(lf_animated_body_jump(&duet->self, &fit, 1, &velocity));
        lf_duet_tick(duet, 1);
        top = fmaxf(top, lf_duet_travelled(duet).z);
    } while (!duet->report.move.landed);
    assert_near(top, 4.49, 0.02);
    assert_near(lf_duet_travelled(duet).x, 0, 0.001);
    assert_true(lf_duet_heading(duet) > 180);
    assert_int_equal(lf_duet_substate(duet), LF_COMMAND_RUN_FORWARD);
}

static void walking_off_an_edge_carries_the_gait(void **state)
{
    lf_duet_t *duet = *state;
    const lf_position_t pit_edge = {0x00070108, {30, -42.6f, 0.005f}, LF_QUAT_IDENTITY};
    lf_stage_load_around(&duet->stage, pit_edge.cell, 0);
    lf_body_set_state(duet->self.body, LF_STATE_GRAVITY);
    lf_animated_body_place(&duet->self, &pit_edge, 0);
    lf_animated_body_hold(&duet->self, &(lf_keys_t){.forward = 1});
    for (int i = 0; i < 2 * SECOND && !duet->report.move.left_ground; i++)
        lf_duet_tick(duet, 1);
    assert_vec3_near(duet->self.body->velocity, 0, 3.12f, 0, 0.001);
    assert_int_equal(lf_duet_substate(duet), LF_COMMAND_FALLING);
}

static void jump_at_the_edge_of_the_world_comes_down_again(void **state)
{
    lf_duet_t *duet = *state;
    lf_vec3_t velocity;
    const lf_position_t edge = lf_duet_at(-99, 0, 270);
    lf_animated_body_place(&duet->self, &edge, 0);
    lf_animated_body_hold(&duet->self, &run);
    assert_true(lf_animated_body_jump(&duet->self, &fit, 1, &velocity));
    lf_duet_tick(duet, 3 * SECOND);
    assert_true(duet->self.body->on_walkable);
    assert_int_equal(lf_cell_landblock(duet->self.body->position.cell), 0xC95B);
}

static void jump_square_at_a_cliff_slides_back_down(void **state)
{
    lf_duet_t *duet = *state;
    lf_vec3_t velocity;
    const lf_position_t foot = {0xA8B50025, {100, 108, 94.34f}, lf_quat_from_heading(270)};
    lf_stage_load_around(&duet->stage, foot.cell, 0);
    for (int tenths = 1; tenths <= 10; tenths++) {
        lf_animated_body_place(&duet->self, &foot, 0);
        duet->self.run_rate = 2;
        lf_animated_body_hold(&duet->self, &run);
        assert_true(lf_animated_body_jump(&duet->self, &fit, (float)tenths / 10, &velocity));
        lf_animated_body_hold(&duet->self, &(lf_keys_t){0});
        lf_duet_tick_until_rest(duet);
        assert_true(duet->self.body->position.origin.x > 95.5f);
    }
}

static void standing_long_jump_counts_keys_only_at_take_off(void **state)
{
    lf_duet_t *duet = *state;
    lf_vec3_t velocity;
    lf_animated_body_charge_jump(&duet->self);
    lf_animated_body_hold(&duet->self, &run);
    lf_duet_tick(duet, SECOND);
    assert_vec3_near(lf_duet_travelled(duet), 0, 0, 0, 0.001);
    assert_true(lf_animated_body_jump(&duet->self, &fit, 1, &velocity));
    assert_near(velocity.y, 4, 0.001);

    lf_duet_tick(duet, 3 * SECOND);
    lf_animated_body_charge_jump(&duet->self);
    assert_false(duet->self.standing_long_jump);
}

static void posture_burden_and_leash_each_forbid_a_jump(void **state)
{
    lf_animated_body_t *animated = &((lf_duet_t *)*state)->self;
    assert_true(lf_animated_body_may_jump(animated, &fit));
    assert_false(lf_animated_body_may_jump(animated, &(lf_movement_skills_t){.burden = 2}));
    lf_animated_body_hold(animated, &(lf_keys_t){.posture = LF_COMMAND_SITTING});
    assert_false(lf_animated_body_may_jump(animated, &fit));
    lf_animated_body_hold(animated, &run);
    const lf_position_t far = lf_duet_at(46, 0, 0);
    animated->leash = lf_leash_armed(&lf_duet_home, &far);
    assert_false(lf_animated_body_may_jump(animated, &fit));
    lf_animated_body_stop(animated);
    assert_true(lf_animated_body_may_jump(animated, &fit));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_duet_test(root_motion_ends_where_ace_puts_it),
        lf_duet_test(root_motion_is_turned_by_the_orientation),
        lf_duet_test(correction_adds_to_root_motion),
        lf_duet_test(body_rests_only_when_nothing_would_change),
        lf_duet_test(rested_body_catches_up_with_its_viewers),
        lf_duet_test(hidden_body_does_not_move),
        lf_duet_test(servers_run_sets_the_run_rate),
        lf_duet_test(action_in_the_place_of_forward_plays_only_once),
        lf_duet_test(action_stamps_wrap_at_fifteen_bits),
        lf_duet_test(creature_in_the_air_falls_turns_and_keeps_its_state),
        lf_duet_test(walking_off_an_edge_carries_the_gait),
        lf_duet_test(jump_at_the_edge_of_the_world_comes_down_again),
        lf_duet_test(jump_square_at_a_cliff_slides_back_down),
        lf_duet_test(standing_long_jump_counts_keys_only_at_take_off),
        lf_duet_test(posture_burden_and_leash_each_forbid_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
