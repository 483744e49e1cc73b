#include "game/command.h"
#include "testbed.h"

#define PLAIN_RUN_RATE 2.0039682 // what ACE gives the plain character

enum {
    TOWN = 0xA9B4,
};

static lf_test_client_t *play(void **state)
{
    return lf_testbed_play(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
}

static lf_sandbox_view_t view(const lf_test_client_t *client)
{
    return lf_testbed_view(client->testbed, client->id);
}

static lf_msg_update_position_t next_position(lf_test_client_t *client)
{
    return lf_test_client_expect(client, LF_MSG_UPDATE_POSITION).update_position;
}

static lf_msg_t in_the_air(lf_position_t position)
{
    return (lf_msg_t){LF_MSG_AUTONOMOUS_POSITION, .autonomous_position.report.position = position};
}

static void assert_dropped(lf_test_client_t *client, lf_position_t position)
{
    const lf_sandbox_view_t before = view(client);
    lf_test_client_clear(client);
    lf_test_client_report(client, position);
    assert_int_equal(client->inbox.count, 0);
    assert_int_equal(view(client).position.cell, before.position.cell);
    assert_int_equal(view(client).positions_refused, before.positions_refused + 1);
}

static void a_position_is_echoed_with_only_its_own_stamp_raised(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_report(client, lf_outdoors(TOWN, 84, 77, 94.005f));
    const lf_msg_update_position_t echo = next_position(client);
    assert_vec3_near(echo.position.origin, 84, 77, 94.005f, 0);
    assert_true(echo.flags & LF_POSITION_GROUNDED);
    assert_int_equal(echo.position_seq, 1);
    assert_int_equal(echo.teleport_seq + echo.force_position_seq, 0);
}

static void only_the_last_position_of_a_tick_is_judged(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_post(client, in_the_air(lf_outdoors(TOWN, 85, 7, 94)));
    lf_test_client_report(client, lf_outdoors(TOWN, 86, 7, 94));
    assert_int_equal(lf_test_client_count(client, LF_MSG_UPDATE_POSITION), 1);
    assert_near(next_position(client).position.origin.x, 86, 0);
}

static void positions_in_portal_space_are_dropped_but_keys_are_relayed(void **state)
{
    lf_test_client_t *client =
        lf_testbed_enter(lf_testbed_open(state, (lf_sandbox_options_t){0}), "Rowan");
    assert_dropped(client, lf_outdoors(TOWN, 100, 100, 94));
    lf_test_client_press(client, (lf_wire_keys_t){0});
    assert_int_equal(lf_test_client_count(client, LF_MSG_UPDATE_MOTION), 1);
    assert_int_equal(lf_test_client_count(client, LF_MSG_UPDATE_POSITION), 0);
}

static void leaps_over_a_landblock_and_between_interiors_are_dropped(void **state)
{
    lf_test_client_t *client = play(state);
    assert_dropped(client, lf_outdoors(0xABB4, 10, 10, 94));
    assert_dropped(client, (lf_position_t){0xA9B40001, {NAN, 0, 0}, LF_QUAT_IDENTITY});
    lf_test_client_report(client,
                          (lf_position_t){0xA9B40122, {190.1f, 60.5f, 94.1f}, LF_QUAT_IDENTITY});
    assert_int_equal(view(client).position.cell, 0xA9B40122);
    assert_dropped(client, (lf_position_t){0xAAB40100, {1, 60.5f, 94.1f}, LF_QUAT_IDENTITY});
}

static void flying_is_forced_back_to_the_last_ground(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_report(client, lf_outdoors(TOWN, 100, 100, 94.005f));
    lf_test_client_send(client, (lf_msg_t){LF_MSG_JUMP, .jump = {.extent = 1, .velocity.z = 20}});
    lf_test_client_send(client, in_the_air(lf_outdoors(TOWN, 101, 100, 105)));
    assert_near(view(client).position.origin.z, 105, 0);

    lf_testbed_run(client->testbed, 1);
    lf_test_client_clear(client);
    lf_test_client_send(client, in_the_air(lf_outdoors(TOWN, 102, 100, 106)));
    const lf_msg_update_position_t forced = next_position(client);
    assert_int_equal(forced.force_position_seq, 1);
    assert_vec3_near(forced.position.origin, 100, 100, 94.005f, 0);
}

static void high_ground_is_not_flying(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_travel(client, "0xA8B50025 [100 108 94.34]");
    lf_test_client_send(client, in_the_air(lf_outdoors(0xA8B5, 68, 108, 130.005f)));
    assert_near(view(client).position.origin.z, 130.005, 0.001);
    assert_int_equal(view(client).stamps.force_position_seq, 0);
}

static lf_wire_interpreted_t relayed(lf_test_client_t *client, lf_wire_keys_t keys)
{
    keys.flags = LF_KEYS_HOLD_KEY | LF_KEYS_FORWARD_COMMAND | LF_KEYS_SIDESTEP_COMMAND |
                 LF_KEYS_TURN_COMMAND | LF_KEYS_TURN_SPEED;
    lf_test_client_press(client, keys);
    const lf_msg_update_motion_t motion =
        lf_test_client_expect(client, LF_MSG_UPDATE_MOTION).update_motion;
    assert_true(motion.autonomous);
    assert_int_equal(motion.server_control_seq + motion.movement.style, 0);
    next_position(client); // It follows the motion.
    return motion.movement.interpreted;
}

static void keys_are_relayed_as_ace_interprets_them(void **state)
{
    lf_test_client_t *client = play(state);
    lf_wire_interpreted_t got =
        relayed(client, (lf_wire_keys_t){.hold_key = LF_WIRE_HOLD_RUN,
                                         .forward_command = LF_COMMAND_WALK_FORWARD,
                                         .sidestep_command = LF_COMMAND_SIDESTEP_LEFT,
                                         .turn_command = LF_COMMAND_TURN_LEFT});
    assert_int_equal(got.forward_command, 7);
    assert_near(got.forward_speed, PLAIN_RUN_RATE, 1e-6);
    assert_int_equal(got.sidestep_command, 15);
    assert_near(got.sidestep_speed, -1.248 * PLAIN_RUN_RATE, 1e-5);
    assert_int_equal(got.turn_command, 13);
    assert_near(got.turn_speed, -1.5, 0);

    got = relayed(client, (lf_wire_keys_t){.forward_command = LF_COMMAND_WALK_BACKWARDS,
                                           .turn_command = LF_COMMAND_TURN_RIGHT,
                                           .turn_speed = 0.5f});
    assert_int_equal(got.forward_command, 5);
    assert_near(got.forward_speed, -0.65, 1e-6);
    assert_near(got.turn_speed, 0.5, 0);

    got = relayed(client, (lf_wire_keys_t){.hold_key = LF_WIRE_HOLD_RUN,
                                           .forward_command = LF_COMMAND_RUN_FORWARD});
    assert_int_equal(got.flags, LF_INTERPRETED_FORWARD_COMMAND);
}

static void a_jump_is_relayed_in_world_axes_and_costs_stamina_that_returns(void **state)
{
    lf_test_client_t *client = play(state);
    lf_position_t facing_east = view(client).position;
    facing_east.rotation = lf_quat_from_heading(90);
    lf_test_client_report(client, facing_east);
    lf_test_client_send(client,
                        (lf_msg_t){LF_MSG_JUMP, .jump = {.extent = 0.5f, .velocity = {0, 3, 4}}});
    assert_int_equal(lf_test_client_expect(client, LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT)
                         .update_vital.value.current,
                     65); // 4 points with nothing to carry, and a little more for the wand
    assert_int_equal(lf_test_client_expect(client, LF_MSG_UPDATE_MOTION)
                         .update_motion.movement.interpreted.flags,
                     0);
    assert_vec3_near(lf_test_client_expect(client, LF_MSG_VECTOR_UPDATE).vector_update.velocity, 3,
                     0, 4, 1e-5);
    lf_testbed_run(client->testbed, 5);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT)
                         .update_vital.value.current,
                     70);
}

static void a_teleport_comes_in_aces_order(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_say(client, "@teleloc 0x00070100 [70 -60 0] 1 0 0 0");
    assert_int_equal(client->inbox.count, 4);
    assert_int_equal(
        lf_test_client_expect(client, LF_MSG_PLAYER_TELEPORT).player_teleport.teleport_seq, 1);
    const lf_msg_update_position_t first = next_position(client);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_SET_STATE).set_state.state, 0x404410);
    const lf_msg_update_position_t second = next_position(client);
    assert_int_equal(first.teleport_seq, 1);
    assert_int_equal(second.position_seq, first.position_seq + 1);
    assert_int_equal(second.position.cell, 0x00070100);
    assert_vec3_near(second.position.origin, 70, -60, 0.005f, 1e-6);
    assert_true(view(client).in_portal_space);
}

static void a_teleports_rotation_is_sent_as_it_was_typed(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_say(client, "@teleloc 0xA9B40019 [84 7 94] 1 0 0 -2");
    const lf_quat_t rotation = next_position(client).position.rotation;
    assert_true(rotation.w == 1 && rotation.z == -2);
}

static void a_force_overrules_a_position_that_awaits_its_tick(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_post(client, in_the_air(lf_outdoors(TOWN, 85, 7, 94)));
    lf_test_client_say(client, "@FORCE [90 20 94.005]");
    assert_int_equal(client->inbox.count, 1);
    const lf_msg_update_position_t forced = next_position(client);
    assert_int_equal(forced.force_position_seq, 1);
    assert_int_equal(forced.teleport_seq, 0);
    assert_vec3_near(view(client).position.origin, 90, 20, 94.005f, 0);
}

static lf_position_t tele_to_cell(lf_test_client_t *client, uint32_t cell)
{
    lf_test_client_travel(client, lf_loc_format_map(cell).text);
    return view(client).position;
}

static void map_coordinates_lead_to_the_ground_or_a_floor(void **state)
{
    lf_test_client_t *client = play(state);
    assert_near(tele_to_cell(client, 0xC95B0001).origin.z, 12.01, 0.01);
    assert_int_equal(tele_to_cell(client, 0xFEFE0040).cell, 0xFEFE0040);

    const lf_position_t cottage = tele_to_cell(client, 0xA9B4002E);
    assert_true(lf_cell_is_indoors(cottage.cell));
    assert_near(cottage.origin.z, 94.21, 0.01);
}

static void later_messages_wait_behind_a_command_that_needs_geometry(void **state)
{
    lf_test_client_t *client = play(state);
    lf_test_client_post(client, (lf_msg_t){LF_MSG_TALK, .text = {"@tele 29.1S, 59.0E"}});
    lf_test_client_say(client, "@myloc");
    assert_contains(lf_test_client_expect(client, LF_MSG_SERVER_MESSAGE).hear.text,
                    "Location: 0xC95B");
}

static void mistaken_commands_are_answered_and_change_nothing(void **state)
{
    static const char *const mistakes[][2] = {
        {"@tele 103N, 0E", "no place"},
        {"@tele 0.1N, 0.1E", "no land"},
        {"@teleloc", "no place"},
        {"@spawn many", "takes a number"},
        {"@spawn 99999999999999999999", "takes a number"},
        {"@dance", "Unknown command: dance"},
    };
    lf_test_client_t *client = play(state);
    for (size_t i = 0; i < LF_COUNT(mistakes); i++) {
        lf_test_client_say(client, mistakes[i][0]);
        assert_contains(lf_test_client_expect(client, LF_MSG_SERVER_MESSAGE).hear.text,
                        mistakes[i][1]);
    }
    assert_int_equal(client->inbox.count, LF_COUNT(mistakes));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_testbed_test(a_position_is_echoed_with_only_its_own_stamp_raised),
        lf_testbed_test(only_the_last_position_of_a_tick_is_judged),
        lf_testbed_test(positions_in_portal_space_are_dropped_but_keys_are_relayed),
        lf_testbed_test(leaps_over_a_landblock_and_between_interiors_are_dropped),
        lf_testbed_test(flying_is_forced_back_to_the_last_ground),
        lf_testbed_test(high_ground_is_not_flying),
        lf_testbed_test(keys_are_relayed_as_ace_interprets_them),
        lf_testbed_test(a_jump_is_relayed_in_world_axes_and_costs_stamina_that_returns),
        lf_testbed_test(a_teleport_comes_in_aces_order),
        lf_testbed_test(a_teleports_rotation_is_sent_as_it_was_typed),
        lf_testbed_test(a_force_overrules_a_position_that_awaits_its_tick),
        lf_testbed_test(map_coordinates_lead_to_the_ground_or_a_floor),
        lf_testbed_test(later_messages_wait_behind_a_command_that_needs_geometry),
        lf_testbed_test(mistaken_commands_are_answered_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
