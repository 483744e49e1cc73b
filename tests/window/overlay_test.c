// The overlay in the real window, under Xvfb: real keys and clicks, and the pixels on the screen.
#include <signal.h>

#include "screen.h"

#define OPEN_GROUND "0xA9B40025 [100 100 94.005]"

// It fills the screen.
#define WINDOW(...)                                                                                \
    lf_process_start(LF_ARGS(LF_GFX, LF_FEW_FRAMES, "--size", "640x360", "--radius", "1",          \
                             "--hour", "11.3", __VA_ARGS__))
#define IN_THE_OPEN(...) WINDOW("--dat", (LF_TEST_WORLD), "--start", OPEN_GROUND, __VA_ARGS__)

#define HEALTH ((lf_patch_t){8, 7, 14, 9})
#define CARD ((lf_patch_t){40, 3, 60, 9})
#define CHARGE ((lf_patch_t){43, 33, 57, 35})
#define TIER_MAP ((lf_patch_t){80, 66, 89, 82})
#define MIDDLE ((lf_patch_t){30, 35, 70, 65})

static bool is_red(lf_rgba_t pixel)
{
    return pixel.r > 110 && pixel.r > pixel.g + 60 && pixel.r > pixel.b + 60;
}

static bool is_mint(lf_rgba_t pixel)
{
    return pixel.g > 150 && pixel.g > pixel.r + 50 && pixel.b > pixel.r;
}

static bool is_panel(lf_rgba_t pixel)
{
    return pixel.r < 80 && pixel.g < 85 && pixel.b < 100 && pixel.b > pixel.r;
}

static bool is_violet(lf_rgba_t pixel)
{
    return pixel.b > pixel.g + 20 && pixel.r > pixel.g;
}

static bool is_door(lf_rgba_t pixel)
{
    return pixel.r > pixel.g + 10 && pixel.g > pixel.b;
}

static void finish(lf_process_t *window)
{
    lf_process_wait(window);
    assert_exit_code(window, 0);
    lf_process_free(window);
}

static void a_rebound_key_turns_the_player_until_the_window_loses_the_focus(void **state)
{
    const char *settings =
        lf_scratch_text(*state, "keys.ini", "version = 1\n[keys]\nturn_right = I\n");
    const char *script = lf_scratch_text(*state, "watch.lua",
                                         "print('ready')\n"
                                         "repeat bot.wait(0.05) until bot.position().heading > 0\n"
                                         "print('turning')\n"
                                         "repeat local was = bot.position().heading bot.wait(0.5)\n"
                                         "until bot.position().heading == was\n"
                                         "print('still')\n");
    lf_process_t window =
        lf_process_start(LF_WINDOW("--dat", (LF_TEST_WORLD), "--start", OPEN_GROUND, "--settings",
                                   settings, "--script", script, "--seconds", "60"));
    lf_await_line(&window, "ready");
    LF_KEYS("keydown", "i");
    lf_await_line(&window, "turning");
    // While the root window has the focus, keys go to whatever is under the mouse.
    LF_KEYS("mousemove", "0", "0");
    LF_KEYS("search", "--maxdepth", "0", "--name", "", "windowfocus");
    lf_await_line(&window, "still");
    LF_KEYS("keyup", "i");
    finish(&window);
}

static void a_click_selects_a_door_and_a_double_click_goes_to_use_it(void **state)
{
    const char *script = lf_scratch_text(*state, "door.lua",
                                         "bot.command('@door 0xA9B40025 [100 108 94]')\n"
                                         "repeat bot.wait(0.05) until bot.position().y > 103\n"
                                         "print('on the way')\n");
    lf_process_t window =
        IN_THE_OPEN("--script", script, "--seconds", "60", "--eye", "0xA9B40025 [100 104 95.2]");
    lf_await_pixels((lf_patch_t){47, 45, 53, 55}, is_door, 0.8, 1);
    lf_await_pixels(CARD, is_panel, 0, 0);
    LF_KEYS("mousemove", "320", "180", "click", "1");
    lf_await_pixels(CARD, is_panel, 0.6, 1);
    LF_KEYS("mousemove", "100", "200", "click", "1");
    lf_await_pixels(CARD, is_panel, 0, 0);
    LF_KEYS("mousemove", "320", "180", "click", "--repeat", "2", "--delay", "0", "1");
    lf_await_line(&window, "on the way");
    finish(&window);
}

static void the_mouse_and_the_keypad_move_the_camera_and_turn_the_player(void **state)
{
    const char *script = lf_scratch_text(*state, "watch.lua",
                                         "repeat bot.wait(0.05) until bot.position().heading > 0\n"
                                         "print('turned')\n");
    lf_process_t window = IN_THE_OPEN("--script", script, "--seconds", "90", "--no-overlay");
    const lf_patch_t back = {48, 52, 52, 60}, beside = {57, 55, 60, 75}, top = {0, 0, 100, 5};
    lf_await_pixels(back, lf_is_tunic, 0.5, 1);
    LF_KEYS("key", "KP_Delete");
    lf_await_pixels(back, lf_is_tunic, 0, 0);
    LF_KEYS("key", "KP_Insert");
    lf_await_pixels(back, lf_is_tunic, 0.5, 1);

    lf_await_pixels(beside, lf_is_tunic, 0, 0);
    LF_KEYS("mousemove", "320", "100", "click", "--repeat", "5", "4");
    lf_await_pixels(beside, lf_is_tunic, 0.5, 1);

    lf_await_pixels(top, lf_is_sky, 0.4, 1);
    LF_KEYS("mousedown", "3", "mousemove", "320", "300", "mouseup", "3");
    lf_await_pixels(top, lf_is_sky, 0, 0);

    LF_KEYS("mousedown", "2", "mousemove", "400", "300", "mouseup", "2");
    lf_await_line(&window, "turned");
    finish(&window);
}

static void
portal_space_the_charge_the_help_and_the_debug_stats_show_when_due(LF_UNUSED void **state)
{
    lf_process_t window = IN_THE_OPEN("--seconds", "60", "--load-delay", "1000");
    lf_await_pixels((lf_patch_t){0, 0, 100, 30}, is_violet, 0.9, 1);
    lf_await_pixels(HEALTH, is_red, 0.5, 1);
    LF_KEYS("keydown", "space");
    lf_await_pixels(CHARGE, is_mint, 0.3, 1);
    LF_KEYS("keyup", "space", "key", "F1");
    lf_await_pixels(MIDDLE, is_panel, 0.7, 1);
    LF_KEYS("key", "Escape", "F7");
    lf_await_pixels(MIDDLE, is_panel, 0, 0.2);
    lf_await_pixels(TIER_MAP, is_mint, 0.5, 1);

    // At half the size the overlay is drawn afresh, and smaller.
    LF_KEYS("search", "--name", "^Landfall$", "windowsize", "320", "180");
    lf_await_pixels(HEALTH, is_red, 0, 0.4);
    lf_await_pixels((lf_patch_t){7, 6, 11, 7}, is_red, 0.5, 1);
    kill(window.pid, SIGINT);
    finish(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_rebound_key_turns_the_player_until_the_window_loses_the_focus),
        lf_scratch_test(a_click_selects_a_door_and_a_double_click_goes_to_use_it),
        lf_scratch_test(the_mouse_and_the_keypad_move_the_camera_and_turn_the_player),
        cmocka_unit_test(portal_space_the_charge_the_help_and_the_debug_stats_show_when_due),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
