// Corrections of the player: their acks, and what supersedes them.
#include "rig.h"

enum {
    FORWARD = LF__KEYS__KEY__FORWARD,
};

static void force_keeps_heading_velocity_and_leash_and_is_acked_in_the_air(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, FORWARD | LF__KEYS__KEY__JUMP);
    lf_rig_run(rig, 1);
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.1);
    lf_rig_keys(rig, 0);
    lf_rig_run(rig, 0);
    lf_rig_forget_logs(rig);

    lf_position_t target = lf_rig_at(HOME, 20, 10);
    target.origin.z += 3;
    target.rotation = lf_quat_from_heading(0);
    lf_rig_force(rig, 1, target);
    lf_rig_run(rig, 0);
    const Lf__SetPosition *order = LF_LAST(&rig->physics, SetPosition);
    assert_int_equal(order->flags, 0x1012);
    assert_int_equal(order->options, LF__SET_POSITION__OPTION__KEEP_HEADING);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin commit ack");
    assert_string_equal(lf_rig_names(rig, &rig->viewer), "Shown");
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport");

    const Lf__Whereabouts *ack = LF_LAST(&rig->server, PositionReport)->whereabouts;
    assert_at(lf_rig_reported(ack), target, 0.001);
    assert_near(lf_quat_heading(lf_rig_reported(ack).rotation), 90, 0.001);
    assert_int_equal(ack->force_stamp, 1);
    assert_int_equal(ack->teleport_stamp, 2);
    assert_false(ack->contact);

    lf_rig_run(rig, 0.25);
    assert_near(lf_rig_where(rig, PLAYER).origin.x, 21, 0.15); // still at 4 m/s
}

static void repeated_force_is_one_operation_and_a_remote_has_none(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_spawn(rig, REMOTE, lf_rig_at(HOME, 5, 20));
    lf_rig_force(rig, 1, lf_rig_at(HOME, 20, 10));
    lf_rig_force(rig, 1, lf_rig_at(HOME, 20, 10));
    lf_rig_run(rig, 0.1);
    const Lf__PositionUpdate forced = {
        .object = REMOTE, .position_stamp = 6, .teleport_stamp = 2, .force_stamp = 1};
    lf_rig_position(rig, forced, lf_rig_at(HOME, 7, 20));
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin commit ack");
    assert_int_equal(lf_log_count(&rig->server, "PositionReport"), 1);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "remote: begin commit");
    assert_at(lf_rig_where(rig, REMOTE), lf_rig_at(HOME, 7, 20), 0.06);
}

static void force_onto_a_post_is_slid_clear_for_everyone(void **state)
{
    lf_rig_t *rig = *state;
    const lf_position_t post = lf_rig_at(HOME, 20, 10);
    lf_rig_spawn(rig, REMOTE, post);
    lf_rig_run(rig, 0.1);
    lf_rig_force(rig, 1, lf_rig_at(HOME, 20.2f, 10));
    lf_rig_run(rig, 0);
    const lf_position_t slid = lf_rig_where(rig, PLAYER);
    assert_true(lf_position_distance(&slid, &post) > 0.95f);
    assert_true(lf_position_distance(&slid, &post) < 2);
    assert_at(lf_rig_reported(LF_LAST(&rig->server, PositionReport)->whereabouts), slid, 0);

    // Its shadow is there too: another object cannot take that spot.
    lf_rig_spawn(rig, OTHER, slid);
    lf_rig_run(rig, 0);
    const lf_position_t other = lf_rig_where(rig, OTHER);
    assert_true(lf_position_distance(&slid, &other) > 0.95f);
}

static void force_into_solid_rock_is_rejected_without_an_ack(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, lf_rig_solid_rock());
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred wake rejected");
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);
    assert_int_equal(rig->server.count, 0);
    assert_contains(LF_LAST(&rig->viewer, Unplaceable)->reason, "no room");
}

static void parked_force_is_acked_once_after_its_commit(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, lf_rig_town());
    lf_rig_run(rig, 0.1);
    lf_rig_move(rig, PLAYER, 6, lf_rig_town());
    lf_rig_run(rig, 0.3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred");
    assert_int_equal(lf_log_count(&rig->viewer, "Withdrawn"), 1);
    assert_int_equal(lf_log_count(&rig->physics, "Anchor"), 0);
    assert_int_equal(lf_rig_ledger(rig).pending_acks, 1);
    assert_int_equal(rig->server.count, 0);
    assert_true(lf_rig_holds(rig, HOME));

    lf_rig_load(rig);
    lf_send_landblock_ready(LF_FROM(physics, rig), &(Lf__LandblockReady){.landblock = TOWN >> 16});
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred wake commit ack");
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport");
    assert_at(lf_rig_reported(LF_LAST(&rig->server, PositionReport)->whereabouts), lf_rig_town(),
              0.01);
    assert_false(lf_rig_holds(rig, HOME));
}

static void assert_only_the_second_force_counts(lf_rig_t *rig)
{
    lf_rig_run(rig, 3);
    assert_contains(lf_rig_trace(rig, PLAYER), "superseded; force: begin commit ack");
    assert_int_equal(lf_log_count(&rig->viewer, "Shown"), 1);
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport");
    const Lf__Whereabouts *ack = LF_LAST(&rig->server, PositionReport)->whereabouts;
    assert_at(lf_rig_reported(ack), lf_rig_at(HOME, 15, 15), 0.01);
    assert_int_equal(ack->force_stamp, 2);
}

static void newer_force_supersedes_a_parked_one(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, lf_rig_town());
    lf_rig_run(rig, 0.1);
    lf_rig_force(rig, 2, lf_rig_at(HOME, 15, 15));
    assert_only_the_second_force_counts(rig);
}

static void late_reply_to_a_superseded_force_changes_nothing(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_pause(rig->pipeline.shards[0].physics);
    lf_rig_force(rig, 1, lf_rig_at(HOME, 20, 10));
    lf_rig_force(rig, 2, lf_rig_at(HOME, 15, 15));
    lf_rig_run(rig, 0.1);
    lf_actor_resume(rig->pipeline.shards[0].physics);
    assert_only_the_second_force_counts(rig);
}

static void park_a_force(lf_rig_t *rig)
{
    lf_rig_force(rig, 1, lf_rig_town());
    lf_rig_run(rig, 0.1);
    assert_int_equal(lf_rig_ledger(rig).parked, 1);
}

static void teleport_ends_a_parked_force(void **state)
{
    lf_rig_t *rig = *state;
    park_a_force(rig);
    lf_rig_teleport(rig, 3, lf_rig_at(HOME, 15, 15));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, PLAYER),
                        "force: begin deferred superseded; portal: begin commit");
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 15, 15), 0.01);
}

static void new_instance_ends_a_parked_force(void **state)
{
    lf_rig_t *rig = *state;
    park_a_force(rig);
    Lf__Spawn *again = lf_rig_human(rig, PLAYER, lf_rig_at(HOME, 15, 15));
    again->stamps->instance = 2;
    lf_send_spawn(LF_FROM(session, rig), again);
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, PLAYER),
                        "force: begin deferred cancelled; first_entry: begin commit");
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete");
}

static void log_off_ends_a_parked_force_and_counts_it_abandoned(void **state)
{
    lf_rig_t *rig = *state;
    park_a_force(rig);
    lf_send_log_off(LF_FROM(pilot, rig), &(Lf__LogOff){0});
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred cancelled");
    assert_string_equal(lf_rig_names(rig, &rig->server), "LogOff");
    assert_int_equal(lf_rig_ledger(rig).abandoned, 1);
    assert_int_equal(lf_rig_ledger(rig).landblocks, 0);
}

static void new_connection_ends_a_parked_force_and_ignores_its_loads(void **state)
{
    lf_rig_t *rig = *state;
    park_a_force(rig);
    lf_send_disconnected(LF_FROM(session, rig),
                         &(Lf__Disconnected){.cause = LF__DISCONNECTED__CAUSE__LOST});
    lf_rig_enter(rig, lf_rig_town());
    lf_rig_run(rig, 0.45); // The loads of the first connection have come.
    assert_false(lf_rig_holds(rig, TOWN));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, PLAYER),
                        "force: begin deferred cancelled; first_entry: begin deferred wake commit");
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete");
}

static void assert_forces_wait_for_the_arrival(lf_rig_t *rig, const char *sent)
{
    lf_rig_force(rig, 1, lf_rig_at(TOWN, 84, 10));
    lf_rig_force(rig, 2, lf_rig_at(TOWN, 84, 12));
    lf_rig_run(rig, 0.3);
    assert_int_equal(lf_rig_ledger(rig).open, 1);
    assert_int_equal(lf_rig_ledger(rig).pending_acks, 1);
    lf_rig_run(rig, 0.5);
    assert_string_equal(strchr(lf_rig_trace(rig, PLAYER), ':'),
                        ": begin deferred wake commit; force: begin commit ack");
    assert_string_equal(lf_rig_names(rig, &rig->server), sent);
    assert_at(lf_rig_reported(LF_LAST(&rig->server, PositionReport)->whereabouts),
              lf_rig_at(TOWN, 84, 12), 0.01);
}

static void newest_force_waits_behind_a_parked_entry(void **state)
{
    lf_rig_enter(*state, lf_rig_town());
    assert_forces_wait_for_the_arrival(*state, "LoginComplete PositionReport");
}

static void newest_force_waits_behind_a_parked_teleport(void **state)
{
    lf_rig_teleport(*state, 3, lf_rig_town());
    assert_forces_wait_for_the_arrival(*state, "LoginComplete MotionReport PositionReport");
}

static void teleport_drops_a_waiting_force(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_town());
    lf_rig_force(rig, 1, lf_rig_at(TOWN, 84, 10));
    lf_rig_teleport(rig, 4, lf_rig_at(TOWN, 84, 12));
    lf_rig_run(rig, 2);
    assert_null(strstr(lf_rig_trace(rig, PLAYER), "force"));
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(TOWN, 84, 12), 0.01);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
}

static void pose_from_before_a_force_is_dropped_but_its_key_release_is_not(void **state)
{
    lf_rig_t *rig = *state;
    const lf_shard_t *shard = &rig->pipeline.shards[0];
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.5);

    // Physics gets the release and then the force together, and so reports from before the force.
    lf_actor_pause(shard->physics);
    lf_rig_keys(rig, 0);
    lf_rig_run(rig, 0);
    lf_rig_forget_logs(rig);
    const lf_position_t target = lf_rig_at(HOME, 20, 20);
    lf_rig_force(rig, 1, target);
    lf_rig_run(rig, 0);
    lf_actor_resume(shard->physics);
    lf_rig_run(rig, 0);

    assert_string_equal(lf_rig_names(rig, &rig->reports), "MotionChanged Placed");
    assert_string_equal(lf_rig_names(rig, &rig->viewer), "Shown");
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport MotionReport");
    const Lf__MotionReport *release = LF_LAST(&rig->server, MotionReport);
    assert_int_equal(release->motion->forward, 0);
    assert_at(lf_rig_reported(release->whereabouts), target, 0.01);
}

static void pose_of_a_force_that_a_teleport_has_superseded_is_never_shown(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_pause(rig->pipeline.shards[0].physics);
    lf_rig_force(rig, 1, lf_rig_at(HOME, 20, 20));
    lf_rig_run(rig, 0);
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0);
    lf_send_teleport_start(LF_FROM(session, rig), &(Lf__TeleportStart){.teleport_stamp = 3});
    lf_send_steer(LF_FROM(pilot, rig), &(Lf__Steer){.order = 1}); // Its end flushes the poses.
    lf_rig_run(rig, 0);
    lf_actor_resume(rig->pipeline.shards[0].physics);
    lf_rig_run(rig, 1);

    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin superseded");
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);
}

static void pose_that_names_an_earlier_operation_is_dropped(void **state)
{
    lf_rig_t *rig = *state;
    const lf_pose_t stale = lf_scene_player(&rig->scene)->pose;
    lf_rig_force(rig, 1, lf_rig_at(HOME, 30, 20));
    lf_rig_run(rig, 2);
    const uint32_t op = LF_LAST(&rig->physics, SetPosition)->op;
    lf_rig_forget_logs(rig);
    lf_send_pose(LF_FROM(physics, rig), LF_POSE(PLAYER, op - 1, &stale));
    lf_send_tick_end(LF_FROM(physics, rig), &(Lf__TickEnd){0});
    lf_rig_run(rig, 2);
    assert_int_equal(rig->server.count + rig->viewer.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(force_keeps_heading_velocity_and_leash_and_is_acked_in_the_air),
        lf_rig_test(repeated_force_is_one_operation_and_a_remote_has_none),
        lf_rig_test(force_onto_a_post_is_slid_clear_for_everyone),
        lf_rig_test(force_into_solid_rock_is_rejected_without_an_ack),
        lf_rig_test(parked_force_is_acked_once_after_its_commit),
        lf_rig_test(newer_force_supersedes_a_parked_one),
        lf_rig_test(late_reply_to_a_superseded_force_changes_nothing),
        lf_rig_test(teleport_ends_a_parked_force),
        lf_rig_test(new_instance_ends_a_parked_force),
        lf_rig_test(log_off_ends_a_parked_force_and_counts_it_abandoned),
        lf_rig_test(new_connection_ends_a_parked_force_and_ignores_its_loads),
        lf_rig_test_outside(newest_force_waits_behind_a_parked_entry),
        lf_rig_test(newest_force_waits_behind_a_parked_teleport),
        lf_rig_test(teleport_drops_a_waiting_force),
        lf_rig_test(pose_from_before_a_force_is_dropped_but_its_key_release_is_not),
        lf_rig_test(pose_of_a_force_that_a_teleport_has_superseded_is_never_shown),
        lf_rig_test(pose_that_names_an_earlier_operation_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
