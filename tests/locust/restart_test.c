#include <signal.h>
#include <unistd.h>

#include "master.h"
#include "support/test.h"

static void a_worker_outlives_its_master_and_tells_the_next_of_its_failures(LF_UNUSED void **state)
{
    const lf_port_t port = lf_reserve_port();
    lf_process_t worker = LF_START_WORKER(port, "--character", "Twin");
    lf_process_t master = LF_START_MASTER(port, "--headless", "--users", "1");
    assert_int_equal(lf_await_clients(&worker, "entered", 1), 1);
    lf_finish(&master, SIGKILL, 128 + SIGKILL);
    assert_int_equal(lf_await_clients(&worker, "logged_off", 1), 1);

    // The sandbox refuses the second client the name that the first has taken.
    master = LF_START_MASTER(port, "--headless", "--users", "2", "--only-summary");
    assert_int_equal(lf_await_clients(&worker, "error", 1), 2);
    lf_finish(&worker, SIGINT, 1);
    lf_await_log(&master, "The last worker quit");
    lf_await_log(&master, "^AC +failure +[0-9]+ +[0-9]+\\(100");
    lf_await_log(&master, "^1 +AC failure: .*cannot create the character Twin");
    lf_finish(&master, 0, 1);
    close(port.holder);
}

int main(void)
{
    alarm(LF_WATCH_ALARM_SECONDS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worker_outlives_its_master_and_tells_the_next_of_its_failures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
