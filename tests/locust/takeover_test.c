#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "host-headless/locust/worker.h"
#include "master.h"
#include "support/scratch.h"
#include "support/test.h"

static lf_process_t start_server(char address[static 24])
{
    lf_process_t server = lf_process_start(LF_ARGS(LF_HEADLESS, "serve", "--port", "0", "--solo"));
    char line[256];
    assert_non_null(fgets(line, sizeof line, server.output));
    const char *at = strstr(line, "127.0.0.1:");
    assert_non_null(at);
    snprintf(address, 24, "%.*s", (int)strspn(at, "0123456789.:"), at);
    return server;
}

static void a_worker_takes_over_from_one_that_is_killed(void **state)
{
    const char *script = lf_scratch_text(*state, "trip.lua",
                                         "bot.command('@teleloc 0xC95B0026 [100 130 13]')\n"
                                         "bot.wait(1000)");
    char address[24];
    lf_process_t server = start_server(address);
    const lf_port_t port = lf_reserve_port();
    lf_process_t master = LF_START_MASTER(port, "--headless", "--users", "6", "--expect-workers",
                                          "2", "--enable-rebalancing");
    lf_process_t workers[2];
    for (size_t i = 0; i < LF_COUNT(workers); i++)
        workers[i] =
            LF_START_WORKER(port, "--server", address, "--account", "load%d", "--script", script);
    const uint32_t first = lf_await_clients(&workers[0], "entered", 3);
    const uint32_t other_first = lf_await_clients(&workers[1], "entered", 3);
    assert_int_equal(LF_MIN(first, other_first), 1);
    assert_int_equal(LF_MAX(first, other_first), LF_LOCUST_BLOCK + 1);
    lf_await_log(&master, "^AC +login +6 +0\\(");

    lf_finish(&workers[1], SIGKILL, 128 + SIGKILL);
    assert_int_equal(lf_await_clients(&workers[0], "entered", 3), first + 3);
    lf_await_log(&master, "^AC +login +9 +0\\(");
    lf_await_log(&master, "^AC +teleport +[1-9] +0\\(");
    lf_await_log(&master, "^AC +echo +[1-9][0-9]* +0\\(");

    lf_finish(&master, SIGTERM, 0);
    assert_int_equal(lf_await_clients(&workers[0], "logged_off", 6), first);
    lf_finish(&workers[0], 0, 0);
    lf_finish(&server, SIGINT, 0);
    close(port.holder);
}

int main(void)
{
    alarm(LF_WATCH_ALARM_SECONDS);
    setenv("LANDFALL_PASSWORD", "secret", true);
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_worker_takes_over_from_one_that_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
