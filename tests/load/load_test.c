// Load tests: their histograms, behaviours, reports and metrics.
#include <arpa/inet.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/duration.h"
#include "base/file.h"
#include "base/random.h"
#include "metrics/metrics.h"
#include "session/load_meter.h"
#include "session/name_pattern.h"
#include "support/runs.h"
#include "wire/messages/message.h"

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

static void a_cause_loses_the_clients_number_only_in_its_name(LF_UNUSED void **state)
{
    static const char *const cases[][3] = {
        {"load%d", "Load45 and load456 waited 45 s", "load# and load456 waited 45 s"},
        {"r45_%d", "account r45_45: full", "account r45_#: full"},
        {"%d of %d", "no 45 of 45 in 0xA45B", "no # of # in 0xA45B"},
        {"Twin", "twin 45", "twin 45"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        char *cause = lf_name_pattern_blank_out(cases[i][1], cases[i][0], 45);
        assert_string_equal(cause, cases[i][2]);
        free(cause);
    }
}

static lf_position_t step(uint64_t number)
{
    return (lf_position_t){0xC85A0001, {(float)number, 1, 12}, LF_QUAT_IDENTITY};
}

static void report_step(lf_load_meter_t *meter, uint64_t second)
{
    const lf_position_t position = step(second);
    lf_load_meter_report(meter, &position, second * LF_SECOND);
}

// Gives the echo times so far.
static lf_histogram_t echo(lf_load_meter_t *meter, lf_position_t position, uint64_t now_ns)
{
    const lf_msg_t message = {LF_MSG_UPDATE_POSITION,
                              .update_position = {.object = meter->player, .position = position}};
    lf_load_meter_hear(meter, &message, now_ns);
    lf_readings_t readings;
    lf_metrics_read(meter->metrics, &readings);
    return readings.times[LF_TIME_ECHO];
}

static void a_stall_shows_though_the_server_echoes_only_the_last_report(LF_UNUSED void **state)
{
    lf_load_meter_t meter = {.metrics = lf_metrics_new(), .player = 1};
    for (uint64_t second = 0; second < 3; second++)
        report_step(&meter, second);
    assert_int_equal(echo(&meter, step(99), 3 * LF_SECOND).count, 0);
    assert_int_equal(echo(&meter, step(1), 3 * LF_SECOND).sum_us, (3 + 2) * 1000000);
    assert_int_equal(echo(&meter, step(2), 3 * LF_SECOND).sum_us, (3 + 2 + 1) * 1000000);

    for (uint64_t second = 3; second < 23; second++)
        report_step(&meter, second);
    const lf_histogram_t times = echo(&meter, step(22), 23 * LF_SECOND);
    assert_int_equal(times.count, 23);
    assert_in_range(lf_histogram_percentile_ms(&times, 1), 20000, 21250);
    lf_load_meter_free(&meter);
    lf_metrics_free(meter.metrics);
}

static void an_echo_is_not_taken_for_that_of_a_later_report_from_its_place(LF_UNUSED void **state)
{
    lf_load_meter_t meter = {.metrics = lf_metrics_new(), .player = 1};
    const lf_position_t place = step(0);
    for (uint64_t second = 0; second < 10; second++) { // Each echo takes 2.1 s.
        lf_load_meter_report(&meter, &place, second * LF_SECOND);
        if (second >= 2)
            assert_int_equal(echo(&meter, place, second * LF_SECOND + LF_SECOND / 10).sum_us,
                             2100000);
    }
    lf_load_meter_free(&meter);
    lf_metrics_free(meter.metrics);
}

static void waits_that_never_end_show_at_once_and_are_timed_when_given_up(LF_UNUSED void **state)
{
    lf_load_meter_t meter = {.metrics = lf_metrics_new(), .player = 1, .in_world = true};
    report_step(&meter, 1);
    lf_load_meter_tick(&meter, lf_load_meter_due_ns(&meter));
    lf_readings_t readings;
    lf_metrics_read(meter.metrics, &readings);
    assert_int_equal(readings.overdue[LF_TIME_ECHO], 1);

    lf_load_meter_tick(&meter, lf_load_meter_due_ns(&meter));
    report_step(&meter, 70); // The teleport overtakes it, which is no fault of the server's.
    lf_load_meter_hear(&meter, &(lf_msg_t){.type = LF_MSG_PLAYER_TELEPORT}, 71 * LF_SECOND);
    lf_load_meter_end(&meter, false, 80 * LF_SECOND);
    lf_metrics_read(meter.metrics, &readings);
    assert_int_equal(readings.overdue[LF_TIME_ECHO] | readings.overdue[LF_TIME_TELEPORT], 0);
    assert_int_equal(readings.times[LF_TIME_ECHO].unanswered, 1);
    assert_int_equal(readings.times[LF_TIME_ECHO].sum_us, 65000000);
    assert_int_equal(readings.times[LF_TIME_TELEPORT].unanswered, 1);
    assert_int_equal(readings.times[LF_TIME_TELEPORT].sum_us, 9000000);
    lf_load_meter_free(&meter);
    lf_metrics_free(meter.metrics);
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

static void no_echo_is_faster_than_the_link(LF_UNUSED void **state)
{
    json_t *report = REPORT(0, "--sim", "1", "--clients", "2", "--latency", "500", "--behaviour",
                            "teleport", "--seconds", "60");
    assert_true(time_of(report, "echo", "count") >= time_of(report, "teleport", "count"));
    assert_in_range(time_of(report, "echo", "p50_ms"), 1000, 1100);
    assert_in_range(time_of(report, "echo", "max_ms"), 1000, 1100);
    assert_near(time_of(report, "echo", "unanswered"), 0, 0);
    json_decref(report);
}

static void echoes_and_logins_that_never_come_count_against_the_percentiles(LF_UNUSED void **state)
{
    json_t *cut = REPORT(1, "--sim", "1", "--behaviour", "wander", "--seconds", "30", "--outage-at",
                         "10", "--outage", "100");
    assert_true(time_of(cut, "echo", "unanswered") > time_of(cut, "echo", "count"));
    assert_true(time_of(cut, "echo", "p50_ms") > 5000);
    json_decref(cut);

    json_t *dead = REPORT(1, "--sim", "1", "--seconds", "1", "--outage", "100");
    assert_near(time_of(dead, "login", "count"), 0, 0);
    assert_near(time_of(dead, "login", "unanswered"), 1, 0);
    assert_true(time_of(dead, "login", "p50_ms") > 10000);
    json_decref(dead);
}

static void the_progress_line_shows_echoes_that_do_not_come(LF_UNUSED void **state)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0)
        skip(); // A bare chroot has no terminals.
    assert_int_equal(unlockpt(terminal), 0);
    const char *line = "exec \"$0\" run --sim 1 --clients 2 --behaviour wander --seconds 14 "
                       "--outage-at 3 --outage 9 2>\"$1\"";
    lf_process_t run = lf_process_start(LF_ARGS("sh", "-c", line, LF_HEADLESS, ptsname(terminal)));
    char shown[8192] = "";
    size_t size = 0;
    for (ssize_t got; (got = read(terminal, shown + size, sizeof shown - 1 - size)) > 0;)
        size += (size_t)got;
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    assert_contains(shown, "11 s: 2 of 2 in the world, 0 failures, echo over 5000 ms");
    assert_contains(shown, " echoes unanswered");
    lf_process_free(&run);
    close(terminal);
}

static void teleports_are_timed_with_their_loading(LF_UNUSED void **state)
{
    json_t *report = REPORT(0, "--sim", "1", "--start", "0xC85A0001 96 96 12", "--load-delay",
                            "500", "--behaviour", "teleport", "--seconds", "62");
    assert_in_range(time_of(report, "teleport", "count"), 4, 12);
    assert_in_range(time_of(report, "teleport", "p50_ms"), 500, 560);
    json_decref(report);
}

static void teleports_from_a_dungeon_go_to_land(LF_UNUSED void **state)
{
    lf_process_t run = LF_RUN("--sim", "1", "--start", "0x00070100 30 -21 0", "--behaviour",
                              "teleport", "--seconds", "16", "--json");
    assert_contains(run.out, "\"teleported\",\"position\":{\"cell\":\"0xA9B40019\"");
    lf_process_free(&run);
}

static void a_wanderer_that_strays_into_a_portal_wanders_on(LF_UNUSED void **state)
{
    // The town's portal leads to a dungeon, whose own leads back.
    json_t *report =
        REPORT(0, "--sim", "1", "--clients", "2", "--behaviour", "wander", "--seconds", "600");
    assert_true(time_of(report, "teleport", "count") > 2);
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

// Consumes the report.
static void assert_two_failures(json_t *report, const char *words)
{
    const json_t *cause = json_array_get(json_object_get(report, "failure_causes"), 0);
    assert_near(count_of(report, "failures"), 2, 0);
    assert_int_equal(json_integer_value(json_object_get(cause, "count")), 2);
    assert_contains(json_string_value(json_object_get(cause, "cause")), words);
    json_decref(report);
}

static void a_client_that_ends_in_its_own_error_counts_as_a_failure(void **folder)
{
    const char *script = lf_scratch_text(*folder, "bot.lua", "error('no luck')");
    assert_two_failures(REPORT(1, "--sim", "1", "--clients", "2", "--script", script), "no luck");
    assert_two_failures(REPORT(1, "--sim", "1", "--clients", "2", "--seconds", "1", "--start",
                               "0xFEB40019 84 7 94"),
                        "cannot place the player");
}

static void a_report_that_could_not_be_written_stops_the_test_before_it_starts(void **folder)
{
    lf_assert_one_error(LF_RUN("--report", lf_scratch_path(*folder, "absent/report.json")),
                        "absent/report.json");
}

static void a_quiet_fleet_prints_nothing_of_its_own(LF_UNUSED void **state)
{
    lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--seconds", "2", "--quiet");
    assert_exit_code(&run, 0);
    assert_string_equal(run.err, "");
    lf_process_free(&run);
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
    assert_contains(answer, "\nlandfall_overdue{time=\"echo\"} 0\n");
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
        cmocka_unit_test(a_cause_loses_the_clients_number_only_in_its_name),
        cmocka_unit_test(a_stall_shows_though_the_server_echoes_only_the_last_report),
        cmocka_unit_test(a_report_shows_the_latency_and_loss_of_the_link),
        cmocka_unit_test(an_echo_is_not_taken_for_that_of_a_later_report_from_its_place),
        cmocka_unit_test(waits_that_never_end_show_at_once_and_are_timed_when_given_up),
        cmocka_unit_test(no_echo_is_faster_than_the_link),
        cmocka_unit_test(echoes_and_logins_that_never_come_count_against_the_percentiles),
        cmocka_unit_test(the_progress_line_shows_echoes_that_do_not_come),
        cmocka_unit_test(teleports_are_timed_with_their_loading),
        cmocka_unit_test(teleports_from_a_dungeon_go_to_land),
        cmocka_unit_test(a_wanderer_that_strays_into_a_portal_wanders_on),
        cmocka_unit_test(a_long_test_keeps_a_bounded_timeline),
        lf_scratch_test(refusals_are_counted_by_cause_and_stay_text),
        lf_scratch_test(a_client_that_ends_in_its_own_error_counts_as_a_failure),
        lf_scratch_test(a_report_that_could_not_be_written_stops_the_test_before_it_starts),
        cmocka_unit_test(a_quiet_fleet_prints_nothing_of_its_own),
        cmocka_unit_test(too_low_a_descriptor_limit_is_named),
        lf_scratch_test(metrics_are_served_while_the_test_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
