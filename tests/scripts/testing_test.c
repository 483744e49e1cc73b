// landfall-headless test.
#include <signal.h>

#include "base/alloc.h"
#include "support/runs.h"

#define TEST(...) lf_process_run(LF_ARGS(LF_HEADLESS, "test", __VA_ARGS__))

static void assert_fails(lf_process_t run, const char *words)
{
    assert_exit_code(&run, 1);
    assert_contains(run.out, ", seed 1\n");
    assert_contains(run.err, words);
    lf_process_free(&run);
}

static void only_the_last_client_must_return_and_each_run_is_fresh(void **folder)
{
    const char *script = lf_scratch_text(*folder, "a.lua",
                                         "assert(... == '-x' and not bot.store.get('seen'))\n"
                                         "bot.store.set('seen', true) assert(not io.read())\n"
                                         "if bot.client == 1 then bot.wait() end\n");
    lf_process_t run = TEST(script, lf_scratch_text(*folder, "b.lua", "os.exit(0)"), "--clients",
                            "2", "--seeds", "2", "--seconds", "5", "--", "-x");
    assert_exit_code(&run, 0);
    assert_contains(run.out, "b.lua\n2 passed, 0 failed\n");
    lf_process_free(&run);
}

static void a_script_that_fails_or_never_returns_fails(void **folder)
{
    static const char *const cases[][2] = {
        {"\nbot.wait_for('tell')", "t.lua:2: the script was still waiting"},
        {"while true do bot.wait(1) end", "t.lua:1: the script was still waiting"},
        {"bot.after(1, function() os.exit(0) end) bot.wait(2)", "still waiting"},
        {"while bot.client == 2 do end", "without waiting"},
        {"if bot.client == 1 then bot.wait(3) error('late') end", "late"},
        {"if then", "t.lua:1:"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++)
        assert_fails(TEST(lf_scratch_text(*folder, "t.lua", cases[i][0]), "--clients", "2",
                          "--seconds", "5"),
                     cases[i][1]);
    assert_fails(TEST(lf_scratch_path(*folder, "missing.lua")), "missing.lua");
}

// The command has our pipe for its output, so reading that to its end shows that it has gone.
static void one_that_is_stuck_ends_with_its_commands(void **folder)
{
    const char *script = lf_scratch_text(*folder, "t.lua", "os.execute('echo in; sleep 9999')");
    assert_fails(TEST(script, "--timeout", "0.5"), "after 0.5 real seconds");

    lf_process_t run = lf_process_start(LF_ARGS(LF_HEADLESS, "test", script));
    assert_int_equal(fgetc(run.output), 'i');
    kill(run.pid, SIGTERM);
    lf_process_wait(&run);
    assert_exit_code(&run, 128 + SIGTERM);
    lf_process_free(&run);
}

static void the_command_that_it_names_replays_the_failing_seed(void **folder)
{
    const char *script = lf_scratch_text(*folder, "it's here.lua",
                                         "local n = math.random(1e9) assert(n % 3 ~= 0, n .. ...)");
    lf_process_t run = TEST(script, lf_scratch_text(*folder, "next.lua", "os.exit(0)"), "--seeds",
                            "20", "--sim", "7", "--loss", "0.01", "--", " $x\t");
    assert_exit_code(&run, 1);
    assert_contains(run.out, "1 passed, 1 failed\n");
    const char *named = strstr(run.out, "replay: ");
    assert_non_null(named);
    named += strlen("replay: ");
    char *command = lf_format(LF_BIN_DIR "/%.*s", (int)strcspn(named, "\n"), named);
    lf_process_t again = lf_process_run(LF_ARGS("bash", "-c", command));
    assert_exit_code(&again, 1);
    assert_string_equal(again.err, run.err);
    assert_memory_equal(again.out, run.out, (size_t)(named - run.out));
    free(command);
    lf_process_free(&again);
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(only_the_last_client_must_return_and_each_run_is_fresh),
        lf_scratch_test(a_script_that_fails_or_never_returns_fails),
        lf_scratch_test(one_that_is_stuck_ends_with_its_commands),
        lf_scratch_test(the_command_that_it_names_replays_the_failing_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
