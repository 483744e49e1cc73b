// The built-in tour: simulated, on threads, over a bad link, against `serve`, and from a capture.
#include <string.h>

#include "base/file.h"
#include "geom/position_json.h"
#include "relay.h"
#include "support/runs.h"

#define BAD_LINK "--loss", "0.1", "--latency", "200", "--load-delay", "500"

static void assert_toured(lf_process_t *tour, const char *trace_path, bool slow_loads)
{
    assert_exit_code(tour, 0);
    assert_contains(tour->out, "That is the tour.");
    assert_string_equal(tour->err, "");
    json_t *trace = lf_trace_load(trace_path);
    if (slow_loads) {
        assert_true(lf_trace_has(trace, "portal", "begin deferred wake commit"));
        assert_true(lf_trace_has(trace, "force", "begin deferred wake commit ack"));
    }
    json_decref(trace);
    lf_process_free(tour);
}

static char *simulated_trace(void *folder, const char *seed)
{
    const char *path = lf_scratch_path(folder, "trace");
    lf_process_t tour = LF_RUN("--sim", seed, BAD_LINK, "--trace", path);
    assert_toured(&tour, path, true);
    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(path, SIZE_MAX, &text, &error), &error);
    return text;
}

static void one_seed_gives_one_trace_and_another_seed_another(void **folder)
{
    char *traces[] = {simulated_trace(*folder, "7"), simulated_trace(*folder, "7"),
                      simulated_trace(*folder, "8")};
    assert_string_equal(traces[0], traces[1]);
    assert_true(strcmp(traces[0], traces[2]) != 0);
    for (size_t i = 0; i < LF_COUNT(traces); i++)
        free(traces[i]);
}

// Where the player was at the end of a run that printed JSON.
static lf_position_t logged_off_at(const lf_process_t *run)
{
    assert_exit_code(run, 0);
    const char *line = strstr(run->out, "\"logged_off\"");
    assert_non_null(line);
    json_t *json = json_loads(strchr(line, '{'), JSON_DISABLE_EOF_CHECK, NULL);
    lf_position_t position = {0};
    assert_true(lf_json_read_position(json, &position));
    json_decref(json);
    return position;
}

static void assert_capture_ends_where_the_tour_did(void *folder, const lf_process_t *tour)
{
    const char *trace = lf_scratch_path(folder, "played");
    lf_process_t played =
        LF_RUN("--sim", "1", "--json", "--trace", trace, "--play", lf_scratch_path(folder, "pcap"));
    const lf_position_t real = logged_off_at(tour);
    const lf_position_t mirrored = logged_off_at(&played);
    assert_near(lf_position_distance(&real, &mirrored), 0, 1);
    json_decref(lf_trace_load(trace));
    lf_process_free(&played);
}

// These wait on the real clock, so they run side by side.
static void tour_runs_live_alone_over_a_bad_link_and_against_serve(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    lf_relay_t relay;
    lf_relay_start(&relay, (uint16_t)strtol(strchr(address, ':') + 1, NULL, 10),
                   lf_scratch_path(*folder, "pcap"));
    snprintf(address, sizeof address, "127.0.0.1:%d", relay.port);
    setenv("LANDFALL_PASSWORD", "secret", true);

    const char *traces[] = {lf_scratch_path(*folder, "alone"), lf_scratch_path(*folder, "bad"),
                            lf_scratch_path(*folder, "served")};
    lf_process_t tours[] = {
        lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--trace", traces[0])),
        lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--trace", traces[1], BAD_LINK)),
        lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--trace", traces[2], "--json", "--server",
                                 address, "--account", "tourist", "--tour")),
    };
    for (size_t i = LF_COUNT(tours); i-- > 0;)
        lf_process_wait(&tours[i]);
    lf_relay_stop(&relay);
    lf_serve_stop(&server);

    assert_capture_ends_where_the_tour_did(*folder, &tours[2]);
    for (size_t i = 0; i < LF_COUNT(tours); i++)
        assert_toured(&tours[i], traces[i], i == 1);
}

static void a_link_slower_than_the_handshake_waits_still_logs_in(void **folder)
{
    const char *trace = lf_scratch_path(*folder, "trace");
    lf_process_t tour = LF_RUN("--sim", "1", "--latency", "2500", "--trace", trace);
    assert_toured(&tour, trace, false);
}

static void another_world_gets_a_short_tour(void **folder)
{
    const char *trace = lf_scratch_path(*folder, "trace");
    lf_process_t tour = LF_RUN("--sim", "1", "--dat", (LF_TEST_WORLD), "--trace", trace);
    assert_exit_code(&tour, 0);
    assert_contains(tour.out, "Jumped and ran back");
    json_decref(lf_trace_load(trace));
    lf_process_free(&tour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(one_seed_gives_one_trace_and_another_seed_another),
        lf_scratch_test(tour_runs_live_alone_over_a_bad_link_and_against_serve),
        lf_scratch_test(a_link_slower_than_the_handshake_waits_still_logs_in),
        lf_scratch_test(another_world_gets_a_short_tour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
