#include <signal.h>
#include <unistd.h>

#include "support/process.h"
#include "testbed.h"

static lf_testbed_t *open_testbed(void **state)
{
    return lf_testbed_open(state, (lf_sandbox_options_t){0});
}

static uint32_t create(lf_test_client_t *client, lf_msg_character_create_t request)
{
    lf_test_client_send(client, (lf_msg_t){LF_MSG_CHARACTER_CREATE, .character_create = request});
    return lf_test_client_expect(client, LF_MSG_CHARACTER_CREATE_RESPONSE).character_created.result;
}

static void enter(lf_test_client_t *client, uint32_t character, const char *account)
{
    lf_test_client_send(client,
                        (lf_msg_t){LF_MSG_ENTER_WORLD, .enter_world = {character, account}});
}

static uint32_t refusal(lf_test_client_t *client)
{
    return lf_test_client_expect(client, LF_MSG_CHARACTER_ERROR).error.error;
}

static void a_first_login_creates_the_account_in_lower_case(void **state)
{
    lf_test_client_t *client = lf_testbed_connect(open_testbed(state), "Rowan", "secret");
    lf_test_client_expect(client, LF_MSG_DDD_INTERROGATION);
    const lf_msg_t list = lf_test_client_expect(client, LF_MSG_CHARACTER_LIST);
    assert_string_equal(list.character_list.account, "rowan");
    assert_int_equal(list.character_list.characters.count, 0);
    lf_test_client_expect(client, LF_MSG_SERVER_NAME);
}

static void a_name_with_an_accent_can_play(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    assert_string_equal(lf_testbed_view(testbed, lf_testbed_play(testbed, "Zoë")->id).name, "Zoë");
}

static void a_wrong_password_is_booted_and_disturbs_nobody(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *owner = lf_testbed_play(testbed, "Rowan");
    lf_test_client_t *other = lf_testbed_connect(testbed, "ROWAN", "guess");
    assert_contains(lf_test_client_expect(other, LF_MSG_ACCOUNT_BOOT).account_boot.reason,
                    "password");
    lf_testbed_run(testbed, 3);
    lf_test_client_say(owner, "still here");
    lf_test_client_expect(owner, LF_MSG_HEAR_SPEECH);
}

static void an_account_in_use_ends_both_sessions_and_its_character_lingers(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *first = lf_testbed_play(testbed, "Rowan");
    lf_test_client_t *second = lf_testbed_connect(testbed, "Rowan", "secret");
    assert_int_equal(refusal(first), LF_CHARACTER_ERROR_ACCOUNT_IN_USE);
    assert_int_equal(refusal(second), LF_CHARACTER_ERROR_ACCOUNT_IN_USE);

    lf_testbed_run(testbed, 2.5);
    lf_test_client_t *third = lf_testbed_connect(testbed, "Rowan", "secret");
    enter(third, first->id, "rowan");
    assert_int_equal(refusal(third), LF_CHARACTER_ERROR_STILL_IN_WORLD);
    lf_testbed_run(testbed, 5);
    enter(third, first->id, "rowan");
    lf_test_client_expect(third, LF_MSG_PLAYER_CREATE);
}

static void other_dat_iterations_are_booted(void **state)
{
    lf_testbed_t *testbed = lf_testbed_open(state, (lf_sandbox_options_t){.cell_iteration = 982});
    lf_test_client_t *client = lf_testbed_connect(testbed, "rowan", "secret");
    int32_t runs[] = {-982, 1};
    lf_wire_dat_file_t cell = {1, 2, 982, {runs, 2}};
    const lf_msg_t response = {LF_MSG_DDD_INTERROGATION_RESPONSE, .ddd_response = {1, {&cell, 1}}};
    lf_test_client_send(client, response);
    lf_test_client_expect(client, LF_MSG_DDD_END);

    runs[0] = -(cell.iteration = 983);
    lf_test_client_send(client, response);
    assert_contains(lf_test_client_expect(client, LF_MSG_ACCOUNT_BOOT).account_boot.reason,
                    "newer");
}

static void creation_follows_the_games_rules(void **state)
{
    lf_test_client_t *client = lf_testbed_connect(open_testbed(state), "rowan", "secret");
    lf_msg_character_create_t request = lf_plain_character("rowan", "Rowan");
    assert_int_equal(create(client, request), LF_CREATION_OK);
    request.name = "ROWAN";
    assert_int_equal(create(client, request), LF_CREATION_NAME_IN_USE);
    lf_test_client_expect(client, LF_MSG_CHARACTER_CREATE_RESPONSE);
    request.name = "Two\nlines";
    assert_int_equal(create(client, request), LF_CREATION_NAME_BANNED);
    request.name = "Tamsin";
    request.strength++;
    assert_int_equal(create(client, request), LF_CREATION_INVALID);
    request.skills.count--;
    lf_test_client_send(client, (lf_msg_t){LF_MSG_CHARACTER_CREATE, .character_create = request});
    lf_test_client_expect(client, LF_MSG_ACCOUNT_BOOT);
}

static void only_its_own_account_may_play_a_character(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    const uint32_t id = lf_testbed_play(testbed, "Rowan")->id;
    lf_test_client_t *other = lf_testbed_connect(testbed, "tamsin", "secret");
    enter(other, id, "rowan");
    assert_int_equal(refusal(other), LF_CHARACTER_ERROR_NOT_OWNED);
}

static void a_player_enters_hidden_at_holtburg_and_is_shown_at_login_complete(void **state)
{
    lf_test_client_t *client = lf_testbed_enter(open_testbed(state), "Rowan");
    const lf_msg_t description = lf_test_client_expect(client, LF_MSG_PLAYER_DESCRIPTION);
    assert_int_equal(description.envelope.object, client->id);
    assert_int_equal(description.player_description.attributes[LF_ATTRIBUTE_QUICKNESS - 1].init,
                     100);
    assert_int_equal(description.player_description.vitals[LF_VITAL_HEALTH / 2].current, 35);
    assert_int_equal(description.player_description.skills.count, 38);
    assert_int_equal(lf_test_client_expect(client, LF_MSG_PLAYER_CREATE).object.object, client->id);

    const lf_wire_physics_t physics =
        lf_test_client_expect(client, LF_MSG_CREATE_OBJECT).create_object.physics;
    assert_int_equal(physics.state, 0x404410);
    assert_int_equal(physics.stamps.instance_seq, 1);
    assert_int_equal(physics.position.cell, 0xA9B40019);
    assert_vec3_near(physics.position.origin, 84, 7.1f, 94.005f, 0.01);

    lf_test_client_send(client, (lf_msg_t){.type = LF_MSG_LOGIN_COMPLETE});
    assert_int_equal(lf_test_client_expect(client, LF_MSG_SET_STATE).set_state.state, 0x400408);
}

static void a_start_without_land_cannot_be_entered(void **state)
{
    const lf_loc_t nowhere = {.position = lf_outdoors(0x4040, 10, 10, 0)};
    lf_testbed_t *testbed = lf_testbed_open(state, (lf_sandbox_options_t){.start = &nowhere});
    assert_int_equal(refusal(lf_testbed_enter(testbed, "Rowan")), LF_CHARACTER_ERROR_CANNOT_PLACE);
}

static void a_log_off_takes_six_seconds_and_keeps_the_place(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *client = lf_testbed_play(testbed, "Rowan");
    lf_test_client_report(client, lf_outdoors(0xA9B4, 100, 100, 94));
    lf_test_client_send(client, (lf_msg_t){.type = LF_MSG_CHARACTER_LOG_OFF});
    lf_testbed_run(testbed, 5.9);
    assert_int_equal(lf_test_client_count(client, LF_MSG_CHARACTER_LOGGED_OFF), 0);
    lf_testbed_run(testbed, 0.1);
    lf_test_client_expect(client, LF_MSG_CHARACTER_LOGGED_OFF);
    lf_test_client_expect(client, LF_MSG_CHARACTER_LIST);

    enter(client, client->id, "rowan");
    const lf_wire_physics_t physics =
        lf_test_client_expect(client, LF_MSG_CREATE_OBJECT).create_object.physics;
    assert_int_equal(physics.stamps.instance_seq, 2);
    assert_vec3_near(physics.position.origin, 100, 100, 94, 0);
}

static void five_minutes_in_portal_space_end_in_a_log_off(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *client = lf_testbed_enter(testbed, "Rowan");
    lf_testbed_run(testbed, 299);
    assert_int_equal(lf_test_client_count(client, LF_MSG_UPDATE_MOTION), 0);
    lf_testbed_run(testbed, 8);
    lf_test_client_expect(client, LF_MSG_CHARACTER_LOGGED_OFF);
}

static void a_silent_client_is_dropped_and_its_character_leaves(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    const uint32_t id = lf_testbed_play(testbed, "Rowan")->id;
    lf_sandbox_set_faults(testbed->sandbox, (lf_udp_faults_t){.loss = 1});
    lf_sandbox_view_t view;
    lf_testbed_run(testbed, 67); // its silence, the lingering of its connection, and the log-off
    assert_true(lf_sandbox_view(testbed->sandbox, id, &view));
    lf_testbed_run(testbed, 2);
    assert_false(lf_sandbox_view(testbed->sandbox, id, &view));
}

static void an_empty_password_creates_no_account(void **state)
{
    assert_int_equal(refusal(lf_testbed_connect(open_testbed(state), "rowan", "")),
                     LF_CHARACTER_ERROR_NO_ACCOUNT);
}

static void the_character_list_gets_a_ping_response_every_100_seconds(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *waiting = lf_testbed_connect(testbed, "rowan", "secret");
    lf_test_client_t *playing = lf_testbed_play(testbed, "Tamsin");
    lf_testbed_run(testbed, 250);
    assert_int_equal(lf_test_client_count(waiting, LF_MSG_PING_RESPONSE), 2);
    assert_int_equal(lf_test_client_count(playing, LF_MSG_PING_RESPONSE), 0);
}

static void a_nat_may_give_the_client_another_port_for_each_of_the_servers(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    testbed->behind_nat = true;
    lf_test_client_t *client = lf_testbed_play(testbed, "Rowan");
    lf_testbed_run(testbed, 100);
    lf_test_client_say(client, "still here");
    lf_test_client_expect(client, LF_MSG_HEAR_SPEECH);
}

static void misbehave(lf_testbed_t *testbed, const char *name)
{
    lf_test_client_t *client = lf_testbed_play(testbed, name);
    lf_testbed_run(testbed, 60); // Its keep-alives are no fault.
    const uint32_t unknown[] = {LF_OPCODE_GAME_ACTION, 1, 0x7777},
                   cut_short[] = {LF_OPCODE_GAME_ACTION, 2, 0x0036};
    lf_test_client_post_bytes(client, (const uint8_t *)unknown, sizeof unknown);
    lf_test_client_post_bytes(client, (const uint8_t *)cut_short, sizeof cut_short);
    lf_testbed_run(testbed, 1);
}

static void send_second_port_a_keep_alive_with_an_id(lf_testbed_t *testbed)
{
    lf_datagram_t datagram;
    lf_packet_write(&(lf_packet_t){.flags = LF_PACKET_COMMAND, .id = 1}, 0, &datagram);
    lf_udp_address_t second = lf_sandbox_address(testbed->sandbox);
    second.port++;
    lf_udp_send(testbed->test_clients.items[0]->sockets[LF_PORT_SECOND], second, datagram.bytes,
                datagram.size, NULL);
    lf_testbed_run(testbed, 1);
}

// It must come first, since a process names only so many kinds of message.
static void what_ace_would_log_is_warned_of_once(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    FILE *log = tmpfile();
    const int original = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    misbehave(testbed, "Rowan");
    send_second_port_a_keep_alive_with_an_id(testbed);
    misbehave(testbed, "Tamsin");
    send_second_port_a_keep_alive_with_an_id(testbed);
    dup2(original, STDERR_FILENO);
    close(original);

    static const char *const lines[] = {"(action 0x7777) is of an unknown type",
                                        "Use (action 0x0036) is cut short", "second port"};
    char line[200];
    rewind(log);
    for (size_t i = 0; i < LF_COUNT(lines); i++) {
        assert_non_null(fgets(line, sizeof line, log));
        assert_contains(line, lines[i]);
    }
    assert_null(fgets(line, sizeof line, log));
    fclose(log);
}

static void latency_delays_both_directions(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *client = lf_testbed_play(testbed, "Rowan");
    lf_sandbox_set_faults(testbed->sandbox, (lf_udp_faults_t){.latency_ns = 200 * LF_MILLISECOND});
    lf_test_client_post(client, (lf_msg_t){.type = LF_MSG_PING_REQUEST});
    lf_testbed_run(testbed, 0.39);
    assert_int_equal(lf_test_client_count(client, LF_MSG_PING_RESPONSE), 0);
    lf_testbed_run(testbed, 0.02);
    assert_int_equal(lf_test_client_count(client, LF_MSG_PING_RESPONSE), 1);
}

static void lines_come_back_once_and_in_order_over_a_bad_link(void **state)
{
    enum {
        LINES = 500
    };
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *client = lf_testbed_play(testbed, "Rowan");
    lf_sandbox_set_faults(testbed->sandbox, (lf_udp_faults_t){0.1, 0.1, 50 * LF_MILLISECOND,
                                                              .jitter_ns = 200 * LF_MILLISECOND});
    char line[16];
    for (int i = 0; i < LINES; i++) {
        snprintf(line, sizeof line, "%d", i);
        lf_test_client_say(client, line);
        lf_testbed_run(testbed, 1.15);
    }
    lf_testbed_run(testbed, 25);
    assert_int_equal(lf_test_client_count(client, LF_MSG_HEAR_SPEECH), LINES);
    for (int i = 0; i < LINES; i++) {
        snprintf(line, sizeof line, "%d", i);
        assert_string_equal(lf_test_client_expect(client, LF_MSG_HEAR_SPEECH).hear.text, line);
    }
}

static void damaged_messages_leave_the_sandbox_serving(void **state)
{
    lf_testbed_t *testbed = open_testbed(state);
    lf_test_client_t *witness = lf_testbed_play(testbed, "Tamsin");
    lf_test_client_t *client = lf_testbed_play(testbed, "Rowan");
    const lf_wire_report_t report = {.position = lf_testbed_view(testbed, client->id).position};
    const lf_msg_t models[] = {
        {LF_MSG_AUTONOMOUS_POSITION, .autonomous_position = {.report = report}},
        {LF_MSG_MOVE_TO_STATE, .move_to_state = {.motion.flags = 0x7FF, .report = report}},
        {LF_MSG_JUMP, .jump = {1, {0, 0, 4}, report}},
        {LF_MSG_USE, .use = {witness->id}},
        {LF_MSG_TELL, .tell = {"hello", "Tamsin"}},
        {LF_MSG_TALK, .text = {"@door 0xA9B40019 [84 12 94]"}},
        {LF_MSG_TALK, .text = {"@force 42.1N, 33.6E"}},
        {LF_MSG_TALK, .text = {"@spawn 1"}},
        {LF_MSG_FORCE_OBJ_DESC, .object = {witness->id}},
    };
    lf_random_t random = {9000};
    print_message("seed %u\n", (unsigned)random.state);
    lf_writer_t writer = {0};
    for (int round = 0; round < 600; round++) {
        writer.size = 0;
        lf_msg_encode(&models[lf_random_below(&random, LF_COUNT(models))], &writer);
        for (uint32_t left = 1 + lf_random_below(&random, 3); left > 0; left--)
            writer.bytes[lf_random_below(&random, (uint32_t)writer.size)] =
                (uint8_t)lf_random_u32(&random);
        lf_test_client_post_bytes(client, writer.bytes, writer.size);
        lf_testbed_run(testbed, 0.02);
    }
    lf_writer_free(&writer);

    LF_ARRAY_EACH (const lf_msg_t, message, &witness->inbox) {
        if (message->type == LF_MSG_UPDATE_POSITION)
            assert_true(lf_position_is_valid(&message->update_position.position));
    }
    lf_test_client_send(witness, (lf_msg_t){.type = LF_MSG_PING_REQUEST});
    lf_test_client_expect(witness, LF_MSG_PING_RESPONSE);
}

static void serve_names_its_port_refuses_a_taken_one_and_stops_cleanly(LF_UNUSED void **state)
{
    const char *const world = LF_TEST_WORLD;
    lf_process_t server =
        lf_process_start(LF_ARGS(LF_HEADLESS, "serve", "--port", "0", "--dat", world));
    char line[100];
    assert_non_null(fgets(line, sizeof line, server.output));
    assert_contains(line, "ready on 127.0.0.1:");
    const char *port = strtok(strchr(line, ':') + 1, "\n");

    lf_process_t rival =
        lf_process_run(LF_ARGS(LF_HEADLESS, "serve", "--port", port, "--dat", world));
    assert_exit_code(&rival, 1);
    assert_contains(rival.err, port);
    lf_process_free(&rival);

    kill(server.pid, SIGTERM);
    lf_process_wait(&server);
    assert_exit_code(&server, 0);
    assert_string_equal(server.err, "");
    lf_process_free(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_testbed_test(what_ace_would_log_is_warned_of_once),
        lf_testbed_test(a_first_login_creates_the_account_in_lower_case),
        lf_testbed_test(a_name_with_an_accent_can_play),
        lf_testbed_test(a_wrong_password_is_booted_and_disturbs_nobody),
        lf_testbed_test(an_account_in_use_ends_both_sessions_and_its_character_lingers),
        lf_testbed_test(other_dat_iterations_are_booted),
        lf_testbed_test(creation_follows_the_games_rules),
        lf_testbed_test(only_its_own_account_may_play_a_character),
        lf_testbed_test(a_player_enters_hidden_at_holtburg_and_is_shown_at_login_complete),
        lf_testbed_test(a_start_without_land_cannot_be_entered),
        lf_testbed_test(a_log_off_takes_six_seconds_and_keeps_the_place),
        lf_testbed_test(five_minutes_in_portal_space_end_in_a_log_off),
        lf_testbed_test(a_silent_client_is_dropped_and_its_character_leaves),
        lf_testbed_test(an_empty_password_creates_no_account),
        lf_testbed_test(the_character_list_gets_a_ping_response_every_100_seconds),
        lf_testbed_test(a_nat_may_give_the_client_another_port_for_each_of_the_servers),
        lf_testbed_test(latency_delays_both_directions),
        lf_testbed_test(lines_come_back_once_and_in_order_over_a_bad_link),
        lf_testbed_test(damaged_messages_leave_the_sandbox_serving),
        cmocka_unit_test(serve_names_its_port_refuses_a_taken_one_and_stops_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
