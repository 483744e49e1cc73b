// A window on a client of another process.
#include "widgets.h"

#include <signal.h>

#include "support/scratch.h"

#define SCRIPT                                                                                     \
    "if bot.client == 1 then bot.wait() end\n"                                                     \
    "bot.command('@vendor')\n"                                                                     \
    "while not bot.find('Trader') do bot.wait(0.1) end assert(bot.shop('Trader')) "                \
    "print('ready')\n"                                                                             \
    "while true do bot.wait(0.2) bot.say('tick')\n"                                                \
    "  local before = bot.position() bot.wait(0.2) print(bot.distance(before) == 0 and 'still') "  \
    "end"

static void await_holder(lf_process_t *run, const char *holder)
{
    char *words = lf_format("\"%s\"", holder);
    lf_await_line(run, words);
    free(words);
}

static void the_bot_outlasts_a_window_that_stalls_and_dies(void **folder)
{
    const char *socket = lf_scratch_path(*folder, "s");
    lf_process_t run = lf_process_start(LF_ARGS(LF_HEADLESS, "run", "--clients", "2", "--shards",
                                                "2", "--json", "--control", socket, "--script",
                                                lf_scratch_text(*folder, "bot.lua", SCRIPT)));
    lf_await_line(&run, "ready");

    const char *world = LF_TEST_WORLD;
    lf_process_t other =
        lf_process_run(LF_WINDOW("--attach", socket, "--seconds", "0", "--dat", world));
    assert_exit_code(&other, 1);
    assert_contains(other.err, "the run has other DAT files");
    lf_process_free(&other);

    lf_process_t window = LF_PANEL_WINDOW("--attach", socket, "--client", "2");
    lf_await_widget(&window, "vendor/*Bread*");
    lf_await_widget(&window, "chat/You say, \"tick\"");
    lf_click(&window, "attached/Take the controls");
    await_holder(&run, "window");
    lf_await_widget(&window, "attached/You have the controls");
    LF_KEYS("key", "ctrl+t");
    await_holder(&run, "bot");

    // It is stopped with a key down. Walking off closes the shop.
    lf_click(&window, "attached/Take the controls");
    lf_await_widget(&window, "attached/You have the controls");
    LF_KEYS("keydown", "x");
    lf_await_no_widget(&window, "vendor/");
    kill(window.pid, SIGSTOP);
    await_holder(&run, "bot");
    lf_await_line(&run, "still");
    LF_KEYS("keyup", "x");

    kill(window.pid, SIGCONT);
    lf_click(&window, "attached/Take the controls");
    await_holder(&run, "window");
    kill(window.pid, SIGKILL);
    await_holder(&run, "bot");
    lf_await_line(&run, "still");

    kill(run.pid, SIGINT);
    lf_process_wait(&run);
    assert_exit_code(&run, 0);
    lf_process_wait(&window);
    lf_process_free(&window);
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_bot_outlasts_a_window_that_stalls_and_dies),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
