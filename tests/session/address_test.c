// Finding the server: its name, its several addresses, and the one that it answers from.
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>

#include "stage.h"

#define LOST LF__DISCONNECTED__CAUSE__LOST
#define HOST(number) (LF_UDP_LOOPBACK - 1 + (number)) // 127.0.0.number

// The name server. Each answer takes a permit.
static struct {
    lf_udp_addresses_t answer; // none: the name is unknown
    sem_t permits;
    atomic_int questions;
    lf_resolver_t *resolver;
} names;

static lf_status_t look_up(const char *text, LF_UNUSED uint16_t default_port,
                           lf_udp_addresses_t *addresses, lf_error_t *error)
{
    names.questions++;
    sem_wait(&names.permits);
    if (!names.answer.count)
        return lf_fail(error, LF_NOT_FOUND, "cannot find the host '%s'", text);
    *addresses = names.answer;
    return LF_OK;
}

static void answer_with(uint32_t first_host, uint32_t count)
{
    names.answer.count = count;
    for (uint32_t i = 0; i < count; i++)
        names.answer.items[i] = (lf_udp_address_t){HOST(first_host + i), SERVER_PORT};
    sem_post(&names.permits);
}

static void log_in_by_name(stage_t *stage, uint32_t address_count)
{
    names.questions = 0;
    sem_init(&names.permits, 0, 0);
    answer_with(1, address_count);
    lf_error_t error;
    assert_ok(
        lf_resolver_open("game", SERVER_PORT, look_up, !address_count, &names.resolver, &error),
        &error);
    stage_log_in(stage, (lf_session_config_t){.resolver = names.resolver, .account = "bot%d"});
}

static int teardown(void **state)
{
    stage_free(*state);
    lf_resolver_close(names.resolver);
    sem_destroy(&names.permits);
    return 0;
}

static void log_in(stage_t *stage, uint32_t client)
{
    lf_send_log_in(stage->placement, lf_actor_address(stage->session), client, &(Lf__LogIn){0});
}

// A look-up takes real time, during which the simulation's stands still.
static void await_look_up(stage_t *stage)
{
    lf_udp_addresses_t addresses;
    while (!lf_resolver_poll(names.resolver, lf_system_now(stage->system), &addresses))
        sched_yield();
    stage_run(stage, 0.1);
}

static void server_may_answer_from_another_address(void **state)
{
    stage_t *stage = *state;
    server_bind(&stage->server, LF_UDP_ANY_IP);
    stage_log_in(stage, (lf_session_config_t){.server = {HOST(9), SERVER_PORT}});
    stage_run(stage, 0);
    server_bind(&stage->server, LF_UDP_LOOPBACK); // From here on only that one will do.
    stage_run(stage, 100);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 0);
}

static void its_refusal_of_our_version_may_come_from_another_too(void **state)
{
    stage_t *stage = *state;
    server_bind(&stage->server, LF_UDP_ANY_IP);
    stage->server.script.version = "1900";
    stage_log_in(stage, (lf_session_config_t){.server = {HOST(9), SERVER_PORT}});
    stage_run(stage, 0);
    assert_ended(stage, LF__DISCONNECTED__CAUSE__REFUSED, "too old");
}

static void send_as_stranger(stage_t *stage, const lf_packet_t *packet)
{
    lf_datagram_t datagram;
    lf_packet_write(packet, 0, &datagram);
    lf_udp_t *socket = NULL;
    lf_error_t error;
    assert_ok(
        lf_udp_open(stage->server.actor, &(lf_udp_options_t){.local.ip = HOST(7)}, &socket, &error),
        &error);
    lf_udp_send(socket, server_guest(&stage->server)->address, datagram.bytes, datagram.size, NULL);
    lf_udp_close(socket);
}

static void stranger_cannot_answer_once_the_server_has(void **state)
{
    stage_t *stage = *state;
    stage->server.script.password_check_ns = LF_SECOND;
    stage_log_in(stage, (lf_session_config_t){0});
    for (int i = 0; i < 2; i++) { // during the handshake, and after it
        stage_run(stage, 0.7);
        send_as_stranger(stage, &(lf_packet_t){.flags = LF_PACKET_CONNECT_REQUEST});
        send_as_stranger(stage, &(lf_packet_t){.flags = LF_PACKET_NET_ERROR});
    }
    stage_run(stage, 100);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 0);
    assert_int_equal(stage->server.guests.count, 1);
}

static void every_address_is_tried_and_the_next_login_starts_with_the_right_one(void **state)
{
    stage_t *stage = *state;
    server_bind(&stage->server, HOST(LF_UDP_MAX_ADDRESSES));
    log_in_by_name(stage, LF_UDP_MAX_ADDRESSES);
    stage_run(stage, 3.5 * (LF_UDP_MAX_ADDRESSES - 1) + 0.5);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);

    log_in(stage, 2);
    answer_with(1, LF_UDP_MAX_ADDRESSES);
    await_look_up(stage);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 2);
}

static void silence_at_every_address_is_said(void **state)
{
    stage_t *stage = *state;
    server_bind(&stage->server, HOST(9));
    log_in_by_name(stage, 2);
    stage_run(stage, 15);
    assert_ended(stage, LOST, "127.0.0.1:9000, and at its other addresses, does not answer");
}

static void crowd_shares_one_slow_look_up_that_holds_up_nobody_else(void **state)
{
    stage_t *stage = *state;
    log_in_by_name(stage, 1);
    stage_run(stage, 5);
    for (uint32_t client = 2; client <= 50; client++) {
        log_in(stage, client);
        stage_run(stage, 2);
    }
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
    assert_int_equal(stage_count(stage, LF_TYPE_disconnected), 0);
    lf_send_log_off(stage->placement, lf_actor_address(stage->session), 50, &(Lf__LogOff){0});
    stage_run(stage, 0);
    assert_ended(stage, LF__DISCONNECTED__CAUSE__LOGGED_OFF, "");

    server_bind(&stage->server, HOST(9));
    answer_with(9, 1);
    await_look_up(stage);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 49);
    assert_int_equal(names.questions, 2);
}

static void last_known_address_serves_while_the_name_server_fails(void **state)
{
    stage_t *stage = *state;
    log_in_by_name(stage, 1);
    stage_run(stage, 5);
    log_in(stage, 2);
    answer_with(0, 0);
    await_look_up(stage);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 2);
}

static void name_that_is_not_known_yet_is_worth_a_later_try(void **state)
{
    stage_t *stage = *state;
    log_in_by_name(stage, 0);
    stage_run(stage, 5);
    assert_ended(stage, LOST, "the server's name is not known yet");
    log_in(stage, 1);
    answer_with(1, 1);
    await_look_up(stage);
    assert_int_equal(stage_count(stage, LF_TYPE_entering), 1);
}

#define named(test) cmocka_unit_test_setup_teardown(test, stage_setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged(server_may_answer_from_another_address),
        staged(its_refusal_of_our_version_may_come_from_another_too),
        staged(stranger_cannot_answer_once_the_server_has),
        named(every_address_is_tried_and_the_next_login_starts_with_the_right_one),
        named(name_that_is_not_known_yet_is_worth_a_later_try),
        named(silence_at_every_address_is_said),
        named(crowd_shares_one_slow_look_up_that_holds_up_nobody_else),
        named(last_known_address_serves_while_the_name_server_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
