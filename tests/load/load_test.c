// Load tests: their histograms, behaviours, reports and metrics.
#include <arpa/inet.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/duration.h"
#include "base/file.h"
#include "base/random.h"
#include "metrics/metrics.h"
#include "support/runs.h"

static void a_percentile_is_never_low_and_at_most_a_sixteenth_high(LF_UNUSED void **state)
{
    lf_random_t random = {1};
    for (int i = 0; i < 2000; i++) {
        const uint64_t microseconds = lf_random_u32(&random) >> lf_random_below(&random, 32);
        lf_metrics_t *metrics = lf_metrics_new();
        for (int fast = 0; fast < 98; fast++)
            lf_metrics_time(metrics, LF_TIME_ECHO, 0);
        lf_metrics_time(metrics, LF_TIME_ECHO, microseconds * 1000);
        lf_metrics_time(metrics, LF_TIME_ECHO, LF_NEVER);
        lf_readings_t readings;
        lf_metrics_read(metrics, &readings);
        lf_metrics_free(metrics);

        const lf_histogram_t *echoes = &readings.times[LF_TIME_ECHO];
        assert_near(lf_histogram_percentile_ms(echoes, 0.98), 0, 0);
        assert_in_range(llround(1000 * lf_histogram_percentile_ms(echoes, 0.99)), microseconds,
                        microseconds + microseconds / 16);
        assert_true(isnan(lf_histogram_percentile_ms(&readings.times[LF_TIME_LOGIN], 0.5)));
    }
}

static void causes_past_the_limit_are_counted_together(LF_UNUSED void **state)
{
    lf_metrics_t *metrics = lf_metrics_new();
    for (int i = 0; i < 100; i++)
        lf_metrics_fail(metrics, (char[]){(char)('0' + i % 50), '\0'});
    lf_readings_t readings;
    lf_metrics_read(metrics, &readings);
    lf_metrics_free(metrics);
    assert_int_equal(readings.cause_count, LF_MAX_CAUSES);
    assert_int_equal(readings.causes[0].count, 2);
    assert_string_equal(readings.causes[LF_MAX_CAUSES - 1].text, "other causes");
    assert_int_equal(readings.causes[LF_MAX_CAUSES - 1].count, 100 - 2 * (LF_MAX_CAUSES - 1));
}

// Consumes the run.
static json_t *report_of(lf_process_t run, int exit_code)
{
    assert_exit_code(&run, exit_code);
    json_t *report = json_loads(run.out, 0, NULL);
    assert_non_null(report);
    lf_process_free(&run);
    return report;
}
#define REPORT(exit_code, ...) report_of(LF_RUN("--report", "/dev/stdout", __VA_ARGS__), exit_code)

static double count_of(const json_t *report, const char *name)
{
    return json_number_value(json_object_get(json_object_get(report, "counts"), name));
}

static double time_of(const json_t *report, const char *timing, const char *key)
{
    return json_number_value(
        json_object_get(json_object_get(json_object_get(report, "times"), timing), key));
}

static void a_report_shows_the_latency_and_loss_of_the_link(LF_UNUSED void **state)
{
    json_t *slow = REPORT(0, "--sim", "1", "--clients", "3", "--join-rate", "0.5", "--latency",
                          "100", "--behaviour", "wander", "--seconds", "10");
    assert_near(count_of(slow, "logins"), 3, 0);
    assert_near(count_of(slow, "datagrams_resent") + count_of(slow, "datagrams_recovered"), 0, 0);
    assert_in_range(time_of(slow, "echo", "p50_ms"), 200, 235); // and up to one server tick
    assert_true(time_of(slow, "login", "p50_ms") > 800);
    const json_t *timeline = json_object_get(slow, "timeline");
    assert_int_equal(json_integer_value(json_object_get(json_array_get(timeline, 1), "in_world")),
                     1);
    assert_int_equal(json_integer_value(json_object_get(json_array_get(timeline, 8), "in_world")),
                     3);
    json_decref(slow);

    json_t *lossy =
        REPORT(0, "--sim", "1", "--loss", "0.2", "--behaviour", "wander", "--seconds", "30");
    assert_near(count_of(lossy, "datagrams_recovered") / count_of(lossy, "datagrams_received"), 0.2,
                0.1);
    assert_true(count_of(lossy, "datagrams_resent") > 0);
    json_decref(lossy);
}

static void teleports_are_timed_with_their_loading(LF_UNUSED void **state)
{
    json_t *report = REPORT(0, "--sim", "1", "--start", "0xC85A0001 96 96 12", "--load-delay",
                            "500", "--behaviour", "teleport", "--seconds", "62");
    assert_in_range(time_of(report, "teleport", "count"), 4, 12);
    assert_in_range(time_of(report, "teleport", "p50_ms"), 500, 560);
    json_decref(report);
}

static void a_long_test_keeps_a_bounded_timeline(LF_UNUSED void **state)
{
    json_t *report = REPORT(0, "--sim", "1", "--start", "0xC85A0001 96 96 12", "--behaviour",
                            "chat", "--seconds", "2000");
    const json_t *timeline = json_object_get(report, "timeline");
    assert_in_range(json_array_size(timeline), 300, 600);
    assert_near(json_number_value(json_object_get(json_array_get(timeline, 250), "t")), 1004, 4);
    assert_true(count_of(report, "datagrams_sent") > 2000.0 / 15);
    json_decref(report);
}

static void refusals_are_counted_by_cause_and_stay_text(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
#define AS_FLEET                                                                                   \
    "--server", address, "--account", "<b>%d", "--character", "Bot %d", "--clients", "12",         \
        "--seconds", "0"
    setenv("LANDFALL_PASSWORD", "right", true);
    json_decref(REPORT(0, AS_FLEET));

    setenv("LANDFALL_PASSWORD", "wrong", true);
    const char *path = lf_scratch_path(*folder, "report.HTML");
    lf_process_t refused = LF_RUN(AS_FLEET, "--report", path);
    assert_exit_code(&refused, 1);
    assert_contains(refused.err, "12 failures\n       12 the server refused account <b>#");
    lf_process_free(&refused);
    lf_serve_stop(&server);

    char *page = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, SIZE_MAX, &page, &error), &error);
    assert_contains(page, "0 logins and 12 failures");
    assert_contains(page, "account &#60;b&#62;#");
    assert_contains(page, "<td>12\n");
    assert_null(strstr(page, "nan"));
    free(page);
}

static void a_report_that_could_not_be_written_stops_the_test_before_it_starts(void **folder)
{
    lf_assert_one_error(LF_RUN("--report", lf_scratch_path(*folder, "absent/report.json")),
                        "absent/report.json");
}

static void too_low_a_descriptor_limit_is_named(LF_UNUSED void **state)
{
    const char *line = "ulimit -n 200 && exec \"$0\" run --clients 500";
    lf_assert_one_error(lf_process_run(LF_ARGS("sh", "-c", line, LF_HEADLESS)), "the limit is 200");
}

static struct sockaddr_in free_loopback_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return address;
}

static void metrics_are_served_while_the_test_runs(void **folder)
{
    const struct sockaddr_in address = free_loopback_port();
    char port[8];
    snprintf(port, sizeof port, "%d", ntohs(address.sin_port));
    const char *script = lf_scratch_text(*folder, "bot.lua", "print('in') bot.wait()");
    lf_process_t run =
        lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--metrics", port, "--script", script));
    assert_int_equal(fgetc(run.output), 'i');
    lf_assert_one_error(LF_RUN("--metrics", port), "in use");

    static const char request[] = "GET /metrics HTTP/1.0\r\n\r\n";
    char answer[32768] = "";
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(connection, (const struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(send(connection, request, strlen(request), 0), strlen(request));
    assert_true(recv(connection, answer, sizeof answer - 1, MSG_WAITALL) > 0);
    close(connection);
    assert_contains(answer, "\nlandfall_in_world 1\n");
    assert_contains(answer, "\nlandfall_login_seconds_bucket{le=\"+Inf\"} 1\n");

    kill(run.pid, SIGTERM);
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_percentile_is_never_low_and_at_most_a_sixteenth_high),
        cmocka_unit_test(causes_past_the_limit_are_counted_together),
        cmocka_unit_test(a_report_shows_the_latency_and_loss_of_the_link),
        cmocka_unit_test(teleports_are_timed_with_their_loading),
        cmocka_unit_test(a_long_test_keeps_a_bounded_timeline),
        lf_scratch_test(refusals_are_counted_by_cause_and_stay_text),
        lf_scratch_test(a_report_that_could_not_be_written_stops_the_test_before_it_starts),
        cmocka_unit_test(too_low_a_descriptor_limit_is_named),
        lf_scratch_test(metrics_are_served_while_the_test_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
