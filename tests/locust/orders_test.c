// A worker of a stand-in master, for the orders and moments that a real one is slow to give.
#include <czmq.h>

#include "host-headless/locust/master_link.h"
#include "host-headless/locust/worker.h"
#include "master.h"
#include "support/test.h"
#include "watch.h"

typedef struct stage {
    zsock_t *master;
    zframe_t *name; // of the worker's link
    lf_process_t worker;
} stage_t;

// Skips to a message whose bytes hold these.
static void await_news(stage_t *stage, const char *part)
{
    for (bool found = false; !found;) {
        zframe_t *news;
        zframe_destroy(&stage->name);
        assert_int_equal(zsock_recv(stage->master, "ff", &stage->name, &news), 0);
        found = memmem(zframe_data(news), zframe_size(news), part, strlen(part));
        zframe_destroy(&news);
    }
}

#define ORDER(stage, bytes)                                                                        \
    zsock_send((stage)->master, "fb", (stage)->name, bytes, sizeof(bytes) - 1)
#define ACK(index) "\x93\243ack\x81\xA5index" index "\xA1w"
#define SPAWN(users) "\x93\xA5spawn\x81\xB2user_classes_count\x81\xA6Player" users "\xA1w"
#define PLAYERS(users) "\xA6Player" users

static int set_up(void **state)
{
    stage_t *stage = *state = lf_alloc(sizeof *stage);
    stage->master = zsock_new(ZMQ_ROUTER);
    char *address = lf_format("127.0.0.1:%d", zsock_bind(stage->master, "tcp://127.0.0.1:*"));
    stage->worker = lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--json", "--locust", address,
                                             "--clients", "4", "--shards", "2"));
    free(address);
    await_news(stage, "client_ready");
    ORDER(stage, ACK("\x02"));
    ORDER(stage, SPAWN("\x03"));
    assert_int_equal(lf_await_clients(&stage->worker, "entered", 3), 2 * LF_LOCUST_BLOCK + 1);
    return 0;
}

static int tear_down(void **state)
{
    stage_t *stage = *state;
    lf_process_free(&stage->worker);
    zframe_destroy(&stage->name);
    zsock_destroy(&stage->master);
    free(stage);
    return 0;
}

static void the_crowd_shrinks_stops_and_grows_as_told(void **state)
{
    stage_t *stage = *state;
    ORDER(stage, SPAWN("\x01"));
    assert_int_equal(lf_await_clients(&stage->worker, "logged_off", 2), 2 * LF_LOCUST_BLOCK + 2);

    ORDER(stage, "\x93\xA4stop\xC0\xA1w");
    await_news(stage, "client_stopped");
    await_news(stage, "client_ready");
    assert_int_equal(lf_await_clients(&stage->worker, "logged_off", 1), 2 * LF_LOCUST_BLOCK + 1);

    ORDER(stage, ACK("\x02"));
    ORDER(stage, SPAWN("\x64"));
    await_news(stage, PLAYERS("\x04"));
    ORDER(stage, "\x93\xA4quit\xC0\xA1w");
    lf_end_with(&stage->worker, 0);
    assert_exit_code(&stage->worker, 0);
    assert_contains(stage->worker.err, "more than this worker's 4 clients");
}

static void a_client_that_is_wanted_again_while_it_leaves_comes_back(void **state)
{
    stage_t *stage = *state;
    ORDER(stage, SPAWN("\x02"));
    ORDER(stage, SPAWN("\x03"));
    assert_int_equal(lf_await_clients(&stage->worker, "logged_off", 1), 2 * LF_LOCUST_BLOCK + 3);
    assert_int_equal(lf_await_clients(&stage->worker, "entered", 1), 2 * LF_LOCUST_BLOCK + 3);

    lf_end_with(&stage->worker, SIGINT);
    assert_exit_code(&stage->worker, 0);
    await_news(stage, "\xA4quit");
}

static void a_new_link_has_a_new_name_and_new_numbers(void **state)
{
    stage_t *stage = *state;
    zframe_t *old_name = zframe_dup(stage->name);
    ORDER(stage, "\x93\xA9reconnect\xC0\xA1w");
    await_news(stage, "client_ready");
    assert_false(zframe_eq(stage->name, old_name));
    zframe_destroy(&old_name);

    ORDER(stage, ACK("\x03"));
    ORDER(stage, SPAWN("\x01"));
    assert_int_equal(lf_await_clients(&stage->worker, "logged_off", 3), 2 * LF_LOCUST_BLOCK + 1);
    assert_int_equal(lf_await_clients(&stage->worker, "entered", 1), 3 * LF_LOCUST_BLOCK + 1);
    lf_end_with(&stage->worker, SIGINT);
    assert_exit_code(&stage->worker, 0);
}

static void a_message_that_cannot_be_read_logs_the_clients_off_and_fails(void **state)
{
    stage_t *stage = *state;
    ORDER(stage, "\xDD\xFF\xFF\xFF\xFF");
    lf_await_clients(&stage->worker, "logged_off", 3);
    lf_end_with(&stage->worker, 0);
    assert_exit_code(&stage->worker, 1);
    assert_contains(stage->worker.err, "from the Locust master: it is cut short");
}

static void a_message_that_is_too_large_breaks_the_link(void **state)
{
    stage_t *stage = *state;
    static const uint8_t large[LF_MASTER_MESSAGE_MAX_BYTES + 1];
    zsock_send(stage->master, "fb", stage->name, large, sizeof large);
    lf_await_clients(&stage->worker, "logged_off", 3);
    await_news(stage, "client_ready");
    lf_end_with(&stage->worker, SIGINT);
    assert_exit_code(&stage->worker, 0);
}

static void a_message_in_parts_fails(void **state)
{
    stage_t *stage = *state;
    static const char stop[] = "\x93\xA4stop\xC0\xA1w";
    zsock_send(stage->master, "fss", stage->name, stop, stop);
    lf_end_with(&stage->worker, 0);
    assert_exit_code(&stage->worker, 1);
    assert_contains(stage->worker.err, "it has more than one part");
}

// ZeroMQ sends only whole messages, so this master speaks its wire format by hand.
static void a_message_that_never_ends_breaks_the_link(LF_UNUSED void **state)
{
    static const char greeting[64] = "\xFF\0\0\0\0\0\0\0\0\x7F\3\1NULL";
    static const char ready[] = "\4\x1C\5READY\13Socket-Type\0\0\0\6ROUTER";
    static const uint8_t part_with_more[2 + UINT8_MAX] = {1, UINT8_MAX};
    const lf_port_t port = lf_reserve_port();
    assert_int_equal(listen(port.holder, 1), 0);
    lf_process_t worker = lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--locust", port.address));
    const int link = accept(port.holder, NULL, NULL);
    send(link, greeting, sizeof greeting, 0);
    char heard[sizeof greeting + 1]; // and the first byte of its own READY
    assert_int_equal(recv(link, heard, sizeof heard, MSG_WAITALL), sizeof heard);
    send(link, ready, sizeof ready - 1, 0);

    size_t sent = 0;
    while (send(link, part_with_more, sizeof part_with_more, MSG_NOSIGNAL) > 0)
        sent += sizeof part_with_more;
    assert_true(sent >= LF_MASTER_LINK_MAX_UNFINISHED_BYTES);
    close(link);
    close(port.holder);
    lf_finish(&worker, SIGINT, 0);
}

static void accounts_that_would_be_shared_are_refused(LF_UNUSED void **state)
{
    const lf_port_t port = lf_reserve_port();
    lf_process_t worker =
        lf_process_run(LF_ARGS(LF_HEADLESS, "run", "--locust", port.address, "--account", "same"));
    close(port.holder);
    assert_exit_code(&worker, 2);
    assert_contains(worker.err, "--account needs %d");
    lf_process_free(&worker);
}

#define staged_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    alarm(LF_WATCH_ALARM_SECONDS);
    zsys_handler_set(NULL);
    const struct CMUnitTest tests[] = {
        staged_test(the_crowd_shrinks_stops_and_grows_as_told),
        staged_test(a_client_that_is_wanted_again_while_it_leaves_comes_back),
        staged_test(a_new_link_has_a_new_name_and_new_numbers),
        staged_test(a_message_that_cannot_be_read_logs_the_clients_off_and_fails),
        staged_test(a_message_that_is_too_large_breaks_the_link),
        staged_test(a_message_in_parts_fails),
        cmocka_unit_test(a_message_that_never_ends_breaks_the_link),
        cmocka_unit_test(accounts_that_would_be_shared_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
