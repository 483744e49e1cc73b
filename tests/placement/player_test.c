// The player's entries, teleports and corrections.
#include "rig.h"

#include "placement/stamps.h"

enum {
    FORWARD = LF__KEYS__KEY__FORWARD,
    WALK_FORWARD = 0x45000005,
};

static lf_position_t town(void)
{
    return lf_rig_at(TOWN, 84, 7);
}

// It names a cell of the dungeon, but no cell holds the point.
static lf_position_t solid_rock(void)
{
    return (lf_position_t){0x00070100, {150, -150, -40}, LF_QUAT_IDENTITY};
}

static lf_position_t reported(const Lf__Whereabouts *whereabouts)
{
    return lf_position_from(whereabouts->position);
}

static lf_ledger_t ledger(const lf_rig_t *rig)
{
    return lf_pipeline_ledger(&rig->pipeline);
}

static void stamps_wrap_around(LF_UNUSED void **state)
{
    static const uint32_t newer[][2] = {{1, 2}, {65535, 0}, {0, 32767}, {32768, 0}};
    static const uint32_t not_newer[][2] = {{2, 2}, {2, 1}, {0, 65535}, {0, 32768}};
    for (size_t i = 0; i < LF_COUNT(newer); i++) {
        assert_true(lf_stamp_is_newer(newer[i][1], newer[i][0]));
        assert_false(lf_stamp_is_newer(not_newer[i][1], not_newer[i][0]));
    }
}

static void a_stamp_is_newer_for_half_the_circle_wherever_it_starts(LF_UNUSED void **state)
{
    lf_random_t random = {16};
    print_message("seed %u\n", (unsigned)random.state);
    for (uint32_t stored = 0; stored <= UINT16_MAX; stored++) {
        const uint32_t later = (uint16_t)(stored + 1 + lf_random_below(&random, INT16_MAX));
        uint32_t stamp = stored;
        assert_false(lf_stamp_advance(&stamp, stored));
        assert_true(lf_stamp_advance(&stamp, later));
        assert_false(lf_stamp_advance(&stamp, stored));
        assert_int_equal(stamp, later);
    }
}

static void first_entry_waits_for_its_landblock_and_then_completes_the_login(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_enter(rig, lf_rig_at(HOME, 10, 10));
    lf_rig_run(rig, 0.4);
    assert_int_equal(ledger(rig).parked, 1);
    assert_int_equal(rig->scene.waiting.reason, LF__WAITING__FOR__LANDBLOCK);
    assert_int_equal(rig->server.count, 0);

    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "first_entry: begin deferred wake commit");
    assert_int_equal(LF_LAST(&rig->physics, SetPosition)->flags, 0x11);
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete");
    assert_int_equal(ledger(rig).landblocks, 9);

    // The first position is due as soon as the server has made the player visible.
    lf_rig_player_state(rig, STATE_SOLID);
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete PositionReport");
}

static void teleport_while_running_parks_then_arrives_standing(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, LF__KEYS__KEY__AUTO_RUN);
    lf_rig_keys(rig, 0);
    lf_rig_run(rig, 1);
    assert_true(lf_rig_where(rig, PLAYER).origin.x > 12);
    lf_rig_forget_logs(rig);

    lf_rig_teleport(rig, 3, town());
    lf_rig_run(rig, 0.4);
    assert_false(lf_rig_shows(rig, PLAYER));
    assert_int_equal(rig->server.count, 0);

    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred wake commit");
    assert_at(lf_rig_where(rig, PLAYER), town(), 0.01);
    const Lf__SetPosition *order = LF_LAST(&rig->physics, SetPosition);
    assert_int_equal(order->flags, 0x1012);
    assert_int_equal(order->options,
                     LF__SET_POSITION__OPTION__ZERO_VELOCITY | LF__SET_POSITION__OPTION__ARM_LEASH);
    assert_string_equal(lf_rig_names(rig, &rig->server),
                        "LoginComplete MotionReport PositionReport");
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->motion->forward, 0);
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->whereabouts->teleport_stamp, 3);
}

static void key_held_through_a_teleport_is_a_new_press_once_visible(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.5);
    lf_rig_forget_logs(rig);
    lf_rig_teleport(rig, 3, town());
    lf_rig_player_state(rig, STATE_IN_PORTAL_SPACE);
    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_names(rig, &rig->server), "LoginComplete MotionReport");
    assert_at(lf_rig_where(rig, PLAYER), town(), 0.01);

    lf_rig_player_state(rig, STATE_SOLID);
    lf_rig_run(rig, 0.5);
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->motion->forward, WALK_FORWARD);
    assert_true(lf_rig_where(rig, PLAYER).origin.x > 84.5f);
}

static void key_released_in_portal_space_stays_released(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.5);
    lf_rig_teleport(rig, 3, town());
    lf_rig_run(rig, 0.2);
    lf_rig_keys(rig, 0);
    lf_rig_run(rig, 2);
    assert_at(lf_rig_where(rig, PLAYER), town(), 0.01);
    assert_int_equal(LF_LAST(&rig->server, MotionReport)->motion->forward, 0);
}

static void old_or_invalid_positions_change_no_stamp(void **state)
{
    lf_rig_t *rig = *state;
    lf_position_t target = lf_rig_at(HOME, 20, 10);
    lf_rig_position(
        rig, (Lf__PositionUpdate){.object = PLAYER, .position_stamp = 5, .teleport_stamp = 3},
        target);
    lf_rig_position(
        rig, (Lf__PositionUpdate){.object = PLAYER, .position_stamp = 6, .teleport_stamp = 1},
        target);
    const Lf__PositionUpdate teleport = {
        .object = PLAYER, .position_stamp = 6, .teleport_stamp = 3};
    Lf__PositionUpdate other_instance = teleport;
    other_instance.instance_stamp = 2;
    lf_rig_position(rig, other_instance, target);
    lf_position_t not_a_number = target;
    not_a_number.origin.y = NAN;
    lf_rig_position(rig, teleport, not_a_number);
    lf_rig_run(rig, 1);
    assert_int_equal(rig->physics.count + rig->trace.count + rig->server.count, 0);

    lf_rig_position(rig, teleport, target);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin commit");
}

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
    assert_at(reported(ack), target, 0.001);
    assert_near(lf_quat_heading(reported(ack).rotation), 90, 0.001);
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
    assert_at(reported(LF_LAST(&rig->server, PositionReport)->whereabouts), slid, 0);

    // Its shadow is there too: another object cannot take that spot.
    lf_rig_spawn(rig, OTHER, slid);
    lf_rig_run(rig, 0);
    const lf_position_t other = lf_rig_where(rig, OTHER);
    assert_true(lf_position_distance(&slid, &other) > 0.95f);
}

static void force_into_solid_rock_is_rejected_without_an_ack(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, solid_rock());
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred wake rejected");
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);
    assert_int_equal(rig->server.count, 0);
    assert_contains(LF_LAST(&rig->viewer, Unplaceable)->reason, "no room");
}

static void teleport_into_solid_rock_commits_there(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, solid_rock());
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred wake commit");
    assert_at(lf_position_from(LF_LAST(&rig->viewer, Shown)->pose->position), solid_rock(), 0);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
}

static void parked_force_is_acked_once_after_its_commit(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, town());
    lf_rig_run(rig, 0.1);
    lf_rig_move(rig, PLAYER, 6, town());
    lf_rig_run(rig, 0.3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred");
    assert_int_equal(lf_log_count(&rig->viewer, "Withdrawn"), 1);
    assert_int_equal(lf_log_count(&rig->physics, "Anchor"), 0);
    assert_int_equal(ledger(rig).pending_acks, 1);
    assert_int_equal(rig->server.count, 0);
    assert_true(lf_rig_holds(rig, HOME));

    lf_rig_load(rig);
    lf_send_landblock_ready(LF_FROM(physics, rig), &(Lf__LandblockReady){.landblock = TOWN >> 16});
    lf_rig_run(rig, 3);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred wake commit ack");
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport");
    assert_at(reported(LF_LAST(&rig->server, PositionReport)->whereabouts), town(), 0.01);
    assert_false(lf_rig_holds(rig, HOME));
}

static void assert_only_the_second_force_counts(lf_rig_t *rig)
{
    lf_rig_run(rig, 3);
    assert_contains(lf_rig_trace(rig, PLAYER), "superseded; force: begin commit ack");
    assert_int_equal(lf_log_count(&rig->viewer, "Shown"), 1);
    assert_string_equal(lf_rig_names(rig, &rig->server), "PositionReport");
    const Lf__Whereabouts *ack = LF_LAST(&rig->server, PositionReport)->whereabouts;
    assert_at(reported(ack), lf_rig_at(HOME, 15, 15), 0.01);
    assert_int_equal(ack->force_stamp, 2);
}

static void newer_force_supersedes_a_parked_one(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_force(rig, 1, town());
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
    lf_rig_force(rig, 1, town());
    lf_rig_run(rig, 0.1);
    assert_int_equal(ledger(rig).parked, 1);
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
    assert_int_equal(ledger(rig).abandoned, 1);
    assert_int_equal(ledger(rig).landblocks, 0);
}

static void new_connection_ends_a_parked_force_and_ignores_its_loads(void **state)
{
    lf_rig_t *rig = *state;
    park_a_force(rig);
    lf_send_disconnected(LF_FROM(session, rig),
                         &(Lf__Disconnected){.cause = LF__DISCONNECTED__CAUSE__LOST});
    lf_rig_enter(rig, town());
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
    assert_int_equal(ledger(rig).open, 1);
    assert_int_equal(ledger(rig).pending_acks, 1);
    lf_rig_run(rig, 0.5);
    assert_string_equal(strchr(lf_rig_trace(rig, PLAYER), ':'),
                        ": begin deferred wake commit; force: begin commit ack");
    assert_string_equal(lf_rig_names(rig, &rig->server), sent);
    assert_at(reported(LF_LAST(&rig->server, PositionReport)->whereabouts), lf_rig_at(TOWN, 84, 12),
              0.01);
}

static void newest_force_waits_behind_a_parked_entry(void **state)
{
    lf_rig_enter(*state, town());
    assert_forces_wait_for_the_arrival(*state, "LoginComplete PositionReport");
}

static void newest_force_waits_behind_a_parked_teleport(void **state)
{
    lf_rig_teleport(*state, 3, town());
    assert_forces_wait_for_the_arrival(*state, "LoginComplete MotionReport PositionReport");
}

static void teleport_drops_a_waiting_force(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, town());
    lf_rig_force(rig, 1, lf_rig_at(TOWN, 84, 10));
    lf_rig_teleport(rig, 4, lf_rig_at(TOWN, 84, 12));
    lf_rig_run(rig, 2);
    assert_null(strstr(lf_rig_trace(rig, PLAYER), "force"));
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(TOWN, 84, 12), 0.01);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
}

static void announced_teleport_keeps_portal_space_past_an_earlier_commit(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, town());
    lf_send_teleport_start(LF_FROM(session, rig), &(Lf__TeleportStart){.teleport_stamp = 4});
    lf_rig_run(rig, 2);
    assert_int_equal(rig->server.count, 0);
    assert_int_equal(rig->scene.waiting.reason, LF__WAITING__FOR__DESTINATION);

    lf_rig_teleport(rig, 4, lf_rig_at(TOWN, 84, 12));
    lf_rig_run(rig, 0);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
    assert_true(lf_scene_is_playing(&rig->scene));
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
    assert_at(reported(release->whereabouts), target, 0.01);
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

static void assert_stands_on_solid_ground(lf_rig_t *rig, lf_position_t start)
{
    lf_rig_keys(rig, FORWARD);
    for (int tick = 0; tick < 20; tick++) {
        lf_rig_run(rig, 1.0 / 30);
        assert_true(lf_scene_player(&rig->scene)->pose.flags & LF__POSE__FLAG__ON_WALKABLE);
    }
    assert_true(lf_rig_where(rig, PLAYER).origin.x > start.origin.x + 1);
}

static void landblock_installed_right_after_not_loaded_still_wakes(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_pause(rig->pipeline.shards[0].physics);
    lf_rig_teleport(rig, 3, town());
    lf_rig_load(rig);
    lf_actor_resume(rig->pipeline.shards[0].physics);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred wake commit");
    assert_stands_on_solid_ground(rig, town());
}

static void landblock_released_and_at_once_wanted_again_is_loaded_again(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, town());
    lf_rig_run(rig, 0.5);
    assert_false(lf_rig_holds(rig, HOME));
    lf_rig_teleport(rig, 4, lf_rig_at(HOME, 10, 10));
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, PLAYER),
                        "portal: begin deferred wake commit; portal: begin deferred wake commit");
    assert_stands_on_solid_ground(rig, lf_rig_at(HOME, 10, 10));
}

static void force_to_an_absent_landblock_is_rejected_and_play_goes_on(void **state)
{
    lf_rig_t *rig = *state;
    for (uint32_t stamp = 1; stamp <= 2; stamp++) {
        lf_rig_force(rig, stamp, lf_rig_at(NOWHERE, 10, 10));
        lf_rig_run(rig, 2);
        assert_string_equal(lf_rig_trace(rig, PLAYER), "force: begin deferred rejected");
        assert_int_equal(rig->server.count, 0);
        assert_true(lf_scene_is_playing(&rig->scene));
        assert_int_equal(ledger(rig).landblocks, 9);
        lf_rig_forget_logs(rig);
    }
    assert_stands_on_solid_ground(rig, lf_rig_at(HOME, 10, 10));
}

static void rejected_force_finds_ground_where_an_unanswered_one_left_the_body(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_t *physics = rig->pipeline.shards[0].physics;
    const lf_position_t first = lf_rig_at(HOME, 2 * LF_LANDBLOCK_METRES + 10, 10);
    lf_rig_teleport(rig, 3, first);
    lf_rig_load(rig);
    lf_rig_teleport(rig, 4, lf_rig_at(HOME, 10, 10));
    lf_rig_load(rig);

    lf_actor_pause(physics);
    lf_rig_force(rig, 1, first);
    lf_rig_force(rig, 2, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_run(rig, 0);
    lf_actor_resume(physics);
    lf_rig_load(rig);
    assert_at(lf_rig_where(rig, PLAYER), first, 0.01);
}

static void teleport_to_an_absent_landblock_stays_in_portal_space_until_the_next(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "portal: begin deferred rejected");
    assert_int_equal(lf_log_count(&rig->viewer, "Unplaceable"), 1);
    assert_contains(LF_LAST(&rig->viewer, Unplaceable)->reason, "client_cell_1.dat");
    assert_contains(LF_LAST(&rig->viewer, Unplaceable)->reason, "0x10100001 [10.0");
    assert_false(lf_scene_is_playing(&rig->scene));

    lf_rig_keys(rig, FORWARD);
    lf_send_action(LF_FROM(pilot, rig), &(Lf__Action){0});
    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_names(rig, &rig->server), "Action");

    lf_rig_teleport(rig, 4, lf_rig_at(HOME, 10, 10));
    lf_rig_run(rig, 0);
    assert_int_equal(lf_log_count(&rig->server, "LoginComplete"), 1);
    assert_stands_on_solid_ground(rig, lf_rig_at(HOME, 10, 10));
}

static void entry_in_an_absent_landblock_logs_off_and_names_the_cell(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_enter(rig, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, PLAYER), "first_entry: begin deferred rejected");
    assert_string_equal(lf_rig_names(rig, &rig->server), "LogOff");

    lf_send_disconnected(LF_FROM(session, rig), &(Lf__Disconnected){0});
    lf_rig_run(rig, 0);
    assert_int_equal(LF_LAST(&rig->viewer, Disconnected)->cause, LF__DISCONNECTED__CAUSE__REFUSED);
    assert_contains(LF_LAST(&rig->viewer, Disconnected)->reason, "0x10100001");
}

static void distant_echo_does_not_move_the_player_but_tightens_the_leash(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_move(rig, PLAYER, 6, lf_rig_at(HOME, 10, 40));
    lf_rig_run(rig, 2);
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(HOME, 10, 10), 0.01);
    assert_int_equal(rig->server.count + rig->trace.count, 0);

    lf_rig_keys(rig, FORWARD);
    lf_rig_run(rig, 0.7);
    const float before = lf_rig_where(rig, PLAYER).origin.x;
    lf_rig_run(rig, 0.5);
    assert_near(lf_rig_where(rig, PLAYER).origin.x - before, 0.92, 0.1); // half of 4 m/s, falling
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stamps_wrap_around),
        cmocka_unit_test(a_stamp_is_newer_for_half_the_circle_wherever_it_starts),
        lf_rig_test_outside(first_entry_waits_for_its_landblock_and_then_completes_the_login),
        lf_rig_test(teleport_while_running_parks_then_arrives_standing),
        lf_rig_test(key_held_through_a_teleport_is_a_new_press_once_visible),
        lf_rig_test(key_released_in_portal_space_stays_released),
        lf_rig_test(old_or_invalid_positions_change_no_stamp),
        lf_rig_test(force_keeps_heading_velocity_and_leash_and_is_acked_in_the_air),
        lf_rig_test(repeated_force_is_one_operation_and_a_remote_has_none),
        lf_rig_test(force_onto_a_post_is_slid_clear_for_everyone),
        lf_rig_test(force_into_solid_rock_is_rejected_without_an_ack),
        lf_rig_test(teleport_into_solid_rock_commits_there),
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
        lf_rig_test(announced_teleport_keeps_portal_space_past_an_earlier_commit),
        lf_rig_test(pose_from_before_a_force_is_dropped_but_its_key_release_is_not),
        lf_rig_test(pose_of_a_force_that_a_teleport_has_superseded_is_never_shown),
        lf_rig_test(pose_that_names_an_earlier_operation_is_dropped),
        lf_rig_test(landblock_installed_right_after_not_loaded_still_wakes),
        lf_rig_test(landblock_released_and_at_once_wanted_again_is_loaded_again),
        lf_rig_test(force_to_an_absent_landblock_is_rejected_and_play_goes_on),
        lf_rig_test(rejected_force_finds_ground_where_an_unanswered_one_left_the_body),
        lf_rig_test(teleport_to_an_absent_landblock_stays_in_portal_space_until_the_next),
        lf_rig_test_outside(entry_in_an_absent_landblock_logs_off_and_names_the_cell),
        lf_rig_test(distant_echo_does_not_move_the_player_but_tightens_the_leash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
