// When the server hears from the player, and how viewers are paced.
#include "rig.h"

enum {
    FORWARD = LF__KEYS__KEY__FORWARD,
    WALK = LF__KEYS__KEY__WALK,
    JUMP = LF__KEYS__KEY__JUMP,
};

static size_t position_reports(const lf_rig_t *rig)
{
    return lf_log_count(&rig->server, "PositionReport");
}

static void standing_still_costs_no_report_and_no_tick(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_run(rig, 5);
    assert_int_equal(rig->server.count + rig->reports.count + rig->viewer.count, 0);
}

static void running_in_one_cell_is_reported_once_a_second(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, lf_rig_at(HOME, 2, 10));
    lf_rig_run(rig, 0);
    lf_rig_forget_logs(rig);
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 3.5);
    assert_int_equal(lf_rig_where(rig, PLAYER).cell, HOME);
    assert_string_equal(lf_rig_names(rig, &rig->server),
                        "MotionReport PositionReport PositionReport PositionReport");
}

static void crossing_a_cell_border_is_reported_at_once(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, lf_rig_at(HOME, 23, 10));
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0);
    lf_rig_forget_logs(rig);
    for (int tick = 0; tick < 25 && lf_rig_where(rig, PLAYER).cell == HOME; tick++) {
        assert_int_equal(position_reports(rig), 0);
        lf_rig_run(rig, 1.0 / 30);
    }
    assert_int_equal(position_reports(rig), 1);
    assert_int_equal(LF_LAST(&rig->server, PositionReport)->whereabouts->position->cell,
                     0xC95B0009);
}

static void a_short_step_is_reported_after_the_body_has_come_to_rest(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, FORWARD | WALK);
    lf_rig_run(rig, 0.4);
    lf_rig_keys(rig, 0);
    lf_rig_run(rig, 0.9);
    assert_true(lf_scene_player(&rig->scene)->pose.flags & LF__POSE__FLAG__AT_REST);
    assert_int_equal(position_reports(rig), 0);
    lf_rig_run(rig, 5);
    assert_int_equal(position_reports(rig), 1);
    assert_at(lf_position_from(LF_LAST(&rig->server, PositionReport)->whereabouts->position),
              lf_rig_where(rig, PLAYER), 0);
}

static void a_jump_is_sent_once_and_nothing_from_the_air(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, lf_rig_at(HOME, 2, 10)); // so that it lands in the same cell
    lf_send_movement_skills(LF_FROM(pilot, rig), &(Lf__MovementSkills){.jump_skill = 400});
    lf_rig_keys(rig, FORWARD | JUMP);
    lf_rig_run(rig, 1.2);
    lf_rig_forget_logs(rig);
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 1.9);
    assert_true(lf_rig_where(rig, PLAYER).origin.z > 13);
    assert_int_equal(lf_log_count(&rig->server, "JumpReport"), 1);
    assert_near(LF_LAST(&rig->server, JumpReport)->extent, 1, 0);
    assert_int_equal(position_reports(rig), 0);
    lf_rig_run(rig, 0.5);
    assert_int_equal(position_reports(rig), 1);
}

static void an_action_and_a_log_off_follow_the_report_of_an_earlier_key(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_pause(rig->pipeline.shards[0].physics);
    lf_rig_keys(rig, FORWARD);
    lf_send_action(LF_FROM(pilot, rig), &(Lf__Action){.bodily = true});
    lf_send_log_off(LF_FROM(pilot, rig), &(Lf__LogOff){0});
    lf_rig_run(rig, 0);
    assert_int_equal(rig->server.count, 0);
    lf_actor_resume(rig->pipeline.shards[0].physics);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_names(rig, &rig->server), "MotionReport Action LogOff");
}

static void while_hidden_chat_goes_but_a_use_waits_for_the_owed_motion(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_player_state(rig, STATE_IN_PORTAL_SPACE);
    lf_rig_run(rig, 0);
    lf_rig_keys(rig, FORWARD);
    lf_send_action(LF_FROM(pilot, rig),
                   &(Lf__Action){.bodily = true, .message = {1, (uint8_t[]){7}}});
    lf_send_action(LF_FROM(pilot, rig), &(Lf__Action){0});
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_names(rig, &rig->server), "Action");
    lf_rig_player_state(rig, STATE_SOLID);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_names(rig, &rig->server), "Action MotionReport Action");
    assert_int_equal(LF_LAST(&rig->server, Action)->message.len, 1);
}

static void the_echo_of_own_keys_gives_only_the_run_rate(void **state)
{
    lf_rig_t *rig = *state;
    const Lf__MotionUpdate echo = {.object = PLAYER,
                                   .movement = &(Lf__Movement){.forward = 7, .forward_speed = 2},
                                   .autonomous = true,
                                   .instance_stamp = 1,
                                   .movement_stamp = 1};
    lf_send_motion_update(LF_FROM(session, rig), &echo);
    lf_rig_run(rig, 1);
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);

    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.5);
    const float before = lf_rig_where(rig, PLAYER).origin.x;
    lf_rig_run(rig, 0.5);
    assert_near(lf_rig_where(rig, PLAYER).origin.x - before, 4, 0.3);
}

static void a_slow_viewer_gets_only_the_newest_pose_and_slows_nothing(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0);
    lf_rig_forget_logs(rig);
    lf_actor_pause(rig->pipeline.shards[0].pilot);
    lf_rig_run(rig, 2.5);
    assert_int_equal(position_reports(rig), 2);

    lf_actor_resume(rig->pipeline.shards[0].pilot);
    lf_rig_run(rig, 0);
    assert_int_equal(lf_log_count(&rig->viewer, "Pose"), 2);
    assert_at(lf_rig_where(rig, PLAYER), lf_position_from(LF_LAST(&rig->reports, Pose)->position),
              0);
}

static const Lf__DebugStats *inspect(lf_rig_t *rig)
{
    lf_rig_run(rig, 0);
    lf_rig_forget_logs(rig);
    lf_send_inspect(rig->pipeline.render, lf_actor_address(rig->pipeline.shards[0].placement), 1,
                    &(Lf__Inspect){0});
    lf_rig_run(rig, 0);
    assert_int_equal(rig->server.count + rig->viewer.count + rig->physics.count + rig->trace.count,
                     0);
    assert_non_null(rig->debug_stats);
    return rig->debug_stats;
}

static void render_alone_is_told_of_the_servers_place_and_of_parked_operations(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_move(rig, PLAYER, 6, lf_rig_at(HOME, 12, 10));
    const Lf__DebugStats *debug_stats = inspect(rig);
    assert_int_equal(debug_stats->open + debug_stats->n_awaited, 0);
    assert_at(lf_position_from(debug_stats->places[0]->position), lf_rig_at(HOME, 12, 10), 0);
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);

    lf_rig_force(rig, 1, lf_rig_at(TOWN, 84, 7));
    debug_stats = inspect(rig);
    assert_true(debug_stats->open == 1 && debug_stats->parked == 1 &&
                debug_stats->pending_acks == 1);
    assert_int_equal(debug_stats->awaited[0], lf_cell_landblock(TOWN));
    lf_rig_load(rig);
    debug_stats = inspect(rig);
    assert_int_equal(debug_stats->open + debug_stats->parked + debug_stats->pending_acks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(render_alone_is_told_of_the_servers_place_and_of_parked_operations),
        lf_rig_test(standing_still_costs_no_report_and_no_tick),
        lf_rig_test(running_in_one_cell_is_reported_once_a_second),
        lf_rig_test(crossing_a_cell_border_is_reported_at_once),
        lf_rig_test(a_short_step_is_reported_after_the_body_has_come_to_rest),
        lf_rig_test(a_jump_is_sent_once_and_nothing_from_the_air),
        lf_rig_test(an_action_and_a_log_off_follow_the_report_of_an_earlier_key),
        lf_rig_test(while_hidden_chat_goes_but_a_use_waits_for_the_owed_motion),
        lf_rig_test(the_echo_of_own_keys_gives_only_the_run_rate),
        lf_rig_test(a_slow_viewer_gets_only_the_newest_pose_and_slows_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
