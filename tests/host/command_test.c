// `run` as a command: its options, its errors and its ways of ending.
#include <signal.h>
#include <string.h>

#include "base/file.h"
#include "support/runs.h"

static void missing_or_damaged_dat_files_give_one_line(void **folder)
{
    lf_assert_one_error(LF_RUN("--dat", *folder), "client_portal.dat");

    lf_mapping_t portal;
    lf_error_t error;
    assert_ok(lf_mapping_open(LF_TEST_WORLD "/client_portal.dat", &portal, &error), &error);
    lf_scratch_write(*folder, "client_portal.dat", portal.bytes, portal.size);
    lf_assert_one_error(LF_RUN("--dat", *folder), "client_cell_1.dat");
    lf_scratch_write(*folder, "client_cell_1.dat", portal.bytes + 4096, 4096);
    lf_assert_one_error(LF_RUN("--dat", *folder), "client_cell_1.dat");
    lf_mapping_close(&portal);
}

static void a_start_that_the_files_lack_names_the_cell(LF_UNUSED void **state)
{
    lf_assert_one_error(LF_RUN("--sim", "1", "--start", "0x10100001 10 10 1"), "0x10100001");
}

static void a_silent_server_gives_one_line(LF_UNUSED void **state)
{
    lf_assert_one_error(LF_RUN("--sim", "1", "--loss", "1"), "answer");
}

static void a_wrong_password_gives_one_line_that_does_not_hold_it(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    const char *file = lf_scratch_text(*folder, "password", "\xEF\xBB\xBFright one\r\n\r\n");
    lf_process_t first =
        LF_RUN("--server", address, "--account", "ann", "--password-file", file, "--seconds", "0");
    assert_exit_code(&first, 0);
    lf_process_free(&first);

    setenv("LANDFALL_PASSWORD", "wrong one", true);
    lf_process_t second = LF_RUN("--server", address, "--account", "ann", "--seconds", "0");
    assert_null(strstr(second.err, "wrong one"));
    lf_assert_one_error(second, "password");

    file = lf_scratch_text(*folder, "password", "right one \n");
    lf_assert_one_error(LF_RUN("--server", address, "--account", "ann", "--password-file", file),
                        "ends with a blank");

    unsetenv("LANDFALL_PASSWORD");
    lf_assert_one_error(LF_RUN("--server", address, "--account", "ann"), "LANDFALL_PASSWORD");
    lf_serve_stop(&server);
}

static void options_that_disagree_are_wrong_usage(LF_UNUSED void **state)
{
    const char *const *const lines[] = {
        LF_ARGS(LF_HEADLESS, "run", "--server", "127.0.0.1"),
        LF_ARGS(LF_HEADLESS, "run", "--server", "127.0.0.1", "--account", "a", "--sim", "1"),
        LF_ARGS(LF_HEADLESS, "run", "--sim", "1", "--shards", "2"),
        LF_ARGS(LF_HEADLESS, "run", "--clients", "2", "--account", "same"),
        LF_ARGS(LF_HEADLESS, "run", "--replay", "bug.rec", "--report", "load.html"),
        LF_ARGS(LF_HEADLESS, "run", "--start", "nowhere"),
        LF_ARGS(LF_HEADLESS, "run", "--loss", "2"),
        LF_ARGS(LF_HEADLESS, "run", "bot.lua"),
        LF_ARGS(LF_HEADLESS, "run", "--server", "127.0.0.1:99999", "--account", "a"),
        LF_ARGS(LF_HEADLESS, "run", "--locust", "127.0.0.1:"),
        LF_ARGS(LF_HEADLESS, "run", "--password-file", "password"),
        LF_ARGS(LF_HEADLESS, "run", "--dat", ""),
        LF_ARGS(LF_HEADLESS, "serve", "--listen", "127.0.0.1:0"),
        LF_ARGS(LF_HEADLESS, "--sim", "1"),
    };
    for (size_t i = 0; i < LF_COUNT(lines); i++) {
        lf_process_t run = lf_process_run(lines[i]);
        assert_exit_code(&run, 2);
        assert_int_equal(lf_count_lines(run.err), 1);
        lf_process_free(&run);
    }
}

static void assert_wrong_usage(lf_process_t run, const char *words)
{
    assert_exit_code(&run, 2);
    assert_contains(run.err, words);
    lf_process_free(&run);
}

static void a_misspelt_option_is_corrected_and_its_value_not_shown(LF_UNUSED void **state)
{
    assert_wrong_usage(LF_RUN("--sciprt", "bot.lua"), "--sciprt; did you mean --script?");
    assert_wrong_usage(LF_RUN("--behavior=chat"), "--behavior; did you mean --behaviour?");
    assert_wrong_usage(LF_RUN("-sim", "1"), "did you mean --sim?");
    assert_wrong_usage(LF_RUN("--password=secret"), "no option --password (see");
    assert_wrong_usage(LF_RUN("-psecret"), "no option -p (see");
}

static void no_output_is_written_over_another_file_of_the_run(void **folder)
{
    const char *script = lf_scratch_text(*folder, "bot.lua", "print('whole')");
    const char *alias = lf_scratch_path(*folder, "./bot.lua");
    const char *fresh = lf_scratch_path(*folder, "fresh");
    assert_wrong_usage(LF_RUN("--script", script, "--trace", alias), "the file of --script");
    assert_wrong_usage(LF_RUN("--trace", fresh, "--record", fresh), "would write over");
    assert_wrong_usage(LF_RUN("--trace", fresh, "--report", lf_scratch_path(*folder, "./fresh")),
                       "would write over");

    lf_process_t run =
        LF_RUN("--sim", "1", "--script", script, "--trace", "/dev/null", "--record", "/dev/null");
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "whole\n");
    lf_process_free(&run);
}

static void a_port_in_use_is_named(LF_UNUSED void **state)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    const char *port = strchr(address, ':') + 1;
    lf_assert_one_error(lf_process_run(LF_ARGS(LF_HEADLESS, "serve", "--port", port)), address);
    lf_serve_stop(&server);
}

static void assert_logs_off_on(void **folder, int signal_number)
{
    const char *trace = lf_scratch_path(*folder, "trace");
    const char *script = lf_scratch_text(*folder, "bot.lua", "bot.wait(1) print('in') bot.run(60)");
    lf_process_t run =
        lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--script", script, "--trace", trace));
    assert_int_equal(fgetc(run.output), 'i');
    kill(run.pid, signal_number);
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    assert_contains(run.err, "logged off");
    json_decref(lf_trace_load(trace));
    lf_process_free(&run);
}

static void ctrl_c_logs_off_cleanly(void **folder)
{
    assert_logs_off_on(folder, SIGINT);
}

static void a_closed_terminal_logs_off_cleanly(void **folder)
{
    signal(SIGHUP, SIG_DFL); // The tests themselves may run under nohup.
    assert_logs_off_on(folder, SIGHUP);
}

static void clients_in_several_shards_each_run_the_script(void **folder)
{
    const char *trace = lf_scratch_path(*folder, "trace");
    const char *script =
        lf_scratch_text(*folder, "bot.lua", "bot.run(0.5) bot.wait(1) print(bot.client)");
    lf_process_t run =
        LF_RUN("--clients", "5", "--shards", "2", "--script", script, "--trace", trace);
    assert_exit_code(&run, 0);
    assert_int_equal(lf_count_lines(run.out), 5);
    assert_contains(run.out, "client 5: 5\n");
    json_decref(lf_trace_load(trace));
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(missing_or_damaged_dat_files_give_one_line),
        cmocka_unit_test(a_start_that_the_files_lack_names_the_cell),
        cmocka_unit_test(a_silent_server_gives_one_line),
        lf_scratch_test(a_wrong_password_gives_one_line_that_does_not_hold_it),
        cmocka_unit_test(options_that_disagree_are_wrong_usage),
        cmocka_unit_test(a_misspelt_option_is_corrected_and_its_value_not_shown),
        lf_scratch_test(no_output_is_written_over_another_file_of_the_run),
        cmocka_unit_test(a_port_in_use_is_named),
        lf_scratch_test(ctrl_c_logs_off_cleanly),
        lf_scratch_test(a_closed_terminal_logs_off_cleanly),
        lf_scratch_test(clients_in_several_shards_each_run_the_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
