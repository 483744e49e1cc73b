// Logging in again, and when not to.
#include <signal.h>
#include <string.h>

#include "support/runs.h"

#define SCRIPT(folder, text) "--script", lf_scratch_text(folder, "bot.lua", text)

// The pause that the next such warning names.
static long next_pause(const char **log)
{
    static const char words[] = "trying again in ";
    *log = strstr(*log, words);
    assert_non_null(*log);
    *log += strlen(words);
    return strtol(*log, NULL, 10);
}

static void a_client_that_is_cut_off_comes_back_and_its_script_goes_on(void **folder)
{
    const char *trace = lf_scratch_path(*folder, "trace");
    lf_process_t run =
        LF_RUN("--sim", "1", "--trace", trace,
               SCRIPT(*folder, "print(bot.logins, bot.inventory()[1].wielded) assert(bot.cast(2))\n"
                               "bot.command('@disconnect') bot.wait_for('entered')\n"
                               "print(bot.logins, bot.inventory()[1].wielded, bot.cast(2))"));
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "1\tfalse\n2\ttrue\ttrue\n");
    json_decref(lf_trace_load(trace));
    lf_process_free(&run);
}

static void the_pause_doubles_up_to_a_limit_and_starts_afresh_after_a_steady_visit(void **folder)
{
    lf_process_t run =
        LF_RUN("--sim", "1",
               SCRIPT(*folder, "while bot.logins < 10 do\n"
                               "  if bot.logins == 9 then bot.wait(61) end\n"
                               "  bot.command('@disconnect') bot.wait_for('entered')\n"
                               "end"));
    assert_exit_code(&run, 0);
    static const long least[] = {3, 6, 12, 24, 48, 96, 120, 120, 3};
    long jitter = 0;
    const char *log = run.err;
    for (size_t i = 0; i < LF_COUNT(least); i++) {
        const long pause = next_pause(&log);
        assert_in_range(pause, least[i], (least[i] * 3 + 1) / 2);
        jitter += pause - least[i];
    }
    assert_true(jitter > 0);
    lf_process_free(&run);
}

static void seconds_and_no_reconnect_end_a_run_that_is_cut_off(void **folder)
{
    const char *script =
        lf_scratch_text(*folder, "bot.lua", "bot.command('@disconnect') bot.wait()");
    lf_process_t run = LF_RUN("--sim", "1", "--script", script, "--seconds", "2");
    assert_exit_code(&run, 1);
    assert_contains(run.err, "the time ran out");
    lf_process_free(&run);
    lf_assert_one_error(LF_RUN("--sim", "1", "--json", "--script", script, "--no-reconnect"),
                        "the server is shutting down");
}

static void a_recording_of_a_reconnection_replays(void **folder)
{
    const char *recording = lf_scratch_path(*folder, "recording");
    lf_process_t run = LF_RUN("--sim", "1", "--record", recording,
                              SCRIPT(*folder, "assert(bot.cast(2)) bot.command('@disconnect')\n"
                                              "bot.wait_for('entered') assert(bot.cast(2))"));
    assert_exit_code(&run, 0);
    lf_process_free(&run);
    run = LF_RUN("--replay", recording);
    assert_exit_code(&run, 0);
    lf_process_free(&run);
}

// The first client is dropped for good. The second is refused once, and gets in.
static void an_account_in_use_is_said_waited_out_and_not_fought_over(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    setenv("LANDFALL_PASSWORD", "secret", true);
    lf_process_t first =
        lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--server", address, "--account", "ann",
                                 SCRIPT(*folder, "print('in') bot.wait()")));
    assert_int_equal(fgetc(first.output), 'i');
    lf_process_t second = LF_RUN("--server", address, "--account", "ann", "--seconds", "0");
    assert_exit_code(&second, 0);
    assert_contains(second.err, "the account is in use");
    const char *log = second.err;
    assert_in_range(next_pause(&log), 3, 5);
    assert_null(strstr(log, "trying again"));

    lf_process_wait(&first);
    assert_exit_code(&first, 1);
    assert_null(strstr(first.err, "trying again"));
    lf_process_free(&first);
    lf_process_free(&second);
    lf_serve_stop(&server);
}

static void latency_slows_the_link_to_a_named_server_both_ways(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    setenv("LANDFALL_PASSWORD", "secret", true);
    lf_process_t run = LF_RUN("--server", address, "--account", "ann", "--latency", "60",
                              SCRIPT(*folder, "local said = bot.time() bot.say('hello')\n"
                                              "repeat until bot.wait_for('chat').text == 'hello'\n"
                                              "assert(bot.time() - said >= 0.12)"));
    assert_exit_code(&run, 0);
    lf_process_free(&run);
    lf_serve_stop(&server);
}

static void sigterm_ends_the_pause_between_two_logins(void **folder)
{
    lf_process_t run = lf_process_start(LF_ARGS(
        LF_HEADLESS, "run", "--json", SCRIPT(*folder, "bot.command('@disconnect') bot.wait()")));
    char line[512];
    do
        assert_non_null(fgets(line, sizeof line, run.output));
    while (!strstr(line, "\"disconnected\""));
    kill(run.pid, SIGTERM);
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "");
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_client_that_is_cut_off_comes_back_and_its_script_goes_on),
        lf_scratch_test(the_pause_doubles_up_to_a_limit_and_starts_afresh_after_a_steady_visit),
        lf_scratch_test(seconds_and_no_reconnect_end_a_run_that_is_cut_off),
        lf_scratch_test(a_recording_of_a_reconnection_replays),
        lf_scratch_test(an_account_in_use_is_said_waited_out_and_not_fought_over),
        lf_scratch_test(latency_slows_the_link_to_a_named_server_both_ways),
        lf_scratch_test(sigterm_ends_the_pause_between_two_logins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
