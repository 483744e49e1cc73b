// The client's end against the server's, over a link in memory that misbehaves.
#include "base/random.h"
#include "support/test.h"
#include "wire/transport/client_end.h"
#include "wire/transport/server_end.h"

enum {
    QUEUE = 9,
    LARGEST_MESSAGE = 30000,
};

typedef struct faults {
    double loss, duplication, corruption;
    uint32_t jitter_ms;
} faults_t;

typedef struct flight {
    uint64_t due_ns;
    bool to_server;
    lf_server_port_t port;
    lf_datagram_t datagram;
} flight_t;

// The numbered messages of one direction.
typedef struct tally {
    uint32_t sent, received;
    size_t datagrams;
    bool cut; // all is lost
} tally_t;

typedef struct link {
    lf_client_end_t *client;
    lf_server_end_t *server;
    lf_random_t random;
    faults_t faults;
    uint64_t now_ns;
    LF_ARRAY(flight_t *) flights; // soonest first
    tally_t up, down;
    size_t keep_alives;
    uint64_t second_port_used_ns;
} link_t;

static void launch(link_t *link, flight_t flight)
{
    flight.due_ns = link->now_ns +
                    (10 + lf_random_below(&link->random, link->faults.jitter_ms)) * LF_MILLISECOND;
    if (lf_random_chance(&link->random, link->faults.corruption))
        flight.datagram.bytes[lf_random_below(&link->random, (uint32_t)flight.datagram.size)] ^= 4;

    size_t at = link->flights.count;
    LF_ARRAY_PUSH(&link->flights, NULL);
    for (; at > 0 && link->flights.items[at - 1]->due_ns > flight.due_ns; at--)
        link->flights.items[at] = link->flights.items[at - 1];
    link->flights.items[at] = lf_copy(&flight, sizeof flight);
}

static void carry(link_t *link, bool to_server, lf_server_port_t port, const uint8_t *bytes,
                  size_t size)
{
    assert_in_range(size, LF_PACKET_HEADER_BYTES, LF_PACKET_HEADER_BYTES + LF_PACKET_BODY_BYTES);
    tally_t *tally = to_server ? &link->up : &link->down;
    tally->datagrams++;
    if (tally->cut || lf_random_chance(&link->random, link->faults.loss))
        return;
    flight_t flight = {.to_server = to_server, .port = port, .datagram.size = size};
    memcpy(flight.datagram.bytes, bytes, size);
    launch(link, flight);
    if (lf_random_chance(&link->random, link->faults.duplication))
        launch(link, flight);
}

// ACE logs an error for anything else on its second port.
static void check_second_port(link_t *link, const uint8_t *bytes, size_t size)
{
    lf_packet_t packet;
    assert_true(lf_packet_read(bytes, size, &packet) && lf_packet_is_plausible(&packet));
    if (packet.flags != LF_PACKET_CONNECT_RESPONSE) {
        assert_int_equal(packet.flags, LF_PACKET_COMMAND);
        assert_int_equal(packet.id, 0);
        assert_int_equal(packet.sequence, 0);
        assert_int_equal(size, LF_PACKET_HEADER_BYTES + 8);
        link->keep_alives++;
    }
    // Some NATs forget a way in after 30 seconds.
    assert_true(link->now_ns - link->second_port_used_ns < 30 * LF_SECOND);
    link->second_port_used_ns = link->now_ns;
}

static void carry_up(void *link, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    if (port == LF_PORT_SECOND)
        check_second_port(link, bytes, size);
    carry(link, true, port, bytes, size);
}

static void carry_down(void *link, lf_server_port_t port, const uint8_t *bytes, size_t size)
{
    carry(link, false, port, bytes, size);
}

// Mostly small; now and then of many pieces, or of exactly two.
static size_t write_message(uint32_t number, uint8_t bytes[LARGEST_MESSAGE])
{
    lf_random_t random = {number};
    size_t size = 1 + lf_random_below(&random, number % 10 ? 200 : 2000);
    if (number % 100 == 51)
        size = 2 * LF_FRAGMENT_DATA_BYTES;
    if (number % 1000 == 52)
        size = LARGEST_MESSAGE;
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number + i % 251);
    return size;
}

static void check_message(tally_t *tally, const lf_payload_t *payload)
{
    static uint8_t want[LARGEST_MESSAGE];
    assert_int_equal(payload->size, write_message(tally->received++, want));
    assert_true(memcmp(payload->bytes, want, payload->size) == 0);
}

static void flush(link_t *link)
{
    lf_payload_t payload;
    while (lf_client_end_next(link->client, &payload))
        check_message(&link->down, &payload);
    lf_client_end_flush(link->client, link->now_ns);
    while (link->server && lf_server_end_next(link->server, &payload))
        check_message(&link->up, &payload);
    if (link->server)
        lf_server_end_flush(link->server, link->now_ns);
}

static void send_up(link_t *link)
{
    static uint8_t bytes[LARGEST_MESSAGE];
    lf_client_end_send(link->client, QUEUE, bytes, write_message(link->up.sent++, bytes));
    flush(link);
}

static void send_down(link_t *link, int count)
{
    static uint8_t bytes[LARGEST_MESSAGE];
    for (int i = 0; i < count; i++)
        lf_server_end_send(link->server, QUEUE, bytes, write_message(link->down.sent++, bytes));
    flush(link);
}

static void arrive(link_t *link, const flight_t *flight)
{
    const lf_datagram_t *datagram = &flight->datagram;
    const lf_server_options_t options = {
        .outlet = {carry_down, .context = link},
        .connect = {3e8, .cookie = 5, .client_id = 3, .server_seed = 8, .client_seed = 9},
        .password_check_ns = 100 * LF_MILLISECOND,
    };
    lf_packet_t packet;
    if (!flight->to_server)
        lf_client_end_receive(link->client, flight->port, datagram->bytes, datagram->size,
                              link->now_ns);
    else if (!link->server)
        link->server = lf_server_end_new(&options, link->now_ns);
    else if (lf_packet_read(datagram->bytes, datagram->size, &packet))
        lf_server_end_receive(link->server, flight->port, &packet, link->now_ns);
}

static uint64_t next_event_ns(const link_t *link)
{
    const uint64_t flight_ns = link->flights.count ? link->flights.items[0]->due_ns : LF_NEVER;
    const uint64_t server_ns = link->server ? lf_server_end_due_ns(link->server) : LF_NEVER;
    const uint64_t client_ns = lf_client_end_due_ns(link->client);
    return LF_MIN(flight_ns, LF_MIN(server_ns, client_ns));
}

static void run(link_t *link, uint64_t duration_ns)
{
    const uint64_t until_ns = link->now_ns + duration_ns;
    while ((link->now_ns = next_event_ns(link)) <= until_ns) {
        if (link->flights.count && link->flights.items[0]->due_ns == link->now_ns) {
            flight_t *flight = link->flights.items[0];
            LF_ARRAY_REMOVE(&link->flights, 0, 1);
            arrive(link, flight);
            free(flight);
        }
        flush(link);
    }
    link->now_ns = until_ns;
}

static int connect_link(void **state)
{
    link_t *link = *state = lf_alloc(sizeof *link);
    const lf_login_request_t request = {LF_PROTOCOL_VERSION, LF_AUTH_PASSWORD, .account = "a"};
    link->client = lf_client_end_new((lf_outlet_t){carry_up, .context = link}, &request, 0);
    run(link, LF_SECOND / 4);
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_CONNECTED);
    return 0;
}

static int close_link(void **state)
{
    link_t *link = *state;
    lf_client_end_free(link->client);
    lf_server_end_free(link->server);
    LF_ARRAY_EACH (flight_t *, flight, &link->flights)
        free(*flight);
    LF_ARRAY_FREE(&link->flights);
    free(link);
    return 0;
}

static void assert_all_arrived(const link_t *link)
{
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_CONNECTED);
    assert_int_equal(lf_server_end_state(link->server), LF_SERVER_CONNECTED);
    assert_int_equal(link->up.received, link->up.sent);
    assert_int_equal(link->down.received, link->down.sent);
    assert_true(lf_client_end_is_settled(link->client));
}

static void every_message_arrives_once_and_in_order_over_a_bad_link(LF_UNUSED void **state)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        print_message("seed %d\n", (int)seed);
        void *fixture;
        connect_link(&fixture);
        link_t *link = fixture;
        link->random.state = seed;
        link->faults = (faults_t){0.02 * (double)seed, 0.1, 0.03, .jitter_ms = 30 * (uint32_t)seed};
        for (int step = 0; step < 400; step++) {
            send_up(link);
            send_down(link, (int)lf_random_below(&link->random, 6));
            run(link, lf_random_below(&link->random, step % 50 ? 60 : 5000) * LF_MILLISECOND);
        }
        link->faults = (faults_t){0};
        run(link, 10 * LF_SECOND);
        assert_all_arrived(link);
        close_link(&fixture);
    }
}

static void lost_last_packets_are_recovered_both_ways(void **state)
{
    link_t *link = *state;
    link->up.cut = link->down.cut = true;
    send_up(link);
    send_down(link, 1);
    link->up.cut = link->down.cut = false;
    run(link, 4 * LF_SECOND);
    assert_all_arrived(link);
}

static void burst_lost_far_beyond_the_key_window_is_recovered(void **state)
{
    link_t *link = *state;
    link->down.cut = true;
    send_down(link, 12000);
    assert_true(link->down.datagrams > 5000);
    link->down.cut = false;
    send_down(link, 100);
    run(link, 4 * LF_SECOND);
    assert_all_arrived(link);
}

static void busy_client_neither_outruns_the_key_window_nor_waits_for_acks(void **state)
{
    link_t *link = *state;
    link->up.cut = true;
    send_up(link);
    link->up.cut = false;
    for (int i = 0; i < 2000; i++)
        send_up(link);
    run(link, LF_SECOND / 2);
    assert_int_equal(link->up.received, link->up.sent);
    run(link, 3 * LF_SECOND);
    assert_all_arrived(link);
}

static void parting_client_is_settled_in_one_round_trip(void **state)
{
    link_t *link = *state;
    send_up(link);
    run(link, LF_SECOND / 10);
    assert_false(lf_client_end_is_settled(link->client));
    lf_client_end_begin_log_off(link->client, link->now_ns);
    flush(link);
    run(link, 20 * LF_MILLISECOND);
    assert_all_arrived(link);
}

static void parting_outlasts_earlier_silence_and_the_loss_of_its_own_packets(void **state)
{
    link_t *link = *state;
    link->down.cut = true;
    run(link, (LF_CLIENT_LOG_OFF_TIMEOUT_SECONDS + 1) * LF_SECOND);
    link->up.cut = true;
    send_up(link);
    lf_client_end_begin_log_off(link->client, link->now_ns);
    flush(link);
    link->up.cut = link->down.cut = false;
    run(link, LF_SECOND * 6 / 10);
    assert_all_arrived(link);
}

static void idle_client_stays_connected_on_few_datagrams(void **state)
{
    link_t *link = *state;
    run(link, 600 * LF_SECOND);
    assert_all_arrived(link);
    assert_in_range(link->keep_alives, 20, 30);
    assert_in_range(link->up.datagrams - link->keep_alives, 100, 130);
}

static void silent_server_is_given_up(void **state)
{
    link_t *link = *state;
    link->down.cut = true;
    send_up(link);
    run(link, (LF_CLIENT_TIMEOUT_SECONDS - 1) * LF_SECOND);
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_CONNECTED);
    run(link, LF_SECOND);
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_SILENCE);
}

static void server_that_talks_but_does_not_hear_is_given_up(void **state)
{
    link_t *link = *state;
    run(link, 3 * LF_SECOND);
    link->up.cut = true;
    send_up(link);
    run(link, (LF_CLIENT_TIMEOUT_SECONDS + 2) * LF_SECOND);
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_STUCK);
}

static void backlog_has_a_limit(void **state)
{
    link_t *link = *state;
    for (int i = 0; i < 10000; i++)
        send_up(link);
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_BACKLOGGED);
}

static void give_client(link_t *link, const lf_packet_t *packet)
{
    lf_datagram_t datagram;
    lf_packet_write(packet, 0, &datagram);
    lf_client_end_receive(link->client, LF_PORT_SECOND, datagram.bytes, datagram.size,
                          link->now_ns);
}

static void rejection_is_fatal_only_for_a_packet_still_missing(void **state)
{
    link_t *link = *state;
    give_client(link, &(lf_packet_t){.sequence = 3, .flags = LF_PACKET_REJECT, .reject = {1, {2}}});
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_CONNECTED);
    give_client(link, &(lf_packet_t){.sequence = 5, .flags = LF_PACKET_REJECT, .reject = {1, {4}}});
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_REJECTED);
}

static void server_may_number_its_messages_from_anywhere(void **state)
{
    link_t *link = *state;
    const uint8_t data[4] = {0};
    lf_packet_t packet = {
        .sequence = 4,
        .flags = LF_PACKET_FRAGMENTS,
        .fragment_count = 1,
        .fragments = {{.sequence = 1002, .count = 1, .size = sizeof data, .data = data}},
    };
    give_client(link, &packet);
    packet.sequence = 3;
    packet.fragment_count = 2;
    packet.fragments[1] = packet.fragments[0];
    packet.fragments[0].sequence = 1001;
    packet.fragments[1].sequence = 1000;
    give_client(link, &packet);

    uint32_t next = 1000;
    for (lf_payload_t payload; lf_client_end_next(link->client, &payload);)
        assert_int_equal(payload.sequence, next++);
    assert_int_equal(next, 1003);
}

static void server_that_is_slow_to_find_the_account_is_waited_for(LF_UNUSED void **state)
{
    link_t link = {.up.cut = true};
    const lf_login_request_t request = {LF_PROTOCOL_VERSION, LF_AUTH_PASSWORD, .account = "a"};
    link.client = lf_client_end_new((lf_outlet_t){carry_up, .context = &link}, &request, 0);
    for (int i = 0; i < 7; i++) {
        run(&link, 2010 * LF_MILLISECOND);
        if (i != 3) // One is lost.
            give_client(&link, &(lf_packet_t){.sequence = UINT32_MAX, .flags = LF_PACKET_ACK});
    }
    assert_int_equal(lf_client_end_state(link.client), LF_CLIENT_REQUESTING);

    // These follow a ConnectRequest, which must have been lost.
    for (int i = 0; i < 5; i++) {
        run(&link, 2 * LF_SECOND);
        give_client(&link, &(lf_packet_t){.flags = LF_PACKET_ACK});
    }
    assert_int_equal(lf_client_end_state(link.client), LF_CLIENT_UNANSWERED);
    lf_client_end_free(link.client);
}

static void endless_fragments_end_the_connection(void **state)
{
    link_t *link = *state;
    static const uint8_t data[LF_FRAGMENT_DATA_BYTES];
    lf_packet_t packet = {
        .sequence = LF_FIRST_PACKET,
        .flags = LF_PACKET_FRAGMENTS,
        .fragment_count = 1,
        .fragments = {{.count = UINT16_MAX, .size = sizeof data, .data = data}},
    };
    while (packet.fragments[0].index < 20000) {
        packet.sequence++;
        give_client(link, &packet);
        packet.fragments[0].index++;
    }
    assert_int_equal(lf_client_end_state(link->client), LF_CLIENT_FLOODED);
}

#define linked(test) cmocka_unit_test_setup_teardown(test, connect_link, close_link)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_arrives_once_and_in_order_over_a_bad_link),
        linked(lost_last_packets_are_recovered_both_ways),
        linked(burst_lost_far_beyond_the_key_window_is_recovered),
        linked(busy_client_neither_outruns_the_key_window_nor_waits_for_acks),
        linked(parting_client_is_settled_in_one_round_trip),
        linked(parting_outlasts_earlier_silence_and_the_loss_of_its_own_packets),
        linked(idle_client_stays_connected_on_few_datagrams),
        linked(silent_server_is_given_up),
        linked(server_that_talks_but_does_not_hear_is_given_up),
        linked(backlog_has_a_limit),
        linked(rejection_is_fatal_only_for_a_packet_still_missing),
        linked(server_may_number_its_messages_from_anywhere),
        cmocka_unit_test(server_that_is_slow_to_find_the_account_is_waited_for),
        linked(endless_fragments_end_the_connection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
