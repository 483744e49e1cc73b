// The window's sound in the demo world, from its causes to the audio device.
#include <signal.h>

#include "heard.h"
#include "screen.h"

static void the_land_a_message_and_a_hook_are_heard(void **state)
{
    const char *script = lf_scratch_text(*state, "busy.lua",
                                         "while true do\n"
                                         "  local item = bot.inventory()[1]\n"
                                         "  assert(bot.drop(item.id))\n"
                                         "  bot.wait(0.3)\n"
                                         "  assert(bot.pick_up(item.id))\n"
                                         "  bot.jump(0.1)\n"
                                         "  bot.wait(0.3)\n"
                                         "end\n");
    const char *heard = lf_hearing_start(*state);
    lf_process_t window = lf_process_start(
        LF_ARGS(LF_GFX, LF_FEW_FRAMES, "--size", "160x120", "--radius", "1", "--script", script));
    lf_hearing_stop();
    lf_await_sound(heard, LF_WAVE_DROP);
    lf_await_sound(heard, LF_WAVE_PICK_UP);
    lf_await_sound(heard, LF_WAVE_FOOTSTEP);
    lf_await_sound(heard, LF_WAVE_WIND);
    kill(window.pid, SIGINT);
    lf_process_wait(&window);
    assert_null(strstr(window.err, "warning"));
    lf_process_free(&window);
    assert_true(lf_heard_likeness(heard, LF_WAVE_HIT) < LF_HEARD);
    assert_true(lf_heard_likeness(heard, LF_WAVE_DOOR_SHUT) < LF_HEARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_land_a_message_and_a_hook_are_heard),
    };
    return cmocka_run_group_tests(tests, lf_screen_setup, lf_screen_teardown);
}
