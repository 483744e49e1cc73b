// Getting in, staying and leaving, and each way in which that can fail.

#include "stage.h"
#include "wire/transport/client_end.h"

#define LOGGED_OFF LF__DISCONNECTED__CAUSE__LOGGED_OFF
#define LOST LF__DISCONNECTED__CAUSE__LOST
#define BUSY LF__DISCONNECTED__CAUSE__BUSY
#define REFUSED LF__DISCONNECTED__CAUSE__REFUSED

static void try_for(stage_t *stage, lf_session_config_t config, double seconds)
{
    stage_log_in(stage, config);
    stage_run(stage, seconds);
}

static void assert_playing(const stage_t *stage, uint32_t character)
{
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 0);
    const Lf__Entering *entering = stage_last(stage, LF_TYPE_entering);
    assert_int_equal(entering->player, character);
}

static void say_line(stage_t *stage, int number)
{
    char *text = lf_format("line %d", number);
    lf_writer_t encoded = {0};
    lf_msg_encode(&(lf_msg_t){.type = LF_MSG_TALK, .text = {text}}, &encoded);
    lf_send_action(TO_SESSION(stage), &(Lf__Action){.message = {encoded.size, encoded.bytes}});
    lf_writer_free(&encoded);
    free(text);
}

static void assert_lines_heard(const server_t *server, int count)
{
    int number = 0;
    LF_ARRAY_EACH (const lf_msg_t, message, &server->heard) {
        if (message->type != LF_MSG_TALK)
            continue;
        char want[32];
        snprintf(want, sizeof want, "line %d", ++number);
        assert_string_equal(message->text.text, want);
        assert_int_equal(message->envelope.sequence, number);
    }
    assert_int_equal(number, count);
}

// Getting in

static void client_describes_its_dats_and_enters_under_the_servers_spelling(void **state)
{
    stage_t *stage = *state;
    try_for(stage, (lf_session_config_t){.iterations = {2072, 982, 0}}, 0.03);
    assert_playing(stage, 0x50000001);

    const lf_msg_t *dats = server_last(&stage->server, LF_MSG_DDD_INTERROGATION_RESPONSE);
    assert_int_equal(dats->ddd_response.files.count, 2);
    const lf_wire_dat_file_t *cell = &dats->ddd_response.files.items[1];
    assert_int_equal(cell->file_id, 2);
    assert_int_equal(cell->iteration, 982);
    assert_int_equal(cell->runs.items[0], -982);
    assert_string_equal(server_last(&stage->server, LF_MSG_ENTER_WORLD)->enter_world.account,
                        "tester");

    const Lf__ServerTime *time = stage_last(stage, LF_TYPE_server_time);
    assert_near(time->seconds, GAME_TIME, 1);
    assert_int_equal(stage_count(stage, LF_TYPE_notice), 1); // the player's description
}

static void slow_password_check_and_late_character_list_are_waited_for(void **state)
{
    stage_t *stage = *state;
    stage->server.script.password_check_ns = 3 * LF_SECOND;
    stage->server.script.lists_last = true;
    try_for(stage, (lf_session_config_t){0}, 3.3);
    assert_playing(stage, 0x50000001);
    assert_int_equal(stage->server.guests.count, 1);
}

static void list_three_characters(script_t *script)
{
    script->characters[0] = (lf_wire_character_t){"Gone", 0x50000001, .delete_seconds = 60};
    script->characters[1] = (lf_wire_character_t){"Ann", 0x50000002, 0};
    script->characters[2] = (lf_wire_character_t){"+Bob Bright", 0x50000003, 0};
    script->character_count = 3;
}

static void character_being_deleted_is_passed_over(void **state)
{
    stage_t *stage = *state;
    list_three_characters(&stage->server.script);
    try_for(stage, (lf_session_config_t){0}, 1);
    assert_playing(stage, 0x50000002);
}

// The server spells it "zoé", which is the bytes 7A 6F E9.
static void roster_has_the_characters_and_the_hash_of_the_servers_spelling(void **state)
{
    stage_t *stage = *state;
    list_three_characters(&stage->server.script);
    try_for(stage, (lf_session_config_t){.account = "Zoé"}, 1);
    const Lf__Roster *roster = stage_last(stage, LF_TYPE_roster);
    assert_int_equal(roster->account_hash, 0x80D9);
    assert_int_equal(roster->n_characters, 3);
    assert_true(roster->characters[0]->is_deleted);
    assert_string_equal(roster->characters[2]->name, "+Bob Bright");
    assert_false(roster->is_open);
}

static void ask_to_create(stage_t *stage)
{
    lf_writer_t bytes = {0};
    lf_msg_encode(
        &(lf_msg_t){LF_MSG_CHARACTER_CREATE, .character_create = lf_plain_character("", "Ann")},
        &bytes);
    lf_send_character_request(TO_SESSION(stage),
                              &(Lf__CharacterRequest){.has_kind = true,
                                                      .kind = LF__CHARACTER_REQUEST__KIND__CREATE,
                                                      .has_creation = true,
                                                      .creation = {bytes.size, bytes.bytes}});
    lf_writer_free(&bytes);
    stage_run(stage, 1);
}

static void answer_creation(stage_t *stage, uint32_t result)
{
    server_send(&stage->server, &(lf_msg_t){LF_MSG_CHARACTER_CREATE_RESPONSE,
                                            .character_created = {result, CREATED_CHARACTER}});
    stage_run(stage, 1);
}

static void
late_second_refusal_is_not_the_next_requests_and_silence_ends_the_connection(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    lf_send_leave_world(TO_SESSION(stage), &(Lf__LeaveWorld){0});
    stage_run(stage, 1);
    server_send(&stage->server, &(lf_msg_t){.type = LF_MSG_CHARACTER_LOGGED_OFF});
    server_send(&stage->server,
                &(lf_msg_t){LF_MSG_CHARACTER_LIST, .character_list.account = "tester"});
    stage_run(stage, 300);
    stage->server.script.creation_result = 0;

    ask_to_create(stage);
    assert_string_equal(
        server_last(&stage->server, LF_MSG_CHARACTER_CREATE)->character_create.account, "tester");
    answer_creation(stage, LF_CREATION_NAME_IN_USE);
    ask_to_create(stage);
    answer_creation(stage, LF_CREATION_NAME_IN_USE);
    assert_int_equal(stage_count(stage, LF_TYPE_character_verdict), 1);
    answer_creation(stage, LF_CREATION_OK);
    const Lf__CharacterVerdict *verdict = stage_last(stage, LF_TYPE_character_verdict);
    assert_null(verdict->failure);
    assert_int_equal(verdict->character, CREATED_CHARACTER);

    ask_to_create(stage);
    stage_run(stage, 60);
    assert_ended(stage, LF__DISCONNECTED__CAUSE__LOST, "did not create the character");
}

static void character_is_found_by_name_in_any_case_and_without_its_plus(void **state)
{
    stage_t *stage = *state;
    list_three_characters(&stage->server.script);
    try_for(stage, (lf_session_config_t){.character = "bob bright"}, 1);
    assert_playing(stage, 0x50000003);
}

static void unknown_character_is_refused_with_the_names_there_are(void **state)
{
    stage_t *stage = *state;
    list_three_characters(&stage->server.script);
    try_for(stage, (lf_session_config_t){.character = "Anne"}, 1);
    assert_ended(stage, REFUSED, "Anne to play; it has Gone (being deleted), Ann, +Bob Bright");
    assert_int_equal(server_count(&stage->server, LF_MSG_CHARACTER_CREATE), 0);
}

static void empty_account_gets_a_character_of_its_own_name(void **state)
{
    stage_t *stage = *state;
    stage->server.script.character_count = 0;
    try_for(stage, (lf_session_config_t){.account = "wanda"}, 1);
    assert_playing(stage, CREATED_CHARACTER);
    assert_string_equal(server_last(&stage->server, LF_MSG_CHARACTER_CREATE)->character_create.name,
                        "Wanda");
}

static void each_client_has_its_own_socket_and_numbered_names(void **state)
{
    stage_t *stage = *state;
    stage->server.script.character_count = 0;
    try_for(stage, (lf_session_config_t){.account = "bot%d%s", .character = "Bot %d of %d"}, 1);
    for (uint32_t client = 2; client <= 200; client++) {
        lf_send_log_in(stage->placement, lf_actor_address(stage->session), client, &(Lf__LogIn){0});
        stage_run(stage, 0.05);
    }
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 200);
    assert_int_equal(stage->server.guests.count, 200);
    const lf_msg_t *create = server_last(&stage->server, LF_MSG_CHARACTER_CREATE);
    assert_string_equal(create->character_create.account, "bot200%s");
    assert_string_equal(create->character_create.name, "Bot 200 of 200");
}

static void character_still_in_the_world_is_waited_for(void **state)
{
    stage_t *stage = *state;
    stage->server.script.occupied_ns = 6 * LF_SECOND;
    try_for(stage, (lf_session_config_t){0}, 7.1);
    assert_playing(stage, 0x50000001);
    assert_int_equal(server_count(&stage->server, LF_MSG_ENTER_WORLD), 7);
}

static void any_one_packet_of_the_login_may_be_dropped_or_corrupted(LF_UNUSED void **state)
{
    stage_t *stage = stage_new(1);
    stage_enter(stage);
    const int datagrams = stage->server.datagrams;
    assert_true(datagrams > 10);
    stage_free(stage);

    for (int run = 0; run < 4 * datagrams; run++) {
        stage = stage_new(run);
        stage->server.script.spoiled = 1 + run % datagrams;
        stage->server.script.spoiling = run < datagrams ? DROP : CORRUPT;
        try_for(stage, (lf_session_config_t){0}, 8);
        if (stage_count(stage, LF_TYPE_entering) != 1 || stage->ended_ns)
            fail_msg("seed %d did not get in", run);
        stage_free(stage);
    }
}

// Refusals

static void wrong_password_is_refused_once_and_never_logged(void **state)
{
    stage_t *stage = *state;
    stage->server.script.password = "another";
    try_for(stage, (lf_session_config_t){0}, 60);
    assert_ended(stage, REFUSED, "refused account Tester because the password was not correct");
    assert_int_equal(stage->server.guests.count, 1);
}

static void refusal_of_our_version_is_read_without_its_key(void **state)
{
    stage_t *stage = *state;
    stage->server.script.version = "1900";
    try_for(stage, (lf_session_config_t){0}, 1);
    assert_ended(stage, REFUSED, "because your client is too old");
}

static void overlong_account_is_refused_before_anything_is_sent(void **state)
{
    stage_t *stage = *state;
    char *account = lf_format("%051d", 0);
    try_for(stage, (lf_session_config_t){.account = account}, 1);
    free(account);
    assert_ended(stage, REFUSED, "1 to 50 characters");
    assert_int_equal(stage->server.datagrams, 0);
}

static void silent_server_is_named(void **state)
{
    stage_t *stage = *state;
    stage->server.script.loss = 1;
    try_for(stage, (lf_session_config_t){0}, 15);
    assert_ended(stage, LOST, "the server at 127.0.0.1:9000 does not answer");
}

static void closed_second_port_is_named_within_30_seconds(void **state)
{
    stage_t *stage = *state;
    stage->server.script.deaf_on_second_port = true;
    try_for(stage, (lf_session_config_t){0}, 30);
    assert_ended(stage, LOST, "next port up");
}

static void other_dat_files_give_the_servers_words_and_our_iterations(void **state)
{
    stage_t *stage = *state;
    try_for(stage, (lf_session_config_t){.iterations = {2073, 982, 994}, .dat_origin = "from ~/ac"},
            60);
    assert_ended(stage, REFUSED, "because your DAT files are newer than expected");
    assert_ended(stage, REFUSED, "portal 2073, cell 982, language 994); from ~/ac; give --dat");
    assert_int_equal(stage->server.guests.count, 1);
}

static void offer_to_patch_means_that_our_dat_files_are_old(void **state)
{
    stage_t *stage = *state;
    stage->server.script.patches = true;
    try_for(stage, (lf_session_config_t){.iterations = {2000, 982, 994}}, 1);
    assert_ended(stage, REFUSED, "older than its own (our iterations: portal 2000");
}

static void full_server_is_worth_a_later_try(void **state)
{
    stage_t *stage = *state;
    stage->server.script.login_error = LF_CHARACTER_ERROR_SERVER_FULL;
    try_for(stage, (lf_session_config_t){0}, 1);
    assert_ended(stage, BUSY, "closed or full");
}

static void refusal_in_a_packets_header_is_put_in_words(LF_UNUSED void **state)
{
    static const struct {
        uint32_t code;
        Lf__Disconnected__Cause cause;
        const char *words;
    } refusals[] = {
        {0x04DF9C54, REFUSED, "refused account Tester: the account or its password is wrong"},
        {0x00F9982C, BUSY, "the server is full"},
        {0x1234, REFUSED, "network error 0x00001234"},
    };
    for (size_t i = 0; i < LF_COUNT(refusals); i++) {
        stage_t *stage = stage_new(1);
        stage->server.script.net_error = refusals[i].code;
        try_for(stage, (lf_session_config_t){0}, 0);
        assert_ended(stage, refusals[i].cause, refusals[i].words);
        stage_free(stage);
    }
}

static void referral_to_another_server_is_named(void **state)
{
    stage_t *stage = *state;
    stage->server.script.character_count = 0;
    stage->server.script.creation_result = 0;
    try_for(stage, (lf_session_config_t){0}, 1);
    lf_datagram_t referral;
    lf_packet_write(&(lf_packet_t){.sequence = 6, .flags = LF_PACKET_REFERRAL}, 0, &referral);
    lf_udp_send(stage->server.sockets[LF_PORT_SECOND], server_guest(&stage->server)->address,
                referral.bytes, referral.size, NULL);
    stage_run(stage, 60);
    assert_ended(stage, REFUSED, "second server");
}

static void name_in_use_asks_for_another(void **state)
{
    stage_t *stage = *state;
    stage->server.script.character_count = 0;
    stage->server.script.creation_result = LF_CREATION_NAME_IN_USE;
    try_for(stage, (lf_session_config_t){.character = "Ann"}, 1);
    assert_ended(stage, REFUSED, "Ann: the name is in use; choose another with --character");
}

static void request_that_gets_no_answer_is_named(void **state)
{
    stage_t *stage = *state;
    stage->server.script.character_count = 0;
    stage->server.script.creation_result = 0;
    try_for(stage, (lf_session_config_t){0}, 60);
    assert_ended(stage, LOST, "did not create the character");
}

static void account_in_use_is_left_for_a_later_try(void **state)
{
    stage_t *stage = *state;
    stage->server.script.login_error = LF_CHARACTER_ERROR_ACCOUNT_IN_USE;
    try_for(stage, (lf_session_config_t){0}, 60);
    assert_ended(stage, BUSY, "refused account Tester: the account is in use");
    assert_int_equal(stage->server.guests.count, 1);
}

// Staying

static void lines_arrive_once_and_in_order_through_ten_minutes_of_loss(LF_UNUSED void **state)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        print_message("seed %d\n", (int)seed);
        stage_t *stage = stage_new(seed);
        stage->server.script.loss = 0.1;
        try_for(stage, (lf_session_config_t){0}, 40);
        for (int number = 1; number <= 500; number++) {
            say_line(stage, number);
            stage_run(stage, 1.2);
        }
        stage_run(stage, 20);
        assert_playing(stage, 0x50000001);
        assert_lines_heard(&stage->server, 500);
        stage_free(stage);
    }
}

static void rejected_retransmission_ends_the_client_and_its_asking(void **state)
{
    stage_t *stage = *state;
    server_t *server = &stage->server;
    stage_enter(stage);
    server->script.spoiled = server->datagrams + 1;
    server_send(server, &(lf_msg_t){.type = LF_MSG_PING_RESPONSE});

    // An ack that the client never sent makes the server forget the lost packet.
    const lf_packet_t ack = {.flags = LF_PACKET_ACK, .ack = 1000};
    lf_server_end_receive(server_guest(server)->end, LF_PORT_MAIN, &ack,
                          lf_system_now(stage->system));
    stage_run(stage, 3);
    assert_ended(stage, LOST, "gone for good");
    assert_string_equal(lf_server_end_reason(server_guest(server)->end), "it disconnected");
}

static void idle_client_stays_until_the_server_falls_silent(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    stage_run(stage, 3600);
    assert_playing(stage, 0x50000001);
    stage->server.script.loss = 1;
    stage_run(stage, LF_CLIENT_TIMEOUT_SECONDS);
    assert_ended(stage, LOST, "has stopped answering");
}

static void send_fatal_packet_from(stage_t *stage, uint32_t ip, uint16_t port)
{
    lf_datagram_t fatal;
    lf_packet_write(&(lf_packet_t){.flags = LF_PACKET_REJECT, .reject = {1, {1000}}}, 0, &fatal);
    lf_udp_t *socket = NULL;
    lf_error_t error;
    assert_ok(
        lf_udp_open(stage->server.actor, &(lf_udp_options_t){.local = {ip, port}}, &socket, &error),
        &error);
    lf_udp_send(socket, server_guest(&stage->server)->address, fatal.bytes, fatal.size, NULL);
    lf_udp_close(socket);
    stage_run(stage, 0);
}

static void only_the_servers_host_and_two_ports_are_heard(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    lf_udp_close(stage->server.sockets[LF_PORT_MAIN]);
    send_fatal_packet_from(stage, LF_UDP_LOOPBACK + 1, SERVER_PORT);
    send_fatal_packet_from(stage, LF_UDP_LOOPBACK, SERVER_PORT + 2);
    assert_playing(stage, 0x50000001);
    send_fatal_packet_from(stage, LF_UDP_LOOPBACK, SERVER_PORT);
    assert_ended(stage, LOST, "gone for good");
}

static void log_off_by_the_server_ends_the_client(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    server_send(&stage->server, &(lf_msg_t){.type = LF_MSG_CHARACTER_LOGGED_OFF});
    stage_run(stage, 0);
    assert_ended(stage, LOST, "logged the character off");
}

// Leaving

static void log_off_does_not_wait_for_the_animation(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    say_line(stage, 1);
    lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
    say_line(stage, 2);
    lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
    stage_run(stage, 0);
    assert_ended(stage, LOGGED_OFF, "");
    assert_lines_heard(&stage->server, 1);
    assert_int_equal(server_count(&stage->server, LF_MSG_CHARACTER_LOG_OFF), 1);
    assert_string_equal(lf_server_end_reason(server_guest(&stage->server)->end), "it disconnected");
}

static void all_that_precedes_a_log_off_arrives_despite_loss(LF_UNUSED void **state)
{
    for (uint64_t seed = 1; seed <= 40; seed++) {
        stage_t *stage = stage_new(seed);
        stage_enter(stage);
        stage->server.script.loss = 0.25;
        for (int number = 1; number <= 5; number++)
            say_line(stage, number);
        lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
        stage_run(stage, 30);
        if (server_count(&stage->server, LF_MSG_CHARACTER_LOG_OFF) != 1)
            fail_msg("seed %d lost the log-off", (int)seed);
        assert_lines_heard(&stage->server, 5);
        assert_ended(stage, LOGGED_OFF, "");
        stage_free(stage);
    }
}

static void log_off_from_a_dead_server_says_so(void **state)
{
    stage_t *stage = *state;
    stage_enter(stage);
    stage->server.script.loss = 1;
    lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
    stage_run(stage, LF_CLIENT_LOG_OFF_TIMEOUT_SECONDS);
    assert_ended(stage, LOST, "has stopped answering");
}

// Spoiling each datagram in turn holds the login at each of its stages.
static void log_off_ends_a_login_at_any_stage_and_another_may_follow(LF_UNUSED void **state)
{
    for (int spoiled = 1; spoiled <= 16; spoiled++) {
        stage_t *stage = stage_new(spoiled);
        stage->server.script.spoiled = spoiled;
        try_for(stage, (lf_session_config_t){0}, 0.1);
        lf_send_log_off(TO_SESSION(stage), &(Lf__LogOff){0});
        stage_run(stage, 20);
        assert_ended(stage, LOGGED_OFF, "");

        const size_t entries = stage_count(stage, LF_TYPE_entering);
        lf_send_log_in(TO_SESSION(stage), &(Lf__LogIn){0});
        stage_run(stage, 1);
        assert_int_equal(stage_count(stage, LF_TYPE_entering), entries + 1);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged(client_describes_its_dats_and_enters_under_the_servers_spelling),
        staged(slow_password_check_and_late_character_list_are_waited_for),
        staged(character_being_deleted_is_passed_over),
        staged(roster_has_the_characters_and_the_hash_of_the_servers_spelling),
        staged(late_second_refusal_is_not_the_next_requests_and_silence_ends_the_connection),
        staged(character_is_found_by_name_in_any_case_and_without_its_plus),
        staged(unknown_character_is_refused_with_the_names_there_are),
        staged(empty_account_gets_a_character_of_its_own_name),
        staged(each_client_has_its_own_socket_and_numbered_names),
        staged(character_still_in_the_world_is_waited_for),
        cmocka_unit_test(any_one_packet_of_the_login_may_be_dropped_or_corrupted),
        staged(wrong_password_is_refused_once_and_never_logged),
        staged(refusal_of_our_version_is_read_without_its_key),
        staged(overlong_account_is_refused_before_anything_is_sent),
        staged(silent_server_is_named),
        staged(closed_second_port_is_named_within_30_seconds),
        staged(other_dat_files_give_the_servers_words_and_our_iterations),
        staged(offer_to_patch_means_that_our_dat_files_are_old),
        staged(full_server_is_worth_a_later_try),
        cmocka_unit_test(refusal_in_a_packets_header_is_put_in_words),
        staged(referral_to_another_server_is_named),
        staged(name_in_use_asks_for_another),
        staged(request_that_gets_no_answer_is_named),
        staged(account_in_use_is_left_for_a_later_try),
        cmocka_unit_test(lines_arrive_once_and_in_order_through_ten_minutes_of_loss),
        staged(rejected_retransmission_ends_the_client_and_its_asking),
        staged(idle_client_stays_until_the_server_falls_silent),
        staged(only_the_servers_host_and_two_ports_are_heard),
        staged(log_off_by_the_server_ends_the_client),
        staged(log_off_does_not_wait_for_the_animation),
        cmocka_unit_test(all_that_precedes_a_log_off_arrives_despite_loss),
        staged(log_off_from_a_dead_server_says_so),
        cmocka_unit_test(log_off_ends_a_login_at_any_stage_and_another_may_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
