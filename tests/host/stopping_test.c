// A run can be stopped at any moment. LANDFALL_STOPS says how often to try.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "shell.h"

enum {
    USUAL_STOPS = 12,
    LONGEST_PAUSE_MS = 300,
    BETWEEN_SIGNALS_MS = 100, // two that come together are delivered as one
};

static lf_process_t start_one_of_three(void *folder, long turn)
{
    if (turn % 3 == 0)
        return lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--json"));
    if (turn % 3 == 1)
        return lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--json", "--clients", "4", "--shards",
                                        "2", "--behaviour", "wander"));
    return lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--json", "--dat", (LF_TEST_WORLD),
                                    "--behaviour", "wander", "--load-delay", "50", "--record",
                                    lf_scratch_path(folder, "recording"), "--trace",
                                    lf_scratch_path(folder, "trace")));
}

static void await_entry(const lf_process_t *run)
{
    char line[1024];
    do
        assert_non_null(fgets(line, sizeof line, run->output));
    while (!strstr(line, "\"entered\""));
}

// Every other pause starts in the world, which a slow machine might otherwise never reach.
static void a_signal_at_a_random_moment_ends_the_run_cleanly(void **folder)
{
    const char *wanted = getenv("LANDFALL_STOPS");
    lf_random_t random = {1};
    for (long turn = 0; turn < (wanted ? strtol(wanted, NULL, 10) : USUAL_STOPS); turn++) {
        lf_process_t run = start_one_of_three(*folder, turn);
        const bool in_world = turn % 2;
        if (in_world)
            await_entry(&run);
        const float share = lf_random_unit(&random);
        nanosleep(&(struct timespec){.tv_nsec = (long)(share * share * LONGEST_PAUSE_MS * 1e6f)},
                  NULL);
        kill(run.pid, SIGTERM);
        lf_process_wait(&run);
        // Until it has actors there is nothing to log off, and the signal just ends it.
        if (in_world || run.exit_code != 128 + SIGTERM)
            assert_exit_code(&run, 0);
        assert_null(strstr(run.err, "Sanitizer"));
        lf_process_free(&run);
    }
}

// A client whose log-off has to wait for a stopped server to hear it.
typedef struct stalled {
    lf_process_t server, run;
} stalled_t;

// `terminal` is the path of one that it is to have for its own, or NULL.
static stalled_t start_stalled(void *folder, const char *terminal)
{
    char address[32];
    stalled_t stalled = {.server = lf_serve(address)};
    stalled.run = lf_process_start(
        LF_ARGS("sh", "-c", terminal ? "exec setsid --ctty \"$@\" <\"$0\"" : "exec \"$@\"",
                terminal ? terminal : "sh", "env", "LANDFALL_PASSWORD=any", LF_HEADLESS, "run",
                "--quiet", "--server", address, "--account", "ann", "--script",
                lf_scratch_text(folder, "bot.lua", "print('in') bot.wait()")));
    assert_int_equal(fgetc(stalled.run.output), 'i');
    // Its threads run on for a moment after the signal, and could still answer the log-off.
    kill(stalled.server.pid, SIGSTOP);
    assert_int_equal(waitpid(stalled.server.pid, NULL, WUNTRACED), stalled.server.pid);
    return stalled;
}

static void end_stalled(stalled_t *stalled)
{
    kill(stalled->server.pid, SIGCONT);
    lf_serve_stop(&stalled->server);
}

static void two_signals_that_come_together_still_log_off(void **folder)
{
    stalled_t stalled = start_stalled(*folder, NULL);
    kill(stalled.run.pid, SIGINT);
    kill(stalled.run.pid, SIGTERM);
    poll(NULL, 0, BETWEEN_SIGNALS_MS);
    kill(stalled.server.pid, SIGCONT);
    lf_process_wait(&stalled.run);
    assert_exit_code(&stalled.run, 0);
    lf_process_free(&stalled.run);
    end_stalled(&stalled);
}

static void another_ctrl_c_does_not_wait_for_the_log_off(void **folder)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0)
        skip(); // A bare chroot has no terminals.
    assert_int_equal(unlockpt(terminal), 0);
    stalled_t stalled = start_stalled(*folder, ptsname(terminal));
    struct pollfd closing = {.fd = fileno(stalled.run.output)};
    do
        assert_int_equal(write(terminal, "\003", 1), 1);
    while (poll(&closing, 1, BETWEEN_SIGNALS_MS) == 0);
    lf_process_wait(&stalled.run);
    // The rest of its ending may take a busy machine more than the second that it is given.
    char *forced = strstr(stalled.run.err, "error: stopped by force");
    if (forced)
        *forced = '\0';
    lf_assert_one_error(stalled.run, "without waiting for the log-off");
    end_stalled(&stalled);
    close(terminal);
}

// The script waits for a pipe that nobody writes, and nobody reads its output or its errors.
static void another_sigterm_ends_a_process_that_is_blocked(void **folder)
{
    lf_process_t run = lf_shell_start(
        *folder, "mkfifo pipe\n"
                 "echo 'for i = 1, 300 do print((\"x\"):rep(1000)) end dofile \"pipe\"' >script\n"
                 "exec \"$H\" run --dat \"$DATA/world\" --quiet --script script 2>&1");
    assert_int_equal(fgetc(run.output), 'x');
    struct pollfd closing = {.fd = fileno(run.output)};
    do
        kill(run.pid, SIGTERM);
    while (poll(&closing, 1, BETWEEN_SIGNALS_MS) == 0);
    lf_process_wait(&run);
    assert_exit_code(&run, 1);
    lf_process_free(&run);
}

static bool echoes(int terminal)
{
    struct termios modes;
    assert_int_equal(tcgetattr(terminal, &modes), 0);
    return modes.c_lflag & ECHO;
}

static void ctrl_c_at_the_password_prompt_gives_the_terminal_its_echo_back(void **folder)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0)
        skip();
    assert_int_equal(unlockpt(terminal), 0);
    const int kept_open = open(ptsname(terminal), O_RDWR | O_NOCTTY | O_CLOEXEC);
    setenv("TERMINAL", ptsname(terminal), true);
    lf_process_t run = lf_shell_start(
        *folder, "unset LANDFALL_PASSWORD; exec setsid --ctty \"$H\" run --dat \"$DATA/world\" "
                 "--server 127.0.0.1:1 --account ann --seconds 1 <\"$TERMINAL\"");
    for (char letter = 0; letter != ':';)
        assert_int_equal(read(terminal, &letter, 1), 1);
    assert_false(echoes(terminal));
    assert_int_equal(write(terminal, "half\003", 5), 5);
    lf_process_wait(&run);
    assert_exit_code(&run, 128 + SIGINT);
    assert_true(echoes(terminal));
    lf_process_free(&run);
    close(kept_open);
    close(terminal);
}

static void a_closed_pipe_logs_the_client_off(void **folder)
{
    const char *trace = lf_scratch_path(*folder, "trace");
    const char *script = lf_scratch_text(
        *folder, "bot.lua", "bot.wait(1) while true do print('more') bot.wait(0.01) end");
    lf_process_t run =
        lf_process_run(LF_ARGS("sh", "-c", "\"$0\" run --script \"$1\" --trace \"$2\" | head -1",
                               LF_HEADLESS, script, trace));
    assert_string_equal(run.out, "more\n");
    assert_contains(run.err, "logged off");
    assert_null(strstr(run.err, "error"));
    json_decref(lf_trace_load(trace));
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_signal_at_a_random_moment_ends_the_run_cleanly),
        lf_scratch_test(two_signals_that_come_together_still_log_off),
        lf_scratch_test(another_sigterm_ends_a_process_that_is_blocked),
        lf_scratch_test(ctrl_c_at_the_password_prompt_gives_the_terminal_its_echo_back),
        lf_scratch_test(another_ctrl_c_does_not_wait_for_the_log_off),
        lf_scratch_test(a_closed_pipe_logs_the_client_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
