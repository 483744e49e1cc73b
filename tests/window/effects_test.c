// The demo world's effects in the real window, under Xvfb.
#include "screen.h"

#define MIDDLE ((lf_patch_t){45, 40, 55, 60})

static bool is_violet(lf_rgba_t pixel)
{
    return pixel.b > 150 && pixel.b > pixel.g + 60;
}

static bool is_flame(lf_rgba_t pixel)
{
    return pixel.r > 240 && pixel.g > 110 && pixel.b < 140;
}

static bool is_heal(lf_rgba_t pixel)
{
    return pixel.g > 230 && pixel.g > pixel.r + 40 && pixel.g > pixel.b + 40;
}

static void finish(lf_process_t *window)
{
    lf_process_wait(window);
    assert_exit_code(window, 0);
    lf_process_free(window);
}

static void a_portal_of_particles_is_seen_and_a_double_click_uses_it(void **state)
{
    const char *script =
        lf_scratch_text(*state, "watch.lua", "assert(bot.wait_for('teleported', 600))");
    lf_process_t window = lf_process_start(LF_ARGS(
        LF_GFX, LF_FEW_FRAMES, "--size", "640x360", "--radius", "1", "--hour", "11", "--start",
        "0xA9B4001A 90.5 40.5 94", "--eye", "0xA9B4001A 92 39 95.6", "--script", script));
    lf_await_pixels(MIDDLE, is_violet, 0.3, 1);
    LF_KEYS("mousemove", "320", "180", "click", "--repeat", "2", "--delay", "0", "1");
    finish(&window);
}

static void a_static_burns_indoors_and_the_server_plays_an_effect_on_the_player(void **state)
{
    const char *script =
        lf_scratch_text(*state, "heal.lua", "bot.command('@effect 0x1F') bot.wait(1)");
    const char *picture = lf_scratch_path(*state, "hall.png");
    lf_run_ok(LF_WINDOW("--sim", "1", "--no-overlay", "--start", "0x00070100 30 -68 -6 0 0 0 1",
                        "--script", script, "--screenshot", picture));
    assert_true(lf_share_of(picture, (lf_patch_t){0, 0, 40, 40}, is_flame) > 0.003);
    assert_true(lf_share_of(picture, (lf_patch_t){30, 30, 70, 100}, is_heal) > 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_portal_of_particles_is_seen_and_a_double_click_uses_it),
        lf_scratch_test(a_static_burns_indoors_and_the_server_plays_an_effect_on_the_player),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
