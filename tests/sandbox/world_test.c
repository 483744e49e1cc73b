#include "collision/body.h"
#include "demo/layout.h"
#include "game/command.h"
#include "testbed.h"

#define HOME "0xA9B40019 [84 7.1 94]"
#define FAR_TOWN "0xC95B0001 [14.8 0.3 12]"

enum {
    TOWN = 0xA9B4,
};

static lf_test_client_t *play(void **state, lf_sandbox_options_t options)
{
    return lf_testbed_play(lf_testbed_open(state, options), "Rowan");
}

static lf_wire_movement_t next_movement(lf_test_client_t *client)
{
    return lf_test_client_expect(client, LF_MSG_UPDATE_MOTION).update_motion.movement;
}

static void use(lf_test_client_t *client, uint32_t target)
{
    lf_test_client_send(client, (lf_msg_t){LF_MSG_USE, .use = {target}});
}

static uint32_t hang_door(lf_test_client_t *client, const char *command)
{
    lf_test_client_say(client, command);
    const lf_msg_create_object_t door =
        lf_test_client_expect(client, LF_MSG_CREATE_OBJECT).create_object;
    assert_string_equal(door.weenie.name, "Door");
    assert_true(door.physics.setup == 0x02000102 || door.physics.setup == LF_DOOR_SETUP);
    assert_int_equal(door.physics.state, 0x10008);
    return door.object;
}

static bool is_open(const lf_test_client_t *client, uint32_t door)
{
    return lf_testbed_view(client->testbed, door).state & LF_STATE_ETHEREAL;
}

static void players_see_each_other_come_move_and_go(void **state)
{
    lf_test_client_t *rowan = play(state, (lf_sandbox_options_t){0});
    lf_test_client_t *tamsin = lf_testbed_play(rowan->testbed, "Tamsin");
    assert_string_equal(
        lf_test_client_expect(rowan, LF_MSG_CREATE_OBJECT).create_object.weenie.name, "Tamsin");
    assert_true(lf_sandbox_sees(rowan->testbed->sandbox, tamsin->id, rowan->id));

    // Every key is relayed, but the positions that come with keys only once a second.
    for (int i = 0; i < 3; i++)
        lf_test_client_press(tamsin, (lf_wire_keys_t){0});
    assert_int_equal(lf_test_client_count(rowan, LF_MSG_UPDATE_MOTION), 3);
    assert_int_equal(lf_test_client_count(rowan, LF_MSG_UPDATE_POSITION), 1);
    lf_test_client_report(tamsin, lf_outdoors(TOWN, 90, 7, 94));
    assert_int_equal(lf_test_client_count(rowan, LF_MSG_UPDATE_POSITION), 2);

    lf_client_end_disconnect(tamsin->end);
    lf_testbed_run(rowan->testbed, 2 + 6.1); // the connection lingers, and then the character
    assert_int_equal(lf_test_client_expect(rowan, LF_MSG_DELETE_OBJECT).delete_object.object,
                     tamsin->id);
}

static void a_newcomer_is_told_a_players_posture(void **state)
{
    lf_test_client_t *rowan = play(state, (lf_sandbox_options_t){0});
    lf_test_client_press(
        rowan, (lf_wire_keys_t){LF_KEYS_FORWARD_COMMAND, .forward_command = LF_COMMAND_SLEEPING});
    lf_test_client_t *tamsin = lf_testbed_enter(rowan->testbed, "Tamsin");
    lf_msg_create_object_t other;
    do
        other = lf_test_client_expect(tamsin, LF_MSG_CREATE_OBJECT).create_object;
    while (other.object != rowan->id);
    assert_int_equal(other.physics.movement.interpreted.forward_command, 0x14);
}

static void solo_players_neither_see_nor_hear_each_other(void **state)
{
    lf_test_client_t *rowan = play(state, (lf_sandbox_options_t){.solo = true});
    lf_test_client_t *tamsin = lf_testbed_play(rowan->testbed, "Tamsin");
    lf_test_client_report(tamsin, lf_outdoors(TOWN, 100, 7, 94));
    lf_test_client_say(tamsin, "anyone?");
    assert_int_equal(rowan->inbox.count, 0);
    assert_false(lf_sandbox_sees(rowan->testbed->sandbox, tamsin->id, rowan->id));
}

static void speech_carries_96_metres_and_a_tell_any_distance(void **state)
{
    lf_test_client_t *rowan = play(state, (lf_sandbox_options_t){0});
    lf_test_client_t *tamsin = lf_testbed_play(rowan->testbed, "Tamsin");
    lf_test_client_report(tamsin, lf_outdoors(TOWN, 84, 103, 94));
    lf_test_client_say(tamsin, "near");
    lf_test_client_report(tamsin, lf_outdoors(TOWN, 84, 104, 94));
    lf_test_client_say(tamsin, "far");
    assert_int_equal(lf_test_client_count(tamsin, LF_MSG_HEAR_SPEECH), 2);
    assert_int_equal(lf_test_client_count(rowan, LF_MSG_HEAR_SPEECH), 1);

    lf_test_client_send(tamsin, (lf_msg_t){LF_MSG_TELL, .tell = {"psst", "rowan"}});
    const lf_msg_hear_t heard = lf_test_client_expect(rowan, LF_MSG_HEAR_TELL).hear;
    assert_string_equal(heard.text, "psst");
    assert_int_equal(heard.sender, tamsin->id);
    lf_test_client_send(tamsin, (lf_msg_t){LF_MSG_TELL, .tell = {"psst", "Nobody"}});
    assert_int_equal(lf_test_client_expect(tamsin, LF_MSG_WEENIE_ERROR).error.error, 0x52B);
}

static void an_object_is_first_shown_within_112_metres(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    lf_test_client_say(client, "@door [84 130 94]");
    assert_int_equal(lf_test_client_count(client, LF_MSG_CREATE_OBJECT), 0);
    lf_test_client_report(client, lf_outdoors(TOWN, 84, 25, 94));
    assert_int_equal(lf_test_client_count(client, LF_MSG_CREATE_OBJECT), 1);
}

static void an_object_is_sent_again_only_after_25_seconds_out_of_view(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    hang_door(client, "@door [84 20 94]");
    const double absences[] = {24.5, 24.5, 25.5};
    for (size_t i = 0; i < LF_COUNT(absences); i++) {
        lf_test_client_travel(client, FAR_TOWN);
        lf_testbed_run(client->testbed, absences[i]);
        lf_test_client_travel(client, HOME);
        lf_testbed_run(client->testbed, 1);
        assert_int_equal(lf_test_client_count(client, LF_MSG_CREATE_OBJECT), absences[i] > 25);
    }
    assert_int_equal(lf_test_client_count(client, LF_MSG_DELETE_OBJECT), 0);
}

static void travel_to(lf_test_client_t *client, const char *place)
{
    lf_layout_t layout = lf_layout_make();
    lf_test_client_travel(client, lf_loc_format(&lf_layout_place(&layout, place)->position).text);
    lf_layout_free(&layout);
    lf_testbed_run(client->testbed, 1);
}

static void in_a_dungeon_only_the_listed_cells_are_in_view(void **state)
{
    lf_test_client_t *rowan = play(state, (lf_sandbox_options_t){.demo_world = true});
    lf_test_client_t *tamsin = lf_testbed_play(rowan->testbed, "Tamsin");
    const lf_sandbox_t *sandbox = rowan->testbed->sandbox;
    travel_to(rowan, "dungeon_storeroom");
    travel_to(tamsin, "dungeon_guardroom");
    assert_true(lf_sandbox_sees(sandbox, rowan->id, tamsin->id));
    travel_to(tamsin, "dungeon_library");
    assert_false(lf_sandbox_sees(sandbox, rowan->id, tamsin->id));
    assert_true(lf_sandbox_remembers(sandbox, rowan->id, tamsin->id));

    lf_testbed_run(rowan->testbed, 30);
    lf_test_client_clear(rowan);
    lf_test_client_send(tamsin, (lf_msg_t){.type = LF_MSG_CHARACTER_LOG_OFF});
    lf_testbed_run(rowan->testbed, 10);
    assert_int_equal(lf_test_client_count(rowan, LF_MSG_DELETE_OBJECT), 0);
}

static void after_a_teleport_objects_come_a_second_behind_their_updates(void **state)
{
    lf_test_client_t *rowan = play(state, (lf_sandbox_options_t){0});
    lf_test_client_travel(rowan, FAR_TOWN);
    lf_test_client_t *tamsin = lf_testbed_play(rowan->testbed, "Tamsin");
    lf_test_client_travel(rowan, HOME);
    lf_test_client_clear(rowan);
    lf_test_client_press(tamsin, (lf_wire_keys_t){0});
    lf_testbed_run(rowan->testbed, 0.8);
    assert_int_equal(lf_test_client_count(rowan, LF_MSG_CREATE_OBJECT), 0);
    assert_int_equal(lf_test_client_expect(rowan, LF_MSG_UPDATE_MOTION).update_motion.object,
                     tamsin->id);
    lf_testbed_run(rowan->testbed, 0.1);
    assert_int_equal(lf_test_client_expect(rowan, LF_MSG_CREATE_OBJECT).create_object.object,
                     tamsin->id);
}

static void a_player_who_teleports_away_is_seen_to_go(void **state)
{
    lf_test_client_t *rowan = play(state, (lf_sandbox_options_t){0});
    lf_test_client_t *tamsin = lf_testbed_play(rowan->testbed, "Tamsin");
    lf_test_client_travel(tamsin, FAR_TOWN);
    const lf_msg_update_position_t gone =
        lf_test_client_expect(rowan, LF_MSG_UPDATE_POSITION).update_position;
    assert_int_equal(gone.position.cell, 0xC95B0001);
    assert_int_equal(gone.teleport_seq, 1);
    assert_false(lf_sandbox_sees(rowan->testbed->sandbox, rowan->id, tamsin->id));

    lf_testbed_run(rowan->testbed, 30); // 25 s, and the next heartbeat
    lf_test_client_clear(rowan);
    lf_test_client_press(tamsin, (lf_wire_keys_t){0});
    assert_int_equal(rowan->inbox.count, 0);
}

static void a_door_in_reach_swings_after_the_turn(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    const uint32_t door = hang_door(client, "@door [86 7.1 94]");
    use(client, door);
    assert_int_equal(next_movement(client).movement_type, LF_WIRE_TURN_TO_OBJECT);
    lf_testbed_run(client->testbed, 0.6);
    assert_false(is_open(client, door));
    lf_testbed_run(client->testbed, 0.1);
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 1);
    assert_int_equal(next_movement(client).interpreted.forward_command, 0xB);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_SET_STATE).set_state.state, 0x1000C);

    use(client, door);
    lf_testbed_run(client->testbed, 1.1);
    assert_false(is_open(client, door));
}

static void a_swinging_door_ignores_use_and_is_solid_only_once_shut(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){.demo_world = true});
    lf_test_client_report(client, lf_outdoors(TOWN, 84, 7, 94));
    lf_test_client_clear(client);
    const uint32_t door = hang_door(client, "@door [84 9 94]");
    use(client, door);
    use(client, door);
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 2);
    lf_testbed_run(client->testbed, 1);
    assert_true(is_open(client, door));

    use(client, door);
    lf_testbed_run(client->testbed, 0.4);
    assert_true(is_open(client, door));
    lf_testbed_run(client->testbed, 0.1);
    assert_false(is_open(client, door));
}

static void a_far_door_opens_once_the_player_has_walked_there(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    const uint32_t door = hang_door(client, "@door [84 20 94]");
    use(client, door);
    const lf_msg_update_motion_t order =
        lf_test_client_expect(client, LF_MSG_UPDATE_MOTION).update_motion;
    assert_false(order.autonomous);
    assert_int_equal(order.server_control_seq, 1);
    assert_int_equal(order.movement.movement_type, LF_WIRE_MOVE_TO_OBJECT);
    assert_int_equal(order.movement.move_to.target, door);
    assert_int_equal(order.movement.move_to.params, 126495); // with leave to run, however near

    lf_test_client_report(client, lf_outdoors(TOWN, 84, 16, 94));
    lf_testbed_run(client->testbed, 1);
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 0);
    lf_test_client_report(client, lf_outdoors(TOWN, 84, 17, 94));
    lf_testbed_run(client->testbed, 0.1);
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 1);
    assert_true(is_open(client, door));
}

static void a_use_ends_without_error_by_a_key_a_time_out_or_a_deletion(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    const uint32_t door = hang_door(client, "@door [84 20 94]");
    use(client, door);
    lf_test_client_press(client, (lf_wire_keys_t){0});
    assert_int_equal(lf_test_client_expect(client, LF_MSG_USE_DONE).error.error, 0);

    use(client, door);
    lf_testbed_run(client->testbed, 14.8);
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 0);
    lf_testbed_run(client->testbed, 0.3);
    lf_test_client_expect(client, LF_MSG_USE_DONE);
    assert_false(is_open(client, door));

    use(client, door);
    lf_sandbox_delete(client->testbed->sandbox, door);
    lf_testbed_run(client->testbed, 0.2);
    lf_test_client_expect(client, LF_MSG_USE_DONE);
}

static void spawned_creatures_wander_jump_and_report_five_times_a_second(void **state)
{
    enum {
        CREATURES = 5,
        SECONDS = 30
    };
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    lf_test_client_say(client, "@spawn 5");
    assert_int_equal(lf_test_client_count(client, LF_MSG_CREATE_OBJECT), CREATURES);
    lf_testbed_run(client->testbed, SECONDS);
    assert_in_range(lf_test_client_count(client, LF_MSG_UPDATE_POSITION), 4.5 * CREATURES * SECONDS,
                    5.3 * CREATURES * SECONDS);
    assert_true(lf_test_client_count(client, LF_MSG_VECTOR_UPDATE) > 0);

    const lf_position_t home = lf_testbed_view(client->testbed, client->id).position;
    const lf_msg_create_object_t first =
        lf_test_client_expect(client, LF_MSG_CREATE_OBJECT).create_object;
    lf_position_t last = first.physics.position;
    float travelled = 0;
    LF_ARRAY_EACH (const lf_msg_t, message, &client->inbox) {
        const lf_msg_update_position_t *update = &message->update_position;
        if (message->type != LF_MSG_UPDATE_POSITION || update->object != first.object)
            continue;
        assert_true(lf_position_distance(&home, &update->position) < 15);
        travelled += lf_position_distance(&last, &update->position);
        last = update->position;
    }
    assert_true(travelled > SECONDS);
}

static void creatures_that_nobody_knows_stand_still(void **state)
{
    lf_testbed_t *testbed = lf_testbed_open(state, (lf_sandbox_options_t){.creatures = 1});
    assert_int_equal(lf_system_run(testbed->system, LF_NEVER), LF_RUN_STALLED);
    const lf_sandbox_view_t before = lf_testbed_view_named(testbed, "Wanderer");
    lf_testbed_play(testbed, "Rowan");
    lf_testbed_run(testbed, 5);
    assert_true(lf_testbed_view(testbed, before.id).stamps.position_seq >
                before.stamps.position_seq);
}

static void creatures_can_be_spawned_in_a_dungeon(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    lf_test_client_travel(client, "0x00070100 [70 -60 0]");
    lf_test_client_say(client, "@spawn 10");
    assert_int_equal(lf_test_client_count(client, LF_MSG_CREATE_OBJECT), 10);
    lf_testbed_run(client->testbed, 10);
    lf_sandbox_view_t view;
    for (uint32_t cursor = 0; lf_sandbox_view_next(client->testbed->sandbox, &cursor, &view);)
        assert_true(lf_cell_is_indoors(view.position.cell));
}

static void the_demo_world_is_furnished_by_its_layout(void **state)
{
    lf_testbed_t *testbed = lf_testbed_open(state, (lf_sandbox_options_t){.demo_world = true});
    lf_testbed_run(testbed, 1);
    size_t doors = 0, creatures = 0;
    lf_sandbox_view_t view;
    for (uint32_t cursor = 0; lf_sandbox_view_next(testbed->sandbox, &cursor, &view);) {
        doors += strcmp(view.name, "Door") == 0;
        creatures += view.id >= 0x80000000;
    }
    lf_layout_t layout = lf_layout_make();
    assert_int_equal(doors, layout.doors.count);
    assert_true(creatures >= layout.pastures.count);
    const lf_position_t start =
        lf_testbed_view(testbed, lf_testbed_play(testbed, "Rowan")->id).position;
    assert_near(lf_position_distance(&start, &layout.start), 0, 0);
    lf_layout_free(&layout);
}

static lf_position_t beside(lf_position_t position, float east, float north)
{
    position.origin = lf_vec3_add(position.origin, lf_vec3(east, north, 0));
    assert_true(lf_position_normalize(&position));
    return position;
}

static void a_portal_takes_whoever_runs_through_it_between_two_reports(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){.demo_world = true});
    const lf_position_t portal =
        lf_testbed_view_named(client->testbed, "Portal to the Undercroft").position;
    // A human's 0.48 m and the portal's 0.6 m just miss each other.
    lf_test_client_report(client, beside(portal, -4, 1.15f));
    lf_test_client_report(client, beside(portal, 4, 1.15f));
    assert_int_equal(lf_test_client_count(client, LF_MSG_PLAYER_TELEPORT), 0);
    lf_test_client_report(client, beside(portal, -4, 0.8f));
    assert_int_equal(lf_test_client_expect(client, LF_MSG_WEENIE_ERROR).error.error, 0x3C);
    lf_test_client_expect(client, LF_MSG_PLAYER_TELEPORT);
    assert_int_equal(lf_cell_landblock(lf_testbed_view(client->testbed, client->id).position.cell),
                     LF_DUNGEON_LANDBLOCK);
}

static void using_a_portal_orders_a_walk_into_it(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){.demo_world = true});
    const lf_sandbox_view_t portal =
        lf_testbed_view_named(client->testbed, "Portal to the Undercroft");
    use(client, portal.id);
    lf_msg_update_motion_t order;
    do
        order = lf_test_client_expect(client, LF_MSG_UPDATE_MOTION).update_motion;
    while (order.object != client->id);
    assert_int_equal(order.movement.movement_type, LF_WIRE_MOVE_TO_POSITION);
    assert_int_equal(order.movement.move_to.params, 126495);

    lf_test_client_report(client, portal.position);
    lf_testbed_run(client->testbed, 1);
    assert_int_equal(lf_test_client_count(client, LF_MSG_USE_DONE), 1);
    assert_int_equal(lf_test_client_count(client, LF_MSG_PLAYER_TELEPORT), 1);
}

static void portals_refuse_whoever_has_just_come_out_of_one(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){.demo_world = true});
    const lf_position_t portal =
        lf_testbed_view_named(client->testbed, "Portal to the Undercroft").position;
    lf_test_client_report(client, portal);
    lf_testbed_run(client->testbed, 5); // time in portal space does not count
    lf_test_client_travel(client, lf_loc_format(&portal).text);
    lf_test_client_clear(client);

    lf_test_client_report(client, portal);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_WEENIE_ERROR).error.error, 0x4A7);
    lf_testbed_run(client->testbed, 3.2);
    lf_test_client_report(client, portal);
    assert_int_equal(lf_test_client_count(client, LF_MSG_WEENIE_ERROR), 0);
    assert_int_equal(lf_test_client_count(client, LF_MSG_PLAYER_TELEPORT), 0);
    lf_testbed_run(client->testbed, 0.2);
    lf_test_client_report(client, portal);
    assert_int_equal(lf_test_client_count(client, LF_MSG_PLAYER_TELEPORT), 1);
}

static void creatures_do_not_walk_through_a_player(void **state)
{
    lf_test_client_t *client = play(state, (lf_sandbox_options_t){0});
    const lf_position_t player = lf_outdoors(TOWN, 86, 9, 94.005f);
    lf_test_client_report(client, player);
    lf_test_client_say(client, "@spawn 20");
    lf_testbed_run(client->testbed, 25);
    float nearest = INFINITY;
    LF_ARRAY_EACH (const lf_msg_t, message, &client->inbox) {
        if (message->type == LF_MSG_UPDATE_POSITION &&
            message->update_position.object != client->id)
            nearest =
                fminf(nearest, lf_position_distance(&player, &message->update_position.position));
    }
    assert_true(nearest > 0.9f && nearest < 1.5f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_testbed_test(players_see_each_other_come_move_and_go),
        lf_testbed_test(a_newcomer_is_told_a_players_posture),
        lf_testbed_test(solo_players_neither_see_nor_hear_each_other),
        lf_testbed_test(speech_carries_96_metres_and_a_tell_any_distance),
        lf_testbed_test(an_object_is_first_shown_within_112_metres),
        lf_testbed_test(an_object_is_sent_again_only_after_25_seconds_out_of_view),
        lf_testbed_test(in_a_dungeon_only_the_listed_cells_are_in_view),
        lf_testbed_test(after_a_teleport_objects_come_a_second_behind_their_updates),
        lf_testbed_test(a_player_who_teleports_away_is_seen_to_go),
        lf_testbed_test(a_door_in_reach_swings_after_the_turn),
        lf_testbed_test(a_swinging_door_ignores_use_and_is_solid_only_once_shut),
        lf_testbed_test(a_far_door_opens_once_the_player_has_walked_there),
        lf_testbed_test(a_use_ends_without_error_by_a_key_a_time_out_or_a_deletion),
        lf_testbed_test(spawned_creatures_wander_jump_and_report_five_times_a_second),
        lf_testbed_test(creatures_that_nobody_knows_stand_still),
        lf_testbed_test(creatures_can_be_spawned_in_a_dungeon),
        lf_testbed_test(the_demo_world_is_furnished_by_its_layout),
        lf_testbed_test(a_portal_takes_whoever_runs_through_it_between_two_reports),
        lf_testbed_test(using_a_portal_orders_a_walk_into_it),
        lf_testbed_test(portals_refuse_whoever_has_just_come_out_of_one),
        lf_testbed_test(creatures_do_not_walk_through_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
