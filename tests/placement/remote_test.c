// Other objects, and the tier that they live in.
#include "rig.h"

#include "demo/layout.h"

enum {
    WALK_FORWARD = 5,
    SOUTH = 180,
};

static lf_position_t east(int landblocks)
{
    return lf_rig_at(HOME, 10 + LF_LANDBLOCK_METRES * (float)landblocks, 10);
}

static lf_position_t nearby(void)
{
    return lf_rig_at(HOME, 14, 10);
}

static void place_remote(lf_rig_t *rig, uint32_t id, lf_position_t position)
{
    lf_rig_spawn(rig, id, position);
    lf_rig_run(rig, 0.2);
    assert_at(lf_rig_where(rig, id), position, 0.01);
    lf_rig_forget_logs(rig);
}

static void send_airborne(lf_rig_t *rig, uint32_t stamp, uint32_t teleport, lf_position_t position)
{
    lf_send_position_update(LF_FROM(session, rig),
                            &(Lf__PositionUpdate){.object = REMOTE,
                                                  .position = LF_POSITION(&position),
                                                  .instance_stamp = 1,
                                                  .position_stamp = stamp,
                                                  .teleport_stamp = teleport});
}

static void send_walk(lf_rig_t *rig, uint32_t stamp)
{
    const Lf__Movement walk = {.style = 0x3D, .forward = WALK_FORWARD, .forward_speed = 1};
    lf_send_motion_update(LF_FROM(session, rig), &(Lf__MotionUpdate){.object = REMOTE,
                                                                     .movement = lf_unconst(&walk),
                                                                     .instance_stamp = 1,
                                                                     .movement_stamp = stamp});
}

// Runs east from home for two seconds, into whatever stands at nearby().
static bool way_east_is_blocked(lf_rig_t *rig)
{
    lf_rig_keys(rig, LF__KEYS__KEY__FORWARD);
    lf_rig_run(rig, 2);
    lf_rig_keys(rig, 0);
    return lf_rig_where(rig, PLAYER).origin.x < nearby().origin.x;
}

static void within_96_metres_a_position_is_queued_and_beyond_it_is_placed(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, lf_rig_at(HOME, 104, 10));
    lf_position_t edge = lf_rig_where(rig, PLAYER);
    edge.origin.x += 96;
    lf_rig_move(rig, REMOTE, 6, edge);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_names(rig, &rig->physics), "Follow");

    lf_rig_move(rig, REMOTE, 7, lf_rig_at(HOME, 106.1f, 10));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "remote: begin commit");
    assert_at(lf_rig_where(rig, REMOTE), lf_rig_at(HOME, 106.1f, 10), 0.01);
}

static void without_contact_a_remote_only_turns_unless_it_has_teleported(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, nearby());
    lf_position_t elsewhere = lf_rig_at(HOME, 20, 20);
    elsewhere.rotation = lf_quat_from_heading(SOUTH);
    send_airborne(rig, 6, 2, elsewhere);
    lf_rig_run(rig, 1);
    assert_at(lf_rig_where(rig, REMOTE), nearby(), 0.01);
    assert_near(lf_quat_heading(lf_rig_where(rig, REMOTE).rotation), SOUTH, 0.01);

    send_airborne(rig, 7, 3, elsewhere);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "remote: begin commit");
    assert_at(lf_rig_where(rig, REMOTE), elsewhere, 0.01);
}

static void contact_while_the_body_is_airborne_lands_it_there(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, nearby());
    lf_send_vector_update(LF_FROM(session, rig),
                          &(Lf__VectorUpdate){.object = REMOTE,
                                              .velocity = &(Lf__Vector){.y = 4, .z = 5},
                                              .instance_stamp = 1,
                                              .vector_stamp = 1});
    lf_rig_run(rig, 0.4);
    assert_true(lf_rig_where(rig, REMOTE).origin.z > 13);
    lf_rig_move(rig, REMOTE, 6, lf_rig_at(HOME, 14, 14));
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "remote: begin commit");
    assert_true(lf_scene_find(&rig->scene, REMOTE)->pose.flags & LF__POSE__FLAG__CONTACT);
    lf_rig_run(rig, 1);
    assert_at(lf_rig_where(rig, REMOTE), lf_rig_at(HOME, 14, 14), 0.01);
}

static void a_remote_that_cannot_follow_its_queue_is_placed_at_its_end(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, OTHER, lf_rig_at(HOME, 15, 20));
    place_remote(rig, REMOTE, lf_rig_at(HOME, 14, 20));
    lf_rig_move(rig, REMOTE, 6, lf_rig_at(HOME, 18, 20));
    lf_rig_run(rig, 2);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "remote: begin commit");
    assert_at(lf_rig_where(rig, REMOTE), lf_rig_at(HOME, 18, 20), 0.01);
}

static void a_motion_sent_just_after_a_teleport_survives_its_commit(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, nearby());
    lf_actor_pause(rig->pipeline.shards[0].physics);
    send_airborne(rig, 6, 3, lf_rig_at(HOME, 14, 20));
    send_walk(rig, 1);
    lf_rig_run(rig, 0);
    lf_actor_resume(rig->pipeline.shards[0].physics);
    lf_rig_run(rig, 1);
    assert_true(lf_rig_where(rig, REMOTE).origin.x > 15.5f);
}

static void a_body_is_made_with_the_motion_that_came_while_its_shape_loaded(void **state)
{
    lf_rig_t *rig = *state;
    lf_actor_pause(rig->pipeline.streaming);
    lf_rig_spawn(rig, REMOTE, lf_rig_at(HOME, 14, 22));
    lf_rig_move(rig, REMOTE, 6, lf_rig_at(HOME, 14, 20));
    send_walk(rig, 1);
    lf_rig_run(rig, 0.1);
    lf_actor_resume(rig->pipeline.streaming);
    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_trace(rig, REMOTE),
                        "remote: begin superseded; remote: begin commit");
    assert_true(lf_rig_where(rig, REMOTE).origin.x > 15.5f);
    assert_near(lf_rig_where(rig, REMOTE).origin.y, 20, 0.01);
}

static void an_object_whose_setup_is_missing_is_rejected_but_retained(void **state)
{
    lf_rig_t *rig = *state;
    Lf__Spawn *spawn = lf_rig_human(rig, REMOTE, nearby());
    spawn->traits->setup = 0x02FFFFFF;
    lf_send_spawn(LF_FROM(session, rig), spawn);
    lf_rig_run(rig, 0);
    lf_rig_move(rig, REMOTE, 6, nearby());
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, REMOTE),
                        "remote: begin rejected; remote: begin rejected");
    assert_non_null(lf_scene_find(&rig->scene, REMOTE));
    assert_false(lf_rig_shows(rig, REMOTE));
}

static void a_create_replaces_merges_or_is_dropped_by_its_instance(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, nearby());
    Lf__Spawn *again = lf_rig_human(rig, REMOTE, lf_rig_at(HOME, 14, 12));
    again->stamps->position = 6;
    again->stamps->instance = 0;
    lf_send_spawn(LF_FROM(session, rig), again);
    lf_rig_run(rig, 1);
    assert_int_equal(rig->viewer.count, 0);

    again->stamps->instance = 1;
    lf_send_spawn(LF_FROM(session, rig), again);
    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "");
    assert_at(lf_rig_where(rig, REMOTE), lf_rig_at(HOME, 14, 12), 0.06);

    again->replaces = true;
    lf_send_spawn(LF_FROM(session, rig), again);
    lf_rig_run(rig, 0);
    again->replaces = false;
    again->stamps->instance = 2;
    lf_send_spawn(LF_FROM(session, rig), again);
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "remote: begin commit; remote: begin commit");
    assert_int_equal(lf_log_count(&rig->viewer, "Forgotten"), 2);
}

static void the_player_is_never_deleted_or_moved_by_an_update_of_its_looks(void **state)
{
    lf_rig_t *rig = *state;
    Lf__Spawn *tailored = lf_rig_human(rig, PLAYER, nearby());
    tailored->replaces = true;
    lf_send_spawn(LF_FROM(session, rig), tailored);
    lf_send_despawn(LF_FROM(session, rig), &(Lf__Despawn){.object = PLAYER, .instance_stamp = 1});
    lf_send_discard(LF_FROM(session, rig), &(Lf__Discard){.object = PLAYER});
    lf_rig_run(rig, 1);
    assert_string_equal(lf_rig_names(rig, &rig->viewer), "Described");
    assert_true(lf_scene_is_playing(&rig->scene));
}

static void unusable_numbers_in_a_create_or_a_motion_drop_it(void **state)
{
    lf_rig_t *rig = *state;
    Lf__Spawn *spawn = lf_rig_human(rig, OTHER, nearby());
    spawn->traits->scale = INFINITY;
    lf_send_spawn(LF_FROM(session, rig), spawn);
    place_remote(rig, REMOTE, nearby());
    assert_null(lf_scene_find(&rig->scene, OTHER));

    lf_send_motion_update(LF_FROM(session, rig),
                          &(Lf__MotionUpdate){.object = REMOTE,
                                              .movement = &(Lf__Movement){.forward_speed = NAN},
                                              .instance_stamp = 1,
                                              .movement_stamp = 1});
    send_walk(rig, 1);
    lf_rig_run(rig, 0);
    assert_int_equal(lf_log_count(&rig->physics, "MotionUpdate"), 1);
    assert_near(LF_LAST(&rig->physics, MotionUpdate)->movement->forward_speed, 1, 0);
    lf_readings_t readings;
    lf_metrics_read(rig->metrics, &readings);
    assert_int_equal(readings.counts[LF_COUNT_MALFORMED], 2);
}

static void a_held_item_has_no_operation_until_a_position_detaches_it(void **state)
{
    lf_rig_t *rig = *state;
    Lf__Spawn *item = lf_rig_human(rig, REMOTE, nearby());
    item->parent = PLAYER;
    lf_send_spawn(LF_FROM(session, rig), item);
    lf_rig_run(rig, 40);
    assert_int_equal(rig->trace.count, 0);
    assert_int_equal(lf_scene_find(&rig->scene, REMOTE)->parent, PLAYER);

    lf_rig_move(rig, REMOTE, 6, nearby());
    lf_rig_run(rig, 0);
    assert_int_equal(lf_scene_find(&rig->scene, REMOTE)->parent, 0);
    assert_at(lf_rig_where(rig, REMOTE), nearby(), 0.01);

    lf_send_pick_up(LF_FROM(session, rig),
                    &(Lf__PickUp){.object = REMOTE, .instance_stamp = 1, .position_stamp = 7});
    lf_rig_run(rig, 0);
    assert_false(lf_rig_shows(rig, REMOTE));
    assert_false(way_east_is_blocked(rig));
}

static void a_remote_that_leaves_the_tier_stops_blocking_and_loads_nothing(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, nearby());
    lf_rig_move(rig, REMOTE, 6, lf_rig_at(TOWN, 84, 7));
    lf_rig_run(rig, 0);
    assert_false(lf_rig_shows(rig, REMOTE));
    assert_false(way_east_is_blocked(rig));
    assert_int_equal(lf_pipeline_ledger(&rig->pipeline).landblocks, 9);
}

static void a_landblock_is_kept_for_three_landblocks_and_released_at_four(void **state)
{
    lf_rig_t *rig = *state;
    static const int distances[] = {1, 3, 4, 8};
    for (uint32_t i = 0; i < LF_COUNT(distances); i++) {
        lf_rig_teleport(rig, 3 + i, east(distances[i]));
        lf_rig_load(rig);
        assert_true(lf_rig_holds(rig, east(distances[i]).cell));
        assert_int_equal(lf_rig_holds(rig, HOME), distances[i] <= 3);
    }
    assert_true(lf_rig_holds(rig, east(5).cell));
    assert_false(lf_rig_holds(rig, east(4).cell));
}

static void a_dungeon_wants_only_its_own_landblock(void **state)
{
    lf_rig_t *rig = *state;
    lf_layout_t layout = lf_layout_make();
    const lf_position_t entrance = lf_layout_place(&layout, "dungeon_entrance")->position;
    const lf_position_t guardroom = lf_layout_place(&layout, "dungeon_guardroom")->position;
    lf_layout_free(&layout);

    // Those who are created during the teleport, and never updated, are there on arrival.
    lf_rig_spawn(rig, OTHER, guardroom);
    lf_rig_teleport(rig, 3, entrance);
    lf_rig_spawn(rig, REMOTE, guardroom);
    lf_rig_run(rig, 2);
    assert_int_equal(lf_pipeline_ledger(&rig->pipeline).landblocks, 1);
    assert_string_equal(lf_rig_trace(rig, OTHER), "rehydrate: begin commit");
    assert_string_equal(lf_rig_trace(rig, REMOTE), "remote: begin deferred wake commit");
}

static void the_tier_stops_at_the_edge_of_the_map(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_teleport(rig, 3, lf_rig_at(0xFEFE0040, 180, 180));
    lf_rig_load(rig);
    assert_int_equal(lf_pipeline_ledger(&rig->pipeline).landblocks, 4 + 1); // and where it stood
}

static void leave_home_for(lf_rig_t *rig, double seconds)
{
    lf_rig_teleport(rig, 3, lf_rig_at(TOWN, 84, 7));
    lf_rig_run(rig, seconds);
    assert_false(lf_rig_shows(rig, REMOTE));
    lf_rig_forget_logs(rig);
}

static void objects_come_back_from_their_records_unless_deleted_meanwhile(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, lf_rig_at(HOME, 20, 20));
    place_remote(rig, OTHER, lf_rig_at(HOME, 5, 20));
    leave_home_for(rig, 10);
    lf_rig_move(rig, REMOTE, 6, nearby());
    lf_send_despawn(LF_FROM(session, rig), &(Lf__Despawn){.object = OTHER, .instance_stamp = 1});
    lf_rig_teleport(rig, 4, east(0));
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "rehydrate: begin commit");
    assert_at(lf_rig_where(rig, REMOTE), nearby(), 0.01);
    assert_null(lf_scene_find(&rig->scene, OTHER));
    assert_true(way_east_is_blocked(rig));
}

static void objects_come_back_once_whether_or_not_the_server_has_forgotten_them(void **state)
{
    static const double stays[] = {24, 25, 27, 35};
    for (size_t i = 0; i < LF_COUNT(stays); i++) {
        lf_rig_teardown(state);
        lf_rig_setup(state);
        lf_rig_t *rig = *state;
        Lf__Spawn *sword = lf_rig_human(rig, OTHER, nearby());
        sword->parent = REMOTE;
        lf_send_spawn(LF_FROM(session, rig), sword);
        place_remote(rig, REMOTE, nearby());

        leave_home_for(rig, stays[i]);
        assert_int_equal(lf_pipeline_ledger(&rig->pipeline).objects, stays[i] < 30 ? 3 : 1);
        lf_rig_teleport(rig, 4, east(0));
        if (stays[i] >= 25)
            lf_rig_spawn(rig, REMOTE, nearby());
        lf_rig_run(rig, 40);
        assert_int_equal(lf_log_count(&rig->viewer, "Shown"), 2); // with the player
        assert_at(lf_rig_where(rig, REMOTE), nearby(), 0.01);
    }
}

static void objects_are_forgotten_only_by_where_the_server_has_the_player(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, nearby());
    lf_rig_teleport(rig, 3, lf_rig_at(NOWHERE, 10, 10));
    lf_rig_load(rig);
    // In portal space the body does not follow.
    lf_rig_position(
        rig, (Lf__PositionUpdate){.object = PLAYER, .position_stamp = 31, .teleport_stamp = 3},
        east(0));
    lf_rig_run(rig, 40);

    lf_rig_teleport(rig, 4, east(0));
    lf_rig_load(rig);
    assert_at(lf_rig_where(rig, REMOTE), nearby(), 0.01);
}

static void releasing_a_landblock_cancels_and_withdraws_its_objects_until_it_returns(void **state)
{
    lf_rig_t *rig = *state;
    place_remote(rig, REMOTE, east(1));
    lf_rig_teleport(rig, 3, lf_rig_at(HOME, 10, -10));
    lf_rig_run(rig, 0);
    const lf_position_t unloaded = lf_rig_at(HOME, 10, -200);
    lf_rig_spawn(rig, OTHER, unloaded);
    lf_rig_run(rig, 0.1);

    lf_rig_teleport(rig, 4, lf_rig_at(TOWN, 84, 7));
    lf_rig_run(rig, 0.1);
    assert_int_equal(lf_pipeline_ledger(&rig->pipeline).parked, 1);
    assert_string_equal(lf_rig_trace(rig, OTHER), "remote: begin deferred cancelled");
    assert_false(lf_rig_shows(rig, REMOTE));
    assert_int_equal(lf_log_count(&rig->physics, "DestroyBody"), 2);
    lf_rig_load(rig);
    assert_at(lf_rig_where(rig, PLAYER), lf_rig_at(TOWN, 84, 7), 0.01);

    lf_rig_forget_logs(rig);
    lf_rig_teleport(rig, 5, lf_rig_at(HOME, 10, -10));
    lf_rig_load(rig);
    assert_string_equal(lf_rig_trace(rig, REMOTE), "rehydrate: begin commit");
    assert_string_equal(lf_rig_trace(rig, OTHER), "rehydrate: begin commit");
}

static void a_flood_of_creates_ends_the_client_with_a_reason(void **state)
{
    lf_rig_t *rig = *state;
    Lf__Spawn *item = lf_rig_human(rig, REMOTE, nearby());
    item->contained = true;
    for (uint32_t i = 0; i < LF_PLACEMENT_MAX_OBJECTS; i++, item->object++)
        lf_send_spawn(LF_FROM(session, rig), item);
    lf_send_disconnected(LF_FROM(session, rig), &(Lf__Disconnected){0});
    lf_rig_run(rig, 0);
    assert_string_equal(lf_rig_names(rig, &rig->server), "LogOff");
    assert_contains(LF_LAST(&rig->viewer, Disconnected)->reason, "more than 50000 objects");
}

static void descriptions_count_against_their_limit_only_while_they_are_kept(void **state)
{
    lf_rig_t *rig = *state;
    const size_t size = LF_PLACEMENT_MAX_DESCRIBED_BYTES / 64;
    Lf__Spawn *item = lf_rig_human(rig, REMOTE, nearby());
    item->contained = true;
    item->description = (ProtobufCBinaryData){size, lf_alloc(size)};
    for (int i = 0; i < 140; i++) {
        item->replaces = i % 2;
        lf_send_spawn(LF_FROM(session, rig), item);
        lf_rig_run(rig, 0);
    }
    assert_string_equal(lf_rig_names(rig, &rig->server), "");

    for (int i = 0; i <= 64; i++) {
        item->object++;
        lf_send_spawn(LF_FROM(session, rig), item);
    }
    free(item->description.data);
    lf_send_disconnected(LF_FROM(session, rig), &(Lf__Disconnected){0});
    lf_rig_run(rig, 0);
    assert_contains(LF_LAST(&rig->viewer, Disconnected)->reason, "more than 64 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(within_96_metres_a_position_is_queued_and_beyond_it_is_placed),
        lf_rig_test(without_contact_a_remote_only_turns_unless_it_has_teleported),
        lf_rig_test(contact_while_the_body_is_airborne_lands_it_there),
        lf_rig_test(a_remote_that_cannot_follow_its_queue_is_placed_at_its_end),
        lf_rig_test(a_motion_sent_just_after_a_teleport_survives_its_commit),
        lf_rig_test(a_body_is_made_with_the_motion_that_came_while_its_shape_loaded),
        lf_rig_test(an_object_whose_setup_is_missing_is_rejected_but_retained),
        lf_rig_test(a_create_replaces_merges_or_is_dropped_by_its_instance),
        lf_rig_test(the_player_is_never_deleted_or_moved_by_an_update_of_its_looks),
        lf_rig_test(unusable_numbers_in_a_create_or_a_motion_drop_it),
        lf_rig_test(a_held_item_has_no_operation_until_a_position_detaches_it),
        lf_rig_test(a_remote_that_leaves_the_tier_stops_blocking_and_loads_nothing),
        lf_rig_test(a_landblock_is_kept_for_three_landblocks_and_released_at_four),
        lf_rig_test(a_dungeon_wants_only_its_own_landblock),
        lf_rig_test(the_tier_stops_at_the_edge_of_the_map),
        lf_rig_test(objects_come_back_from_their_records_unless_deleted_meanwhile),
        lf_rig_test(objects_come_back_once_whether_or_not_the_server_has_forgotten_them),
        lf_rig_test(objects_are_forgotten_only_by_where_the_server_has_the_player),
        lf_rig_test(releasing_a_landblock_cancels_and_withdraws_its_objects_until_it_returns),
        lf_rig_test(a_flood_of_creates_ends_the_client_with_a_reason),
        lf_rig_test(descriptions_count_against_their_limit_only_while_they_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
