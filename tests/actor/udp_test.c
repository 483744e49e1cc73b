#include "probes.h"

enum {
    CLIENTS = 500,
};

static const lf_actor_options_t plain = {0};

typedef void receive_t(void *context, const lf_udp_datagram_t *datagram);

static lf_udp_t *open_socket(lf_actor_t *actor, receive_t *receive, void *context, uint32_t client)
{
    const lf_udp_options_t options = {
        .local = {LF_UDP_LOOPBACK, 0}, .receive = receive, .context = context, .client = client};
    lf_udp_t *udp = NULL;
    lf_error_t error;
    assert_ok(lf_udp_open(actor, &options, &udp, &error), &error);
    return udp;
}

static void send_number(lf_udp_t *from, lf_udp_address_t to, uint32_t number)
{
    const lf_status_t status = lf_udp_send(from, to, &number, sizeof number, NULL);
    LF_ASSERT(status == LF_OK);
}

static void echo(void *context LF_UNUSED, const lf_udp_datagram_t *datagram)
{
    lf_udp_send(datagram->socket, datagram->from, datagram->bytes, datagram->size, NULL);
}

// Its sockets take turns, each asking the server once and then closing.
typedef struct crowd {
    lf_actor_t *actor;
    lf_udp_address_t server;
    lf_udp_t *sockets[CLIENTS];
    size_t right_answers;
} crowd_t;

static void on_answer(void *context, const lf_udp_datagram_t *datagram)
{
    crowd_t *crowd = context;
    const uint32_t client = datagram->client;
    crowd->right_answers +=
        datagram->socket == crowd->sockets[client] && datagram->from.ip == crowd->server.ip &&
        datagram->from.port == crowd->server.port && datagram->size == sizeof client &&
        memcmp(datagram->bytes, &client, sizeof client) == 0;
    lf_udp_close(datagram->socket);
    if (client + 1 < CLIENTS)
        send_number(crowd->sockets[client + 1], crowd->server, client + 1);
    else
        lf_actor_end_run(crowd->actor);
}

static void each_of_many_sockets_gets_its_own_answer(void **state)
{
    lf_probes_t *rig = *state;
    const lf_probe_t *server = lf_probes_add(rig, plain, NULL, NULL);
    crowd_t crowd = {.actor = lf_probes_add(rig, plain, NULL, NULL)->actor,
                     .server = lf_udp_local(open_socket(server->actor, echo, NULL, 0))};
    for (uint32_t i = 0; i < CLIENTS; i++)
        crowd.sockets[i] = open_socket(crowd.actor, on_answer, &crowd, i);
    send_number(crowd.sockets[0], crowd.server, 0);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    lf_probes_stop(rig);
    assert_int_equal(crowd.right_answers, CLIENTS);
}

typedef struct pair {
    lf_actor_t *actor;
    lf_udp_t *sockets[2];
    size_t received;
} pair_t;

static void close_both(void *context, const lf_udp_datagram_t *datagram LF_UNUSED)
{
    pair_t *pair = context;
    pair->received++;
    for (size_t i = 0; i < LF_COUNT(pair->sockets); i++) {
        lf_udp_close(pair->sockets[i]);
        pair->sockets[i] = open_socket(pair->actor, close_both, pair, 0);
    }
    lf_actor_end_run(pair->actor);
}

static void what_waits_for_a_closed_socket_reaches_nobody(void **state)
{
    lf_probes_t *rig = *state;
    const lf_actor_options_t hosted = {.worker = LF_WORKER_HOST};
    pair_t pair = {.actor = lf_probes_add(rig, hosted, NULL, NULL)->actor};
    for (size_t i = 0; i < LF_COUNT(pair.sockets); i++)
        pair.sockets[i] = open_socket(pair.actor, close_both, &pair, 0);
    for (uint32_t i = 0; i < 6; i++)
        send_number(pair.sockets[0], lf_udp_local(pair.sockets[i % 2]), i);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_int_equal(lf_system_run(rig->system, 0), LF_RUN_ELAPSED);
    assert_int_equal(pair.received, 1);
}

static void a_taken_port_and_a_long_datagram_are_errors(void **state)
{
    lf_probes_t *rig = *state;
    lf_actor_t *actor = lf_probes_add(rig, plain, NULL, NULL)->actor;
    lf_udp_t *first = open_socket(actor, echo, NULL, 0), *second;
    const lf_udp_options_t same = {.local = lf_udp_local(first), .receive = echo};
    lf_error_t error;
    assert_int_equal(lf_udp_open(actor, &same, &second, &error), LF_SYSTEM);
    assert_contains(error.text, lf_udp_address_text(same.local).text);
    assert_contains(error.text, "already in use");

    static const uint8_t bytes[LF_UDP_MAX_BYTES + 1];
    assert_int_equal(lf_udp_send(first, same.local, bytes, sizeof bytes, &error), LF_TOO_LARGE);
    lf_udp_close(first);
    assert_ok(lf_udp_open(actor, &same, &second, &error), &error);
}

typedef struct reader {
    lf_actor_t *actor;
    bool has_read;
} reader_t;

static void on_datagram(void *context, const lf_udp_datagram_t *datagram LF_UNUSED)
{
    reader_t *reader = context;
    reader->has_read = true;
    lf_actor_end_run(reader->actor);
}

static void on_keep_alive(void *reader, uint32_t client LF_UNUSED)
{
    lf_actor_end_run(((reader_t *)reader)->actor);
}

// Stalls an actor under more than a backlog, and sends a datagram to a reader in shard 0.
static lf_actor_t *overload(lf_probes_t *rig, lf_actor_options_t stalled_options, reader_t *reader)
{
    *reader = (reader_t){.actor = lf_probes_add(rig, plain, NULL, NULL)->actor};
    lf_udp_t *udp = open_socket(reader->actor, on_datagram, reader, 0);
    send_number(udp, lf_udp_local(udp), 0);

    const lf_probe_t *stalled = lf_probes_add(rig, stalled_options, NULL, NULL);
    lf_actor_pause(stalled->actor);
    const ProtobufCBinaryData blob = {LF_SHARD_BACKLOG_BYTES, lf_alloc(LF_SHARD_BACKLOG_BYTES)};
    test_send_loose(rig->host, stalled->address, 0, &(Test__Loose){.has_blob = true, .blob = blob});
    free(blob.data);
    return stalled->actor;
}

static void a_backlog_stops_reading_but_not_timers(void **state)
{
    lf_probes_t *rig = *state;
    reader_t reader;
    lf_actor_t *stalled = overload(rig, plain, &reader);
    lf_timer_t keep_alive = lf_timer(reader.actor, on_keep_alive, &reader, 0);
    lf_timer_after(&keep_alive, 10 * LF_MILLISECOND);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_false(reader.has_read);

    lf_actor_resume(stalled);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_true(reader.has_read);
}

static void check_reading_goes_on(lf_probes_t *rig, lf_actor_options_t stalled_options)
{
    reader_t reader;
    overload(rig, stalled_options, &reader);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_true(reader.has_read);
}

static void another_shards_backlog_slows_nothing(void **state)
{
    check_reading_goes_on(*state, (lf_actor_options_t){.shard = 1});
}

static void an_observers_backlog_slows_nothing(void **state)
{
    check_reading_goes_on(*state, (lf_actor_options_t){.observer = true});
}

static void count(void *context, const lf_udp_datagram_t *datagram LF_UNUSED)
{
    ++*(size_t *)context;
}

static void faults_lose_and_delay_datagrams_in_both_directions(void **state)
{
    lf_probes_t *rig = *state;
    lf_actor_t *actor = lf_probes_add(rig, plain, NULL, NULL)->actor;
    size_t answers = 0;
    lf_udp_t *server = open_socket(actor, echo, NULL, 0);
    lf_udp_t *client = open_socket(actor, count, &answers, 0);
    lf_udp_set_faults(client, (lf_udp_faults_t){.loss = 0.5, .latency_ns = LF_SECOND});
    for (uint32_t i = 0; i < 1000; i++)
        send_number(client, lf_udp_local(server), i);
    lf_probes_start(rig);
    lf_system_run(rig->system, 2 * LF_SECOND - 1);
    assert_int_equal(answers, 0);
    lf_system_run(rig->system, 1);
    assert_in_range(answers, 200, 300);
}

static void a_rate_limit_queues_so_much_and_an_outage_may_spare_one_way(void **state)
{
    lf_probes_t *rig = *state;
    lf_actor_t *actor = lf_probes_add(rig, plain, NULL, NULL)->actor;
    size_t heard = 0, answers = 0;
    lf_udp_t *server = open_socket(actor, count, &heard, 0);
    lf_udp_t *client = open_socket(actor, count, &answers, 0);
    const lf_udp_faults_t faults = {.bytes_a_second = 100 * (28 + sizeof(uint32_t)),
                                    .queue_ns = LF_SECOND,
                                    .outage = {.until_ns = LF_SECOND, .spares_outbound = true}};
    lf_udp_set_faults(client, faults);
    for (uint32_t i = 0; i < 1000; i++)
        send_number(client, lf_udp_local(server), i);
    send_number(server, lf_udp_local(client), 0);
    lf_probes_start(rig);
    lf_system_run(rig->system, LF_SECOND / 2);
    assert_int_equal(heard, 50);
    lf_system_run(rig->system, LF_SECOND);
    send_number(server, lf_udp_local(client), 0);
    lf_system_run(rig->system, LF_SECOND);
    assert_int_equal(heard, 101);
    assert_int_equal(answers, 1);
}

static void a_datagram_is_unread_until_its_owner_has_had_it(void **state)
{
    lf_probes_t *rig = *state;
    reader_t reader = {.actor = lf_probes_add(rig, plain, NULL, NULL)->actor};
    lf_udp_t *udp = open_socket(reader.actor, on_datagram, &reader, 0);
    assert_false(lf_udp_has_unread(udp));
    send_number(udp, lf_udp_local(udp), 0);
    assert_true(lf_udp_has_unread(udp));
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_false(lf_udp_has_unread(udp));
}

static void patience_counts_neither_a_backlog_nor_a_stall(void **state)
{
    lf_probes_t *rig = *state;
    reader_t reader;
    lf_actor_t *stalled = overload(rig, plain, &reader);
    lf_timer_t patience = lf_timer(reader.actor, on_keep_alive, &reader, 0);
    lf_timer_await(&patience, 30 * LF_SECOND);
    lf_probes_start(rig);
    assert_int_equal(lf_system_run(rig->system, 100 * LF_SECOND), LF_RUN_ELAPSED);
    lf_actor_resume(stalled);
    assert_int_equal(lf_system_run(rig->system, 0), LF_RUN_OVER); // The datagram is read.

    lf_actor_pause(reader.actor);
    lf_system_run(rig->system, 100 * LF_SECOND);
    lf_actor_resume(reader.actor);
    assert_int_equal(lf_system_run(rig->system, LF_NEVER), LF_RUN_OVER);
    assert_int_equal(lf_system_now(rig->system), 230 * LF_SECOND);
}

// Otherwise a slow link would lose every goodbye.
static void what_is_delayed_leaves_when_its_socket_closes(void **state)
{
    lf_probes_t *rig = *state;
    lf_actor_t *actor = lf_probes_add(rig, plain, NULL, NULL)->actor;
    size_t heard = 0;
    lf_udp_t *server = open_socket(actor, count, &heard, 0);
    lf_udp_t *client = open_socket(actor, NULL, NULL, 0);
    lf_udp_set_faults(client, (lf_udp_faults_t){.duplication = 1, .latency_ns = LF_SECOND});
    send_number(client, lf_udp_local(server), 1);
    lf_udp_close(client);
    lf_probes_start(rig);
    lf_system_run(rig->system, 0);
    assert_int_equal(heard, 2);
}

static void addresses_are_read_with_or_without_a_port(void **state LF_UNUSED)
{
    lf_udp_address_t address;
    lf_error_t error;
    assert_ok(lf_udp_resolve("127.0.0.1", 9000, &address, &error), &error);
    assert_string_equal(lf_udp_address_text(address).text, "127.0.0.1:9000");
    assert_ok(lf_udp_resolve("localhost:65535", 9000, &address, &error), &error);
    assert_string_equal(lf_udp_address_text(address).text, "127.0.0.1:65535");

    const char *wrong[] = {
        "", ":80", "localhost:", "localhost:0", "localhost:65536", "localhost:-1", "localhost:9x"};
    for (size_t i = 0; i < LF_COUNT(wrong); i++)
        assert_int_equal(lf_udp_resolve(wrong[i], 9000, &address, &error), LF_INVALID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_test_in_both_modes(each_of_many_sockets_gets_its_own_answer),
        lf_test_in_both_modes(what_waits_for_a_closed_socket_reaches_nobody),
        lf_test_in_both_modes(a_taken_port_and_a_long_datagram_are_errors),
        lf_test_in_both_modes(a_backlog_stops_reading_but_not_timers),
        lf_test_in_both_modes(another_shards_backlog_slows_nothing),
        lf_test_in_both_modes(an_observers_backlog_slows_nothing),
        lf_simulated_test(faults_lose_and_delay_datagrams_in_both_directions),
        lf_simulated_test(a_rate_limit_queues_so_much_and_an_outage_may_spare_one_way),
        lf_test_in_both_modes(a_datagram_is_unread_until_its_owner_has_had_it),
        lf_simulated_test(patience_counts_neither_a_backlog_nor_a_stall),
        lf_simulated_test(what_is_delayed_leaves_when_its_socket_closes),
        cmocka_unit_test(addresses_are_read_with_or_without_a_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
