// The systemd unit's own command line, and --unattended.
#include <signal.h>
#include <string.h>

#include "base/alloc.h"
#include "base/file.h"
#include "support/runs.h"

#define UNIT LF_SOURCE_DIR "/examples/landfall-bot@.service"

// The shell reads the line's continuations and variables as systemd does.
static lf_process_t start_unit(void *folder, const char *server)
{
    char *unit = NULL;
    assert_int_equal(lf_file_read_text(UNIT, SIZE_MAX, &unit, NULL), LF_OK);
    const char *line = strstr(unit, "\nExecStart=") + strlen("\nExecStart=");
    const char *end = strchr(line, '\n');
    while (end[-1] == '\\')
        end = strchr(end + 1, '\n');
    char *command = lf_format("exec %s/%.*s 2>&1", LF_BIN_DIR, (int)(end - line), line);
    char *instance = strstr(command, "%i");
    instance[0] = 'm';
    instance[1] = 'e';

    setenv("SERVER", server, true);
    setenv("DAT", LF_TEST_WORLD, true);
    setenv("CREDENTIALS_DIRECTORY", folder, true);
    setenv("SCRIPT", lf_scratch_text(folder, "bot.lua", "print('at work') bot.wait()"), true);
    const lf_process_t bot = lf_process_start(LF_ARGS("sh", "-c", command));
    free(command);
    free(unit);
    return bot;
}

static void await_line(const lf_process_t *process, const char *words)
{
    char line[512];
    do
        assert_non_null(fgets(line, sizeof line, process->output));
    while (!strstr(line, words));
}

static void assert_gives_up(lf_process_t *bot, const char *words)
{
    lf_process_wait(bot);
    assert_exit_code(bot, 1);
    assert_contains(bot->out, words);
    assert_null(strstr(bot->out, "trying again"));
    lf_process_free(bot);
}

static void it_waits_for_a_late_server_and_fights_nobody_for_the_account(void **folder)
{
    char address[32];
    lf_process_t server = lf_serve(address);
    lf_serve_stop(&server);
    const char *password = lf_scratch_text(*folder, "password", "secret\n");
    lf_process_t bot = start_unit(*folder, address);
    await_line(&bot, "trying again");
    server = lf_process_start(LF_ARGS(LF_HEADLESS, "serve", "--dat", (LF_TEST_WORLD), "--port",
                                      strchr(address, ':') + 1));
    await_line(&bot, "at work");

    lf_process_t owner = lf_process_start(
        LF_ARGS(LF_HEADLESS, "run", "--dat", (LF_TEST_WORLD), "--server", address, "--account",
                "me", "--password-file", password, "--json", "--seconds", "60"));
    assert_gives_up(&bot, "dropped account me");
    await_line(&owner, "\"entered\"");

    // A server throws the owner out for any login with the right password. The unit makes only one.
    bot = start_unit(*folder, address);
    assert_gives_up(&bot, "the account is in use");
    lf_process_wait(&owner);
    lf_process_free(&owner);

    lf_scratch_text(*folder, "password", "wrong\n");
    bot = start_unit(*folder, address);
    assert_gives_up(&bot, "the password is wrong");
    lf_serve_stop(&server);
}

static void no_exit_code_restarts_it(LF_UNUSED void **state)
{
    char *unit = NULL;
    assert_int_equal(lf_file_read_text(UNIT, SIZE_MAX, &unit, NULL), LF_OK);
    assert_contains(unit, "\nRestart=on-abnormal\n");
    free(unit);
}

static void a_silent_server_is_tried_until_sigterm(LF_UNUSED void **state)
{
    lf_process_t run = lf_process_start(
        LF_ARGS("sh", "-c", "exec \"$0\" run --sim 1 --loss 1 --unattended 2>&1", LF_HEADLESS));
    for (int i = 0; i < 100; i++)
        await_line(&run, "trying again");
    kill(run.pid, SIGTERM);
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(it_waits_for_a_late_server_and_fights_nobody_for_the_account),
        cmocka_unit_test(no_exit_code_restarts_it),
        cmocka_unit_test(a_silent_server_is_tried_until_sigterm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
