// Captures that are not of one plain visit to ACE, as they are read and as they are played.
#include <math.h>

#include "forgery.h"
#include "support/runs.h"
#include "wire/capture/capture.h"
#include "wire/messages/unreadable.h"

#define CLIENT ((lf_udp_endpoint_t){0x7F000001, 4000})
#define SERVER(host, port) ((lf_udp_endpoint_t){0x7F000000 + (host), port})
#define MAIN_SERVER SERVER(2, 9000)

static void say(flow_t *flow, const char *text)
{
    forge_message(flow, (lf_msg_t){LF_MSG_SERVER_MESSAGE, .hear.text = text});
}

static void ping(flow_t *flow)
{
    forge_message(flow, (lf_msg_t){.type = LF_MSG_PING_REQUEST});
}

static void ask_to_log_in(forgery_t *forgery, lf_udp_endpoint_t server)
{
    forge_packet(&(flow_t){.forgery = forgery, .from = CLIENT, .to = server},
                 (lf_packet_t){.flags = LF_PACKET_LOGIN_REQUEST,
                               .login_request = {(const uint8_t *)"body", 4}});
}

// Each message is its connection, "s" or "c" for its sender, and its sequence.
static void assert_reads_as(forgery_t *forgery, const char *want)
{
    lf_capture_t *capture = NULL;
    lf_error_t error;
    assert_ok(lf_capture_open(forgery_close(forgery), &capture, &error), &error);
    char got[256] = "";
    for (lf_captured_t message; lf_capture_next(capture, &message);)
        snprintf(got + strlen(got), sizeof got - strlen(got), "%s%u%c%u", *got ? " " : "",
                 message.connection, message.sender == LF_FROM_SERVER ? 's' : 'c',
                 message.payload.sequence);
    assert_string_equal(got, want);
    assert_int_equal(lf_capture_lost_messages(capture), 0);
    lf_capture_close(capture);
}

static void either_side_may_number_its_messages_from_anywhere(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    flows.down.next_message = 70000;
    flows.up.next_message = 0;
    say(&flows.down, "a");
    ping(&flows.up);
    say(&flows.down, "b");
    assert_reads_as(&forgery, "1s70000 1c0 1s70001");
}

static void strangers_that_write_to_the_clients_socket_disturb_nothing(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    say(&flows.down, "a");
    for (uint32_t host = 3; host < 3 + 2 * LF_CAPTURE_MAX_SERVERS; host++) {
        flows_t stranger = forge_flows(&forgery, CLIENT, SERVER(host, 9000));
        forge_packet(&stranger.down, (lf_packet_t){.flags = LF_PACKET_KEYED | LF_PACKET_TIME_SYNC});
    }
    say(&flows.down, "b");
    flows = forge_handshake(&forgery, (lf_udp_endpoint_t){CLIENT.host, 4001}, MAIN_SERVER);
    say(&flows.down, "c");
    assert_reads_as(&forgery, "1s0 1s1 2s0");
}

static void one_socket_may_talk_to_several_servers_on_a_host_and_off_it(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t all[] = {
        forge_flows(&forgery, CLIENT, MAIN_SERVER),
        forge_flows(&forgery, CLIENT, SERVER(3, 9000)),
    };
    flows_t neighbour = forge_handshake(&forgery, CLIENT, SERVER(2, 9002));
    for (int round = 0; round < 2; round++) {
        say(&neighbour.down, "a");
        say(&all[0].down, "b");
        ping(&all[1].up);
        ping(&neighbour.up);
    }
    assert_reads_as(&forgery, "1s0 2s0 3c1 1c1 1s1 2s1 3c2 1c2");
}

static void server_may_be_spoken_to_at_one_address_and_answer_from_another(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    flows.up.to = SERVER(7, 9000);
    say(&flows.down, "a");
    ping(&flows.up);
    flows.down.from = SERVER(7, 9001);
    say(&flows.down, "b");
    assert_reads_as(&forgery, "1s0 1c1 1s1");
}

static void each_login_from_one_socket_is_a_connection_even_without_its_handshake(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    for (int login = 1; login <= 3; login++) {
        if (login != 2)
            ask_to_log_in(&forgery, MAIN_SERVER);
        flows_t flows = (login == 3 ? forge_flows : forge_handshake)(&forgery, CLIENT, MAIN_SERVER);
        say(&flows.down, "a");
    }
    assert_reads_as(&forgery, "1s0 2s0 3s0");
}

// Playing

static void enter(flow_t *flow)
{
    forge_message(flow, (lf_msg_t){LF_MSG_PLAYER_CREATE, .object = {0x50000001}});
}

static lf_process_t play(forgery_t *forgery)
{
    return LF_RUN("--sim", "1", "--dat", (LF_TEST_WORLD), "--play", forgery_close(forgery));
}

static void each_kind_of_refusal_is_played_as_the_servers_reason(void **folder)
{
    static const struct {
        lf_msg_t message;
        const char *words;
    } refusals[] = {
        {{LF_MSG_ACCOUNT_BOOT, .account_boot.reason = " because of a typo"},
         "refused the account because of a typo"},
        {{LF_MSG_ACCOUNT_BANNED, .account_boot = {.seconds = 60, .reason = " - spam"}},
         "banned the account for 60 seconds - spam"},
        {{LF_MSG_CHARACTER_ERROR, .error = {LF_CHARACTER_ERROR_SERVER_FULL}}, "closed or full"},
        {{LF_MSG_CHARACTER_CREATE_RESPONSE, .character_created.result = LF_CREATION_NAME_IN_USE},
         "the name is in use"},
        {{.type = LF_MSG_DDD_BEGIN}, "DAT files older"},
    };
    for (size_t i = 0; i < LF_COUNT(refusals); i++) {
        forgery_t forgery;
        forgery_open(&forgery, *folder);
        flows_t flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
        flows.down.from = MAIN_SERVER;
        forge_message(&flows.down, refusals[i].message);
        lf_assert_one_error(play(&forgery), refusals[i].words);
    }
}

static void so_is_one_that_comes_with_no_handshake(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flow_t flow = {&forgery, SERVER(2, 23000), CLIENT, .last_packet = UINT32_MAX};
    forge_message(&flow, (lf_msg_t){LF_MSG_ACCOUNT_BOOT, .account_boot.reason = " because of age"});
    lf_assert_one_error(play(&forgery), "because of age");

    forgery_open(&forgery, *folder);
    forge_packet(&flow, (lf_packet_t){.flags = LF_PACKET_NET_ERROR, .net_error = 0x00F9982C});
    lf_assert_one_error(play(&forgery), "the server is full");
}

static void login_that_follows_a_refusal_is_played_up_to_its_boot(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    forge_message(&flows.down, (lf_msg_t){LF_MSG_CHARACTER_ERROR, .error = {1}});
    flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    enter(&flows.down);
    say(&flows.down, "welcome");
    forge_message(&flows.down, (lf_msg_t){LF_MSG_ACCOUNT_BOOT, .account_boot.reason = " for fun"});
    lf_process_t run = play(&forgery);
    assert_exit_code(&run, 1);
    assert_contains(run.err, "welcome");
    assert_contains(run.err, "dropped the account for fun");
    assert_null(strstr(run.err, "in use"));
    lf_process_free(&run);
}

static void playing_follows_a_referral_but_no_other_server_or_later_login(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t first = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    enter(&first.down);
    flows_t stranger = forge_handshake(&forgery, CLIENT, SERVER(9, 9000));
    say(&stranger.down, "unheard");
    forge_packet(&first.down, (lf_packet_t){.flags = LF_PACKET_KEYED | LF_PACKET_REFERRAL});
    flows_t second = forge_handshake(&forgery, CLIENT, SERVER(2, 9002));
    say(&second.down, "from the second");
    say(&first.down, "from the first");
    ask_to_log_in(&forgery, SERVER(4, 9000));
    flows_t later = forge_handshake(&forgery, CLIENT, SERVER(4, 9000));
    say(&later.down, "unheard");

    lf_process_t run = play(&forgery);
    assert_exit_code(&run, 0);
    assert_contains(run.err, "from the second");
    assert_contains(run.err, "from the first");
    assert_null(strstr(run.err, "unheard"));
    lf_process_free(&run);
}

// Messages that cannot be read

static int occurrences(const char *text, const char *words)
{
    int count = 0;
    for (; (text = strstr(text, words)); text++)
        count++;
    return count;
}

static void each_kind_is_named_once(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    enter(&flows.down);
    for (int i = 0; i < 3; i++) {
        forge_bytes(&flows.down, "\x48\xF7\0\0\1", 5);
        forge_bytes(&flows.down, "\xE0\xF7\0\0\xFF", 5);
        forge_bytes(&flows.down, "\x48", 1);
        forge_message(&flows.down,
                      (lf_msg_t){LF_MSG_VECTOR_UPDATE, .vector_update.velocity.x = NAN});
        forge_bytes(&flows.down, "\x34\x12\0\0", 4);
        forge_bytes(&flows.down, (uint32_t[]){LF_OPCODE_GAME_EVENT, 0, 0, 0x7777}, 16);
        forge_bytes(&flows.down, (uint32_t[]){LF_OPCODE_GAME_EVENT, 0, 0, 0x0314}, 16); // ACE's
    }
    say(&flows.down, "still here");
    lf_process_t run = play(&forgery);
    assert_exit_code(&run, 0);
    assert_contains(run.err, "still here");
    assert_contains(run.err, "UpdatePosition (opcode 0xF748) is cut short");
    assert_contains(run.err, "ServerMessage (opcode 0xF7E0) is cut short");
    assert_contains(run.err, "message is too short to say");
    assert_contains(run.err, "VectorUpdate (opcode 0xF74E) has a number that is not finite");
    assert_contains(run.err, "(opcode 0x1234) is of an unknown type");
    assert_contains(run.err, "(event 0x7777) is of an unknown type");
    assert_int_equal(occurrences(run.err, "warning"), 6);
    lf_process_free(&run);
}

static void only_so_many_kinds_are_named(void **folder)
{
    forgery_t forgery;
    forgery_open(&forgery, *folder);
    flows_t flows = forge_handshake(&forgery, CLIENT, MAIN_SERVER);
    enter(&flows.down);
    for (uint32_t opcode = 0x10000; opcode < 0x10000 + 2 * LF_UNREADABLE_MAX_KINDS; opcode++)
        forge_bytes(&flows.down, &opcode, sizeof opcode);
    lf_process_t run = play(&forgery);
    assert_int_equal(occurrences(run.err, "unknown type"), LF_UNREADABLE_MAX_KINDS);
    assert_int_equal(occurrences(run.err, "will not be named"), 1);
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(either_side_may_number_its_messages_from_anywhere),
        lf_scratch_test(strangers_that_write_to_the_clients_socket_disturb_nothing),
        lf_scratch_test(one_socket_may_talk_to_several_servers_on_a_host_and_off_it),
        lf_scratch_test(server_may_be_spoken_to_at_one_address_and_answer_from_another),
        lf_scratch_test(each_login_from_one_socket_is_a_connection_even_without_its_handshake),
        lf_scratch_test(each_kind_of_refusal_is_played_as_the_servers_reason),
        lf_scratch_test(so_is_one_that_comes_with_no_handshake),
        lf_scratch_test(login_that_follows_a_refusal_is_played_up_to_its_boot),
        lf_scratch_test(playing_follows_a_referral_but_no_other_server_or_later_login),
        lf_scratch_test(each_kind_is_named_once),
        lf_scratch_test(only_so_many_kinds_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
