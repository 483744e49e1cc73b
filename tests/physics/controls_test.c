// The player's keys, jumps and scripts' orders. The player runs at 4 m/s unless a test says so.
#include "motion/animated_body.h"
#include "short_names.h"
#include "support/test.h"
#include "yard.h"

#define KEY(name) LF__KEYS__KEY__##name
#define KIND(name) LF__STEER__KIND__##name
#define ENDED(name) LF__STEER_END__OUTCOME__##name

static size_t reports(const lf_yard_t *yard)
{
    return lf_yard_count(yard, LF_TYPE_motion_changed);
}

static const Lf__RawMotion *raw_motion(const lf_yard_t *yard)
{
    return ((const Lf__MotionChanged *)lf_yard_last(yard, LF_TYPE_motion_changed))->motion;
}

static lf_vec3_t where(const lf_yard_t *yard)
{
    return lf_yard_where(yard, PLAYER);
}

static float speed(lf_yard_t *yard)
{
    lf_yard_run(yard, 1);
    const lf_vec3_t before = where(yard);
    lf_yard_run(yard, 1);
    return lf_vec3_length(lf_vec3_sub(where(yard), before));
}

static void set_state(lf_yard_t *yard, uint32_t state)
{
    lf_send_state_update(LF_TO_PHYSICS(yard), &(Lf__StateUpdate){.object = PLAYER, .state = state});
}

static void order_to_walk_north(lf_yard_t *yard, float metres)
{
    const lf_position_t goal = lf_yard_at(0, metres, 0);
    lf_yard_move(yard, PLAYER,
                 (Lf__Movement){.kind = LF__MOVEMENT__KIND__MOVE_TO_POSITION,
                                .cell = goal.cell,
                                .x = goal.origin.x,
                                .y = goal.origin.y,
                                .z = goal.origin.z,
                                .params = 0x201,
                                .distance_to_object = 0.6f,
                                .fail_distance = 100,
                                .speed = 1});
}

// ---- Keys

static void each_change_of_keys_is_reported_at_once(void **state)
{
    lf_yard_press(*state, KEY(FORWARD) | KEY(STEP_LEFT) | KEY(TURN_RIGHT));
    const Lf__RawMotion *motion = raw_motion(*state);
    assert_int_equal(motion->style, LF_STYLE_NON_COMBAT);
    assert_true(motion->run);
    assert_int_equal(motion->forward, LF_COMMAND_WALK_FORWARD);
    assert_int_equal(motion->sidestep, LF_COMMAND_SIDESTEP_LEFT);
    assert_int_equal(motion->turn, LF_COMMAND_TURN_RIGHT);

    lf_yard_press(*state, KEY(BACKWARD) | KEY(WALK));
    lf_yard_press(*state, KEY(BACKWARD) | KEY(WALK));
    lf_yard_run(*state, 3);
    assert_int_equal(reports(*state), 2);
    assert_int_equal(raw_motion(*state)->forward, LF_COMMAND_WALK_BACKWARDS);
    assert_false(raw_motion(*state)->run);
    assert_true(where(*state).y < -1);
}

static void later_of_two_opposite_keys_wins(void **state)
{
    lf_yard_press(*state, KEY(TURN_RIGHT));
    lf_yard_press(*state, KEY(TURN_RIGHT) | KEY(TURN_LEFT));
    assert_int_equal(raw_motion(*state)->turn, LF_COMMAND_TURN_LEFT);
    lf_yard_press(*state, KEY(TURN_RIGHT));
    assert_int_equal(raw_motion(*state)->turn, LF_COMMAND_TURN_RIGHT);
}

static void auto_run_and_postures_outlast_their_keys(void **state)
{
    lf_yard_press(*state, KEY(AUTO_RUN));
    lf_yard_press(*state, 0);
    assert_near(speed(*state), 4, 0.15);
    lf_yard_press(*state, KEY(STOP));
    assert_near(speed(*state), 0, 0);
    lf_yard_press(*state, KEY(SIT));
    lf_yard_press(*state, 0);
    assert_int_equal(raw_motion(*state)->forward, LF_COMMAND_SITTING);
    lf_yard_press(*state, KEY(STEP_LEFT));
    assert_int_equal(raw_motion(*state)->forward, 0);
}

static void run_rate_changes_a_run_under_way(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_press(yard, KEY(FORWARD));
    lf_send_movement_skills(LF_TO_PHYSICS(yard), &(Lf__MovementSkills){.run_skill = 200});
    assert_near(speed(yard), 4 * 2.375, 0.15);
    lf_send_run_rate(LF_TO_PHYSICS(yard), &(Lf__RunRate){.rate = 3});
    assert_near(speed(yard), 12, 0.15);
    assert_int_equal(reports(yard), 1);
}

static void echo_far_behind_slows_the_player_without_moving_it(void **state)
{
    lf_yard_t *yard = *state;
    lf_send_run_rate(LF_TO_PHYSICS(yard), &(Lf__RunRate){.rate = 3});
    lf_yard_press(yard, KEY(FORWARD));
    lf_yard_run(yard, 1);
    const float before = where(yard).y;
    const lf_position_t echo = lf_yard_at(0, before - 30, 0);
    lf_send_anchor(LF_TO_PHYSICS(yard), &(Lf__Anchor){.position = LF_POSITION(&echo)});
    lf_yard_tick(yard, 1);
    assert_near(where(yard).y - before, 0.4 / 2, 0.001);
    lf_yard_run(yard, 30);
    assert_near(where(yard).y - before, 20, 0.05);
    assert_int_equal(reports(yard), 1);
}

static void mouse_turns_at_once_and_is_reported_twice_a_second(void **state)
{
    lf_yard_t *yard = *state;
    for (int i = 0; i < 20; i++) {
        lf_send_turn(LF_TO_PHYSICS(yard), &(Lf__Turn){.degrees = -2});
        lf_yard_tick(yard, 1);
    }
    assert_near(lf_yard_heading(yard, PLAYER), 320, 0.01);
    assert_int_equal(reports(yard), 2);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(reports(yard), 3);
}

static void jump_charges_while_its_key_is_down(void **state)
{
    lf_yard_t *yard = *state;
    lf_send_movement_skills(LF_TO_PHYSICS(yard), &(Lf__MovementSkills){.jump_skill = 325});
    lf_yard_press(yard, KEY(JUMP));
    assert_true(raw_motion(yard)->standing_long_jump);
    lf_yard_press(yard, KEY(JUMP) | KEY(FORWARD));
    lf_yard_run(yard, 0.5);
    assert_vec3_near(where(yard), 0, 0, 0, 0.001);

    lf_yard_press(yard, KEY(FORWARD));
    const Lf__Jumped *jump = lf_yard_last(yard, LF_TYPE_jumped);
    assert_near(jump->extent, 0.5, 1e-6);
    assert_vec3_near(lf_vec3_from(jump->velocity), 0, 4, sqrtf(19.6f * 4.49f / 2), 0.001);
    lf_yard_press(yard, KEY(JUMP));
    lf_yard_run(yard, 0.5);
    lf_yard_press(yard, 0);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_jumped), 1);
}

static void portal_space_remembers_keys_without_obeying_them(void **state)
{
    lf_yard_t *yard = *state;
    lf_yard_press(yard, KEY(AUTO_RUN));
    lf_yard_run(yard, 1);
    yard->heard.count = 0;
    lf_send_hold_player(LF_TO_PHYSICS(yard), &(Lf__HoldPlayer){0});
    lf_yard_press(yard, KEY(TURN_LEFT));
    lf_yard_run(yard, 1);
    assert_int_equal(yard->heard.count, 0);

    lf_yard_place(yard, PLAYER, lf_yard_at(20, 0, 0), 0);
    lf_send_release_player(LF_TO_PHYSICS(yard), &(Lf__ReleasePlayer){0});
    lf_yard_run(yard, 1);
    assert_vec3_near(where(yard), 20, 0, 0, 0.001);
    assert_int_equal(reports(yard), 1);
    assert_int_equal(raw_motion(yard)->turn, LF_COMMAND_TURN_LEFT);
}

static void fence_comes_behind_the_reports_of_earlier_keys(void **state)
{
    lf_yard_t *yard = *state;
    lf_send_keys(LF_TO_PHYSICS(yard), &(Lf__Keys){.down = KEY(FORWARD)});
    lf_send_fence(LF_TO_PHYSICS(yard), &(Lf__Fence){0});
    lf_yard_run(yard, 0);
    assert_int_equal(yard->heard.count, 2);
    assert_non_null(lf_as_fence(&yard->heard.items[1]));
}

// ---- The server leads

static void servers_move_to_is_not_reported_and_survives_a_release(void **state)
{
    lf_yard_press(*state, KEY(FORWARD));
    order_to_walk_north(*state, 5);
    lf_yard_press(*state, 0);
    lf_yard_run(*state, 10);
    assert_near(where(*state).y, 4.7, 0.3);
    assert_int_equal(reports(*state), 1);
}

static void key_press_ends_the_servers_move_to(void **state)
{
    order_to_walk_north(*state, 50);
    lf_yard_run(*state, 1);
    lf_yard_press(*state, KEY(STOP));
    assert_int_equal(reports(*state), 1);
    assert_near(speed(*state), 0, 0);
}

static void held_key_takes_over_when_the_servers_motion_is_done(void **state)
{
    lf_yard_press(*state, KEY(FORWARD));
    Lf__Movement stance = lf_yard_standing();
    stance.style = 0x3C;
    lf_yard_move(*state, PLAYER, stance);
    assert_near(speed(*state), 4, 0.15);
    assert_int_equal(reports(*state), 2);
    assert_int_equal(raw_motion(*state)->style, LF_STYLE_HAND_COMBAT);
}

static void player_stays_with_a_target_that_steps_aside_during_a_swing(void **state)
{
    lf_yard_enter(*state, LF_YARD_REMOTE, lf_yard_at(0, 1.7f, 0));
    Lf__Movement swing = lf_yard_standing();
    swing.target = LF_YARD_REMOTE;
    lf_yard_move(*state, PLAYER, swing);
    lf_yard_follow(*state, lf_yard_at(2, 1.7f, 0), true);
    lf_yard_run(*state, 2);
    const lf_vec3_t way = lf_vec3_sub(lf_yard_where(*state, LF_YARD_REMOTE), where(*state));
    assert_near(lf_yard_where(*state, LF_YARD_REMOTE).x, 2, 0.1);
    assert_near(lf_vec3_length(way), 1.66, 0.1); // 0.3 m between their edges
    assert_near(lf_yard_heading(*state, PLAYER), lf_heading_of(way), 2);
    assert_int_equal(reports(*state), 0);
}

static void players_run_into_each_other_once_both_are_killers(void **state)
{
    Lf__Traits traits = lf_yard_human();
    traits.description_flags = LF_DESCRIPTION_PLAYER;
    lf_yard_create(*state, LF_YARD_REMOTE, traits, NULL);
    lf_yard_place(*state, LF_YARD_REMOTE, lf_yard_at(0, 3, 0), 0);
    static const uint32_t flags[][2] = {
        {LF_DESCRIPTION_PLAYER_KILLER, 0},
        {LF_DESCRIPTION_PLAYER_KILLER, LF_DESCRIPTION_PLAYER_KILLER},
        {0, LF_DESCRIPTION_PLAYER_KILLER}};
    for (size_t i = 0; i < LF_COUNT(flags); i++) {
        for (size_t who = 0; who < 2; who++)
            lf_send_killer_status(LF_TO_PHYSICS((lf_yard_t *)*state),
                                  &(Lf__KillerStatus){.has_object = true,
                                                      .object = who ? LF_YARD_REMOTE : PLAYER,
                                                      .has_description_flags = true,
                                                      .description_flags = flags[i][who]});
        lf_yard_place(*state, PLAYER, lf_yard_at(0, 0, 0), 0);
        lf_yard_press(*state, KEY(FORWARD));
        lf_yard_run(*state, 1.2);
        lf_yard_press(*state, 0);
        lf_yard_run(*state, 1);
        assert_int_equal(where(*state).y < 3, flags[i][0] == flags[i][1]);
    }
}

static void dead_player_obeys_no_key(void **state)
{
    Lf__Movement death = lf_yard_standing();
    death.forward = LF_COMMAND_DEAD & UINT16_MAX;
    lf_yard_move(*state, PLAYER, death);
    lf_yard_press(*state, KEY(FORWARD) | KEY(JUMP));
    assert_near(speed(*state), 0, 0);
    assert_int_equal(reports(*state), 0);
}

// ---- Scripts

static void steer(lf_yard_t *yard, Lf__Steer__Kind kind, float amount)
{
    lf_send_steer(LF_TO_PHYSICS(yard), &(Lf__Steer){.order = 7, .kind = kind, .amount = amount});
    lf_yard_run(yard, 0);
}

static void go(lf_yard_t *yard, float east, float north, float within, bool passing)
{
    const lf_position_t goal = lf_yard_at(east, north, 0);
    lf_send_steer(LF_TO_PHYSICS(yard), &(Lf__Steer){.order = 7,
                                                    .kind = KIND(GO),
                                                    .amount = within,
                                                    .goal = LF_POSITION(&goal),
                                                    .passing = passing});
    lf_yard_run(yard, 0);
}

// Waits for the one SteerEnd, and forgets it.
static Lf__SteerEnd__Outcome await_end(lf_yard_t *yard, double most_seconds)
{
    for (int tick = 0; !lf_yard_count(yard, LF_TYPE_steer_end); tick++) {
        assert_true(tick < most_seconds * SECOND);
        lf_yard_tick(yard, 1);
    }
    assert_int_equal(lf_yard_count(yard, LF_TYPE_steer_end), 1);
    const Lf__SteerEnd *end = lf_yard_last(yard, LF_TYPE_steer_end);
    assert_int_equal(end->order, 7);
    LF_ARRAY_EACH (lf_message_t, message, &yard->heard)
        if (message->body == end)
            message->type = 0;
    return end->outcome;
}

static void face_turns_by_keys_to_the_exact_heading(void **state)
{
    steer(*state, KIND(FACE), -110);
    assert_int_equal(raw_motion(*state)->turn, LF_COMMAND_TURN_LEFT);
    assert_int_equal(await_end(*state, 1), ENDED(DONE));
    assert_near(lf_yard_heading(*state, PLAYER), 250, 0.001);
    assert_int_equal(raw_motion(*state)->turn, 0);
    assert_int_equal(reports(*state), 2);
}

static void run_lasts_its_time_and_ends_standing(void **state)
{
    steer(*state, KIND(RUN), 3);
    assert_int_equal(await_end(*state, 3.6), ENDED(DONE));
    // Starting loses 0.4 m, and stopping takes 0.8 m.
    assert_near(where(*state).y, 12.4, 0.15);
    assert_true(lf_yard_pose(*state, PLAYER).flags & LF__POSE__FLAG__AT_REST);
}

static void go_stops_at_its_goal_at_any_pace_and_distance(void **state)
{
    lf_yard_t *yard = *state;
    const float rates[] = {1, 2.4f, 4.5f};
    const float distances[] = {0.3f, 0.7f, 1.9f, 2.1f, 3, 7.7f, 30};
    for (size_t i = 0; i < LF_COUNT(rates); i++) {
        lf_send_run_rate(LF_TO_PHYSICS(yard), &(Lf__RunRate){.rate = rates[i]});
        for (size_t j = 0; j < LF_COUNT(distances); j++) {
            yard->heard.count = 0;
            lf_yard_place(yard, PLAYER, lf_yard_at(0, 0, 200), 0);
            go(yard, 0.6f * distances[j], 0.8f * distances[j], 0.5f, false);
            assert_int_equal(await_end(yard, 10), ENDED(DONE));
            assert_vec3_near(where(yard), 0.6f * distances[j], 0.8f * distances[j], 0, 0.5);
            assert_in_range(reports(yard), 0, 4);
        }
    }
}

static void passing_leg_runs_on_into_the_next(void **state)
{
    lf_yard_t *yard = *state;
    lf_send_run_rate(LF_TO_PHYSICS(yard), &(Lf__RunRate){.rate = 4.5f});
    go(yard, 0, 10, 0.01f, true);
    assert_int_equal(await_end(yard, 2), ENDED(DONE));
    go(yard, 5, 20, 0.5f, true);
    assert_int_equal(await_end(yard, 0.7), ENDED(DONE));
    assert_near(speed(yard), 18, 0.2);
    steer(yard, KIND(HALT), 0);
    assert_int_equal(await_end(yard, 0.5), ENDED(DONE));
    assert_near(speed(yard), 0, 0);
}

static void go_that_slides_into_a_corner_is_blocked(void **state)
{
    lf_yard_t *yard = *state;
    // Inside the cottage's back room, for a goal beyond its south-west corner.
    const lf_position_t goal = {0xA9B40001, {100, 110, 94}, LF_QUAT_IDENTITY};
    lf_yard_install(yard, 0xA9B4);
    lf_yard_place(yard, PLAYER, (lf_position_t){0xA9B40101, {131, 133, 94.205f}, {1, 0, 0, 0}}, 0);
    lf_send_steer(LF_TO_PHYSICS(yard),
                  &(Lf__Steer){.order = 7, .kind = KIND(GO), .goal = LF_POSITION(&goal)});
    assert_int_equal(await_end(yard, 5), ENDED(BLOCKED));
    assert_int_equal(raw_motion(yard)->forward, 0);
}

static void scripted_jump_charges_lands_and_can_be_refused(void **state)
{
    lf_yard_t *yard = *state;
    steer(yard, KIND(JUMP), 0.4f);
    assert_true(raw_motion(yard)->standing_long_jump);
    lf_yard_tick(yard, 11);
    assert_int_equal(lf_yard_count(yard, LF_TYPE_jumped), 0);
    assert_int_equal(await_end(yard, 1), ENDED(DONE));
    assert_near(((const Lf__Jumped *)lf_yard_last(yard, LF_TYPE_jumped))->extent, 0.4, 1e-6);
    assert_true(lf_yard_pose(yard, PLAYER).flags & LF__POSE__FLAG__ON_WALKABLE);

    lf_send_movement_skills(LF_TO_PHYSICS(yard), &(Lf__MovementSkills){.burden = 2});
    steer(yard, KIND(JUMP), 1);
    assert_int_equal(await_end(yard, 0), ENDED(REFUSED));
}

static void order_is_replaced_by_another_a_key_or_the_server(void **state)
{
    steer(*state, KIND(JUMP), 1);
    steer(*state, KIND(RUN), 9);
    assert_int_equal(await_end(*state, 0), ENDED(REPLACED));
    assert_near(speed(*state), 4, 0.15);
    lf_yard_press(*state, KEY(STOP));
    assert_int_equal(await_end(*state, 0), ENDED(REPLACED));
    steer(*state, KIND(RUN), 9);
    order_to_walk_north(*state, 20);
    assert_int_equal(await_end(*state, 0), ENDED(REPLACED));
}

static void turn_for_a_request_that_is_over_ends_no_order(void **state)
{
    lf_yard_enter(*state, LF_YARD_REMOTE, lf_yard_at(-3, 0, 0));
    go(*state, 0, 10, 0.3f, false);
    lf_yard_move(*state, PLAYER,
                 (Lf__Movement){.kind = LF__MOVEMENT__KIND__TURN_TO_OBJECT,
                                .target = LF_YARD_REMOTE,
                                .speed = 1});
    assert_int_equal(await_end(*state, 5), ENDED(DONE));
    assert_near(where(*state).y, 10, 0.3);
}

static void correction_ends_a_go_and_portal_space_ends_anything(void **state)
{
    lf_yard_t *yard = *state;
    go(yard, 0, 50, 1, false);
    lf_yard_place(yard, PLAYER, lf_yard_at(5, 0, 0), 0);
    assert_int_equal(await_end(yard, 0), ENDED(DISPLACED));
    assert_int_equal(raw_motion(yard)->forward, 0);

    steer(yard, KIND(RUN), 9);
    lf_yard_place(yard, PLAYER, lf_yard_at(5, 0, 0), 0);
    assert_near(speed(yard), 4, 0.15);
    lf_send_hold_player(LF_TO_PHYSICS(yard), &(Lf__HoldPlayer){0});
    assert_int_equal(await_end(yard, 0.01), ENDED(DISPLACED));
    steer(yard, KIND(RUN), 9);
    assert_int_equal(await_end(yard, 0), ENDED(DISPLACED));
}

static void order_waits_while_the_player_is_hidden(void **state)
{
    lf_yard_t *yard = *state;
    set_state(yard, LF_YARD_WALKER_STATE | LF_STATE_HIDDEN);
    steer(yard, KIND(RUN), 1);
    assert_int_equal(lf_system_run(yard->system, LF_NEVER), LF_RUN_STALLED);
    assert_int_equal(reports(yard), 0);
    set_state(yard, LF_YARD_WALKER_STATE);
    assert_int_equal(await_end(yard, 2), ENDED(DONE));
    assert_near(where(yard).y, 4.4, 0.15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_yard_test(each_change_of_keys_is_reported_at_once),
        lf_yard_test(later_of_two_opposite_keys_wins),
        lf_yard_test(auto_run_and_postures_outlast_their_keys),
        lf_yard_test(run_rate_changes_a_run_under_way),
        lf_yard_test(echo_far_behind_slows_the_player_without_moving_it),
        lf_yard_test(mouse_turns_at_once_and_is_reported_twice_a_second),
        lf_yard_test(jump_charges_while_its_key_is_down),
        lf_yard_test(portal_space_remembers_keys_without_obeying_them),
        lf_yard_test(fence_comes_behind_the_reports_of_earlier_keys),
        lf_yard_test(servers_move_to_is_not_reported_and_survives_a_release),
        lf_yard_test(key_press_ends_the_servers_move_to),
        lf_yard_test(held_key_takes_over_when_the_servers_motion_is_done),
        lf_yard_test(player_stays_with_a_target_that_steps_aside_during_a_swing),
        lf_yard_test(players_run_into_each_other_once_both_are_killers),
        lf_yard_test(dead_player_obeys_no_key),
        lf_yard_test(face_turns_by_keys_to_the_exact_heading),
        lf_yard_test(run_lasts_its_time_and_ends_standing),
        lf_yard_test(go_stops_at_its_goal_at_any_pace_and_distance),
        lf_yard_test(passing_leg_runs_on_into_the_next),
        lf_yard_test(go_that_slides_into_a_corner_is_blocked),
        lf_yard_test(scripted_jump_charges_lands_and_can_be_refused),
        lf_yard_test(order_is_replaced_by_another_a_key_or_the_server),
        lf_yard_test(turn_for_a_request_that_is_over_ends_no_order),
        lf_yard_test(correction_ends_a_go_and_portal_space_ends_anything),
        lf_yard_test(order_waits_while_the_player_is_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
