// Retail's keys and the options panel, with real events.
#include "widgets.h"

#include <glob.h>
#include <signal.h>
#include <unistd.h>

#include "base/file.h"

#define OPEN_GROUND "0xA9B40025 [100 100 94.005]"
#define IN_THE_OPEN(...)                                                                           \
    LF_PANEL_WINDOW("--dat", (LF_TEST_WORLD), "--start", OPEN_GROUND, __VA_ARGS__)

static void finish(lf_process_t *window)
{
    lf_process_wait(window);
    assert_exit_code(window, 0);
    lf_process_free(window);
}

static const char *layout_path(void *folder)
{
    return lf_scratch_path(folder, "XDG_STATE_HOME/landfall/layout.json");
}

static void keys_choose_a_target_fight_it_and_type_a_command_for_it(void **state)
{
    const char *script = lf_scratch_text(*state, "foe.lua",
                                         "bot.command('@monster 1') bot.wait_for('attacked')\n"
                                         "print('ready') bot.wait(600)\n");
    lf_process_t window = IN_THE_OPEN("--script", script);
    lf_await_widget(&window, "chat/ready");
    LF_KEYS("key", "apostrophe");
    lf_await_widget(&window, "target/Gnawer");
    LF_KEYS("key", "Escape");
    lf_await_no_widget(&window, "target/");
    LF_KEYS("key", "p", "KP_Divide");
    lf_type("health");
    LF_KEYS("key", "Return");
    lf_await_widget(&window, "chat/Gnawer has 100%*");

    LF_KEYS("key", "KP_Multiply", "Escape");
    lf_await_no_widget(&window, "target/");
    LF_KEYS("key", "Home", "grave");
    lf_await_widget(&window, "attack_bar/");
    LF_KEYS("key", "Next", "F10");
    lf_await_chosen(&window, "attack_bar/High", true);
    lf_await_widget(&window, "map/");
    kill(window.pid, SIGINT);
    finish(&window);

    glob_t pictures;
    assert_int_equal(glob(lf_scratch_path(*state, "XDG_DATA_HOME/landfall/screenshots/*.png"), 0,
                          NULL, &pictures),
                     0);
    assert_int_equal(pictures.gl_pathc, 1);
    globfree(&pictures);
    assert_int_not_equal(access(layout_path(*state), F_OK), 0); // Nobody was there.
}

// The map gets M, which was the next fellow's, and a button of the mouse.
static void rebind(lf_process_t *window)
{
    lf_click(window, "options/Keys");
    lf_click(window, "options/Search");
    lf_type("map");
    lf_click(window, "options/Map: F10");
    lf_await_widget(window, "options/Press a key*");
    LF_KEYS("key", "m");
    lf_await_widget(window, "options/M is for: Next fellow");
    lf_click(window, "options/Take it");
    lf_click(window, "options/Map: +");
    lf_await_widget(window, "options/Press a key*");
    LF_KEYS("keydown", "ctrl", "click", "8", "keyup", "ctrl");
    lf_await_widget(window, "options/Map: Ctrl+Mouse 4");
    assert_false(lf_find_widget(window, "map/", NULL));
}

static void a_change_works_at_once_and_is_there_in_the_next_run(void **state)
{
    const char *settings = lf_scratch_text(*state, "settings.ini", "[view]\nnames = yes # mine\n");
    lf_process_t window = IN_THE_OPEN("--settings", settings);
    lf_await_widget(&window, "chat/");
    LF_KEYS("key", "F11");
    lf_click(&window, "options/Names over creatures");
    rebind(&window);
    LF_KEYS("key", "F11", "F1");
    lf_await_widget(&window, "help/Map: M Ctrl+Mouse 4");
    LF_KEYS("key", "Escape", "m");
    const lf_widget_t map = lf_await_widget(&window, "map/");
    lf_move_mouse(map.x + map.width / 2, map.y + 8);
    LF_KEYS("mousedown", "1", "mousemove_relative", "--", "-30", "0", "mouseup", "1", "key", "F11");
    lf_click(&window, "options/Quit");
    finish(&window);

    char *text = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(settings, SIZE_MAX, &text, &error), &error);
    assert_string_equal(text, "version = 2\n[view]\nnames = no  # mine\n\n[keys]\n"
                              "next_fellow   = none\nmap           = M, Ctrl+Mouse 4\n");
    free(text);

    window = IN_THE_OPEN("--settings", settings);
    assert_int_equal(lf_await_widget(&window, "map/").x, map.x - 30);
    assert_false(lf_find_widget(&window, "options/", NULL));
    LF_KEYS("keydown", "ctrl", "click", "8", "keyup", "ctrl");
    lf_await_no_widget(&window, "map/");
    kill(window.pid, SIGINT);
    finish(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(keys_choose_a_target_fight_it_and_type_a_command_for_it),
        lf_scratch_test(a_change_works_at_once_and_is_there_in_the_next_run),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
