// Workers of a real Locust master, which is found on PATH.
#include <netinet/in.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "host-headless/locust/worker.h"
#include "support/scratch.h"
#include "support/test.h"
#include "watch.h"

#define MASTER(port, ...)                                                                          \
    lf_process_start(LF_ARGS("locust", "-f", (LF_SOURCE_DIR "/examples/locustfile.py"),            \
                             "--master", "--master-bind-host", "127.0.0.1", "--master-bind-port",  \
                             (port).number, "--spawn-rate", "100", __VA_ARGS__))

#define WORKER(port, ...)                                                                          \
    lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--json", "--locust", (port).address, __VA_ARGS__))

typedef struct port {
    int holder;
    char number[8], address[24];
} port_t;

// Bound but not listening, it is given to no other test, and still free for a master.
static port_t reserve_port(void)
{
    port_t port = {.holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    struct sockaddr_in local = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof local;
    setsockopt(port.holder, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    assert_int_equal(bind(port.holder, (struct sockaddr *)&local, size), 0);
    assert_int_equal(getsockname(port.holder, (struct sockaddr *)&local, &size), 0);
    snprintf(port.number, sizeof port.number, "%u", ntohs(local.sin_port));
    snprintf(port.address, sizeof port.address, "127.0.0.1:%s", port.number);
    return port;
}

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

static void finish(lf_process_t *process, int signal_number, int exit_code)
{
    lf_end_with(process, signal_number);
    assert_exit_code(process, exit_code);
    assert_null(strstr(process->err, "Traceback"));
    lf_process_free(process);
}

static void a_worker_takes_over_from_one_that_is_killed(void **state)
{
    const char *script = lf_scratch_text(*state, "trip.lua",
                                         "bot.say('@teleloc 0xC95B0026 [100 130 13]')\n"
                                         "bot.wait(1000)");
    char address[24];
    lf_process_t server = start_server(address);
    const port_t port = reserve_port();
    lf_process_t master =
        MASTER(port, "--headless", "--users", "6", "--expect-workers", "2", "--enable-rebalancing");
    lf_process_t workers[2];
    for (size_t i = 0; i < LF_COUNT(workers); i++)
        workers[i] = WORKER(port, "--server", address, "--account", "load%d", "--script", script);
    const uint32_t first = lf_await_clients(&workers[0], "entered", 3);
    const uint32_t other_first = lf_await_clients(&workers[1], "entered", 3);
    assert_int_equal(LF_MIN(first, other_first), 1);
    assert_int_equal(LF_MAX(first, other_first), LF_LOCUST_BLOCK + 1);
    lf_await_log(&master, "^AC +login +6 +0\\(");

    finish(&workers[1], SIGKILL, 128 + SIGKILL);
    assert_int_equal(lf_await_clients(&workers[0], "entered", 3), first + 3);
    lf_await_log(&master, "^AC +login +9 +0\\(");
    lf_await_log(&master, "^AC +teleport +[1-9] +0\\(");
    lf_await_log(&master, "^AC +echo +[1-9][0-9]* +0\\(");

    finish(&master, SIGTERM, 0);
    assert_int_equal(lf_await_clients(&workers[0], "logged_off", 6), first);
    finish(&workers[0], 0, 0);
    finish(&server, SIGINT, 0);
    close(port.holder);
}

static void a_worker_outlives_its_master_and_tells_the_next_of_its_failures(LF_UNUSED void **state)
{
    const port_t port = reserve_port();
    lf_process_t worker = WORKER(port, "--character", "Twin");
    lf_process_t master = MASTER(port, "--headless", "--users", "1");
    assert_int_equal(lf_await_clients(&worker, "entered", 1), 1);
    finish(&master, SIGKILL, 128 + SIGKILL);
    assert_int_equal(lf_await_clients(&worker, "logged_off", 1), 1);

    // The sandbox refuses the second client the name that the first has taken.
    master = MASTER(port, "--headless", "--users", "2", "--only-summary");
    assert_int_equal(lf_await_clients(&worker, "error", 1), 2);
    finish(&worker, SIGINT, 1);
    lf_await_log(&master, "The last worker quit");
    lf_await_log(&master, "^AC +connection +[0-9]+ +[0-9]+\\(100");
    lf_await_log(&master, "^1 +AC connection: .*cannot create the character Twin");
    finish(&master, 0, 1);
    close(port.holder);
}

int main(void)
{
    alarm(LF_WATCH_ALARM_SECONDS);
    setenv("LANDFALL_PASSWORD", "secret", true);
    setenv("PYTHONDONTWRITEBYTECODE", "1", true);
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_worker_takes_over_from_one_that_is_killed),
        cmocka_unit_test(a_worker_outlives_its_master_and_tells_the_next_of_its_failures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
