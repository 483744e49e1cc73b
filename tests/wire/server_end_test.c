// The server's end against a client whose packets are written by hand, mistakes included.
#include "support/test.h"
#include "wire/transport/keys.h"
#include "wire/transport/server_end.h"

#define PASSWORD_CHECK_NS (50 * LF_MILLISECOND)
#define GAME_TIME 3.1e8

enum {
    CLIENT_ID = 0,
    COOKIE = 77,
    SERVER_SEED = 1,
    CLIENT_SEED = 2,
    CLIENT_KEYS = 400,
};

typedef struct sent {
    lf_server_port_t port;
    lf_datagram_t datagram;
} sent_t;

typedef struct bench {
    lf_server_end_t *end;
    uint64_t now_ns;
    uint32_t client_keys[CLIENT_KEYS];
    LF_ARRAY(sent_t) sent;
    size_t taken;
} bench_t;

static void record(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    bench_t *bench = context;
    sent_t sent = {.port = port, .datagram.size = size};
    memcpy(sent.datagram.bytes, bytes, size);
    LF_ARRAY_PUSH(&bench->sent, sent);
}

// The next packet that the server sent, which must be of this kind and from this port.
static lf_packet_t expect(bench_t *bench, lf_server_port_t port, uint32_t flags)
{
    assert_true(bench->taken < bench->sent.count);
    const sent_t *sent = &bench->sent.items[bench->taken++];
    lf_packet_t packet = {0};
    assert_true(lf_packet_read(sent->datagram.bytes, sent->datagram.size, &packet));
    assert_int_equal(sent->port, port);
    assert_int_equal(packet.flags, flags);
    return packet;
}

#define assert_sent_nothing(bench) assert_int_equal((bench)->sent.count, (bench)->taken)
#define MESSAGES (LF_PACKET_KEYED | LF_PACKET_FRAGMENTS)

static void deliver(bench_t *bench, lf_server_port_t port, const lf_packet_t *packet)
{
    const bool keyed = packet->flags & LF_PACKET_KEYED;
    lf_datagram_t datagram;
    lf_packet_write(packet, keyed ? bench->client_keys[packet->sequence - LF_FIRST_PACKET] : 0,
                    &datagram);
    lf_packet_t received;
    assert_true(lf_packet_read(datagram.bytes, datagram.size, &received));
    lf_server_end_receive(bench->end, port, &received, bench->now_ns);
    lf_server_end_flush(bench->end, bench->now_ns);
}

static void respond(bench_t *bench, lf_server_port_t port, uint64_t cookie)
{
    deliver(bench, port,
            &(lf_packet_t){.flags = LF_PACKET_CONNECT_RESPONSE, .connect_response = cookie});
}

// Packet n holds message n - 1.
static void deliver_message(bench_t *bench, uint32_t sequence)
{
    const lf_packet_t packet = {
        .sequence = sequence,
        .flags = MESSAGES,
        .fragment_count = 1,
        .fragments =
            {{.sequence = sequence - 1, .count = 1, .size = 1, .data = (const uint8_t *)"m"}},
    };
    deliver(bench, LF_PORT_MAIN, &packet);
}

static int count_messages(bench_t *bench)
{
    int count = 0;
    for (lf_payload_t payload; lf_server_end_next(bench->end, &payload);)
        count++;
    return count;
}

static void send_text(bench_t *bench, uint16_t queue, const char *text)
{
    lf_server_end_send(bench->end, queue, (const uint8_t *)text, strlen(text));
}

static void pass_time(bench_t *bench, uint64_t duration_ns)
{
    const uint64_t until_ns = bench->now_ns + duration_ns;
    while ((bench->now_ns = lf_server_end_due_ns(bench->end)) <= until_ns)
        lf_server_end_flush(bench->end, bench->now_ns);
    bench->now_ns = until_ns;
}

static int open_bench(void **state)
{
    bench_t *bench = *state = lf_alloc(sizeof *bench);
    lf_isaac_t isaac;
    lf_isaac_seed(&isaac, CLIENT_SEED);
    for (size_t i = 0; i < CLIENT_KEYS; i++)
        bench->client_keys[i] = lf_isaac_next(&isaac);
    const lf_server_options_t options = {
        .outlet = {record, .context = bench},
        .connect = {GAME_TIME, COOKIE, CLIENT_ID, SERVER_SEED, CLIENT_SEED},
        .password_check_ns = PASSWORD_CHECK_NS,
    };
    bench->end = lf_server_end_new(&options, 0);
    expect(bench, LF_PORT_MAIN, LF_PACKET_CONNECT_REQUEST);
    return 0;
}

static int connect_bench(void **state)
{
    open_bench(state);
    bench_t *bench = *state;
    pass_time(bench, PASSWORD_CHECK_NS);
    respond(bench, LF_PORT_SECOND, COOKIE);
    expect(bench, LF_PORT_SECOND, LF_PACKET_KEYED | LF_PACKET_TIME_SYNC);
    return 0;
}

static int close_bench(void **state)
{
    bench_t *bench = *state;
    lf_server_end_free(bench->end);
    LF_ARRAY_FREE(&bench->sent);
    free(bench);
    return 0;
}

static void only_a_timely_response_with_the_cookie_on_the_second_port_connects(void **state)
{
    bench_t *bench = *state;
    respond(bench, LF_PORT_SECOND, COOKIE);
    pass_time(bench, PASSWORD_CHECK_NS);
    respond(bench, LF_PORT_MAIN, COOKIE);
    respond(bench, LF_PORT_SECOND, COOKIE + 1);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_HANDSHAKE);
    assert_sent_nothing(bench);

    respond(bench, LF_PORT_SECOND, COOKIE);
    respond(bench, LF_PORT_SECOND, COOKIE);
    const lf_packet_t first = expect(bench, LF_PORT_SECOND, LF_PACKET_KEYED | LF_PACKET_TIME_SYNC);
    assert_int_equal(first.sequence, 2);
    assert_near(first.time_sync, GAME_TIME + 0.05, 1e-6);
    assert_sent_nothing(bench);
}

static void repeated_login_request_ends_the_handshake_without_a_word(void **state)
{
    bench_t *bench = *state;
    deliver(bench, LF_PORT_MAIN,
            &(lf_packet_t){.flags = LF_PACKET_LOGIN_REQUEST,
                           .login_request = {(const uint8_t *)"body", 4}});
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSED);
    assert_sent_nothing(bench);
}

static void refusal_comes_from_the_main_port_and_the_end_lingers(void **state)
{
    bench_t *bench = *state;
    send_text(bench, 9, "boot");
    lf_server_end_close(bench->end, "wrong password", bench->now_ns);
    assert_int_equal(expect(bench, LF_PORT_MAIN, MESSAGES).sequence, 2);
    pass_time(bench, 2 * LF_SECOND - 1);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSING);
    pass_time(bench, 1);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSED);
    assert_string_equal(lf_server_end_reason(bench->end), "wrong password");
}

static void acks_come_from_the_main_port_until_the_handshake_ends(void **state)
{
    bench_t *bench = *state;
    pass_time(bench, 2 * LF_SECOND);
    const lf_packet_t ack = expect(bench, LF_PORT_MAIN, LF_PACKET_ACK);
    assert_int_equal(ack.sequence, 0);
    assert_int_equal(ack.ack, 1);
    assert_sent_nothing(bench);
}

static void each_disconnect_starts_the_lingering_again(void **state)
{
    bench_t *bench = *state;
    for (int i = 0; i < 2; i++) {
        deliver(bench, LF_PORT_MAIN, &(lf_packet_t){.flags = LF_PACKET_DISCONNECT});
        pass_time(bench, 2 * LF_SECOND - 1);
        assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSING);
    }
    pass_time(bench, 1);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSED);
}

static void silence_is_borne_for_15_seconds_at_first(void **state)
{
    bench_t *bench = *state;
    pass_time(bench, 14 * LF_SECOND);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CONNECTED);
    pass_time(bench, LF_SECOND);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSING);
    pass_time(bench, 2 * LF_SECOND);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSED);
}

static void ack_buys_60_seconds_and_a_nak_none(void **state)
{
    bench_t *bench = *state;
    deliver(bench, LF_PORT_MAIN, &(lf_packet_t){.flags = LF_PACKET_ACK, .ack = 2});
    pass_time(bench, 59 * LF_SECOND);
    deliver(bench, LF_PORT_MAIN, &(lf_packet_t){.flags = LF_PACKET_NAK, .nak = {1, {2}}});
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CONNECTED);
    pass_time(bench, LF_SECOND);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSING);
    pass_time(bench, 2 * LF_SECOND);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSED);
}

static void unasked_it_sends_only_acks_and_the_time(void **state)
{
    bench_t *bench = *state;
    deliver_message(bench, 2);
    pass_time(bench, 20 * LF_SECOND);
    for (int i = 0; i < 10; i++) {
        const lf_packet_t ack = expect(bench, LF_PORT_SECOND, LF_PACKET_ACK);
        assert_int_equal(ack.ack, 2);
        assert_int_equal(ack.sequence, 2);
    }
    expect(bench, LF_PORT_SECOND, LF_PACKET_KEYED | LF_PACKET_TIME_SYNC);
    assert_sent_nothing(bench);
}

static void nak_needs_a_packet_two_past_the_gap_and_a_second_since_the_last(void **state)
{
    bench_t *bench = *state;
    deliver_message(bench, 3);
    pass_time(bench, LF_SECOND);
    assert_sent_nothing(bench);

    deliver_message(bench, 5);
    const lf_packet_t packet = expect(bench, LF_PORT_SECOND, LF_PACKET_NAK);
    assert_int_equal(packet.nak.count, 2);
    assert_memory_equal(packet.nak.items, ((uint32_t[]){2, 4}), 2 * sizeof(uint32_t));
    deliver_message(bench, 6);
    assert_sent_nothing(bench);

    assert_int_equal(count_messages(bench), 0);
    deliver_message(bench, 4);
    deliver_message(bench, 2);
    deliver_message(bench, 2);
    assert_int_equal(count_messages(bench), 5);
}

static void gap_wider_than_the_key_window_ends_the_connection(void **state)
{
    bench_t *bench = *state;
    for (uint32_t sequence = 3; sequence < 300; sequence++)
        deliver_message(bench, sequence);
    pass_time(bench, LF_SECOND);
    deliver_message(bench, 300);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CLOSING);
}

static void ack_ahead_of_a_gap_takes_the_place_of_the_real_packet(void **state)
{
    bench_t *bench = *state;
    deliver(bench, LF_PORT_MAIN, &(lf_packet_t){.sequence = 3, .flags = LF_PACKET_ACK, .ack = 2});
    deliver_message(bench, 3);
    deliver_message(bench, 2);
    deliver_message(bench, 3);
    assert_int_equal(count_messages(bench), 1);
}

static void forgotten_packet_is_rejected_under_a_sequence_but_no_key(void **state)
{
    bench_t *bench = *state;
    send_text(bench, 9, "first");
    lf_server_end_flush(bench->end, bench->now_ns);
    const uint32_t key = expect(bench, LF_PORT_SECOND, MESSAGES).key;

    deliver(bench, LF_PORT_MAIN, &(lf_packet_t){.flags = LF_PACKET_ACK, .ack = 3});
    deliver(bench, LF_PORT_MAIN, &(lf_packet_t){.flags = LF_PACKET_NAK, .nak = {2, {2, 3}}});
    assert_int_equal(expect(bench, LF_PORT_SECOND, MESSAGES | LF_PACKET_RETRANSMISSION).key, key);
    const lf_packet_t rejection = expect(bench, LF_PORT_SECOND, LF_PACKET_REJECT);
    assert_int_equal(rejection.sequence, 4);
    assert_int_equal(rejection.reject.items[0], 2);

    send_text(bench, 9, "second");
    lf_server_end_flush(bench->end, bench->now_ns);
    const lf_packet_t next = expect(bench, LF_PORT_SECOND, MESSAGES);
    lf_isaac_t keys;
    lf_isaac_seed(&keys, SERVER_SEED);
    lf_isaac_next(&keys);
    assert_int_equal(lf_isaac_next(&keys), key);
    assert_int_equal(lf_isaac_next(&keys), next.key);
    assert_int_equal(next.sequence, 5);
}

static void keyed_nak_and_another_clients_id_are_ignored(void **state)
{
    bench_t *bench = *state;
    deliver(
        bench, LF_PORT_MAIN,
        &(lf_packet_t){.sequence = 2, .flags = LF_PACKET_NAK | LF_PACKET_KEYED, .nak = {1, {2}}});
    deliver(bench, LF_PORT_MAIN,
            &(lf_packet_t){.flags = LF_PACKET_DISCONNECT, .id = CLIENT_ID + 1});
    assert_sent_nothing(bench);
    assert_int_equal(lf_server_end_state(bench->end), LF_SERVER_CONNECTED);
}

static void lower_queue_is_numbered_and_sent_first(void **state)
{
    bench_t *bench = *state;
    send_text(bench, 10, "object");
    send_text(bench, 9, "event");
    lf_server_end_flush(bench->end, bench->now_ns);
    for (uint32_t i = 0; i < 2; i++) {
        const lf_packet_t packet = expect(bench, LF_PORT_SECOND, MESSAGES);
        assert_int_equal(packet.fragment_count, 1);
        assert_int_equal(packet.fragments[0].sequence, i);
        assert_int_equal(packet.fragments[0].queue, 9 + i);
    }
}

static void small_message_overtakes_a_large_one_except_among_events(void **state)
{
    bench_t *bench = *state;
    static const uint8_t bytes[300];
    for (uint16_t queue = 9; queue <= 10; queue++) {
        lf_server_end_send(bench->end, queue, bytes, sizeof bytes);
        lf_server_end_send(bench->end, queue, bytes, sizeof bytes);
        lf_server_end_send(bench->end, queue, bytes, 4);
        lf_server_end_flush(bench->end, bench->now_ns);
        assert_int_equal(expect(bench, LF_PORT_SECOND, MESSAGES).fragment_count,
                         queue == 9 ? 1 : 2);
        assert_int_equal(expect(bench, LF_PORT_SECOND, MESSAGES).fragment_count,
                         queue == 9 ? 2 : 1);
    }
}

static void echo(bench_t *bench, uint32_t sequence, float client_time)
{
    deliver(bench, LF_PORT_MAIN,
            &(lf_packet_t){.sequence = sequence,
                           .flags = LF_PACKET_KEYED | LF_PACKET_ECHO_REQUEST,
                           .echo_request = client_time});
}

static void tenth_growing_drift_in_a_row_is_speeding(void **state)
{
    bench_t *bench = *state;
    lf_server_end_watch_speed(bench->end, true);
    uint32_t sequence = LF_FIRST_PACKET;
    for (int i = 0; i <= 9; i++)
        echo(bench, sequence++, 3.0f * (float)i);
    echo(bench, sequence++, 27); // no further than the last, which clears the nine strikes
    for (int i = 10; i < 20; i++) {
        assert_false(lf_server_end_is_speeding(bench->end));
        echo(bench, sequence++, 3.0f * (float)i);
    }
    assert_true(lf_server_end_is_speeding(bench->end));
}

#define opened(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)
#define connected(test) cmocka_unit_test_setup_teardown(test, connect_bench, close_bench)

int main(void)
{
    const struct CMUnitTest tests[] = {
        opened(only_a_timely_response_with_the_cookie_on_the_second_port_connects),
        opened(repeated_login_request_ends_the_handshake_without_a_word),
        opened(refusal_comes_from_the_main_port_and_the_end_lingers),
        opened(acks_come_from_the_main_port_until_the_handshake_ends),
        connected(each_disconnect_starts_the_lingering_again),
        connected(silence_is_borne_for_15_seconds_at_first),
        connected(ack_buys_60_seconds_and_a_nak_none),
        connected(unasked_it_sends_only_acks_and_the_time),
        connected(nak_needs_a_packet_two_past_the_gap_and_a_second_since_the_last),
        connected(gap_wider_than_the_key_window_ends_the_connection),
        connected(ack_ahead_of_a_gap_takes_the_place_of_the_real_packet),
        connected(forgotten_packet_is_rejected_under_a_sequence_but_no_key),
        connected(keyed_nak_and_another_clients_id_are_ignored),
        connected(lower_queue_is_numbered_and_sent_first),
        connected(small_message_overtakes_a_large_one_except_among_events),
        connected(tenth_growing_drift_in_a_row_is_speeding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
