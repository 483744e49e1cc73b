// What a script is told of the player's state, and what it can do when stranded.
#include "support/runs.h"

static void stranded_bot_says_so_acts_on_nothing_and_can_recall(void **folder)
{
    static const char *const commands[] = {"@teleloc", "@force"};
    for (size_t i = 0; i < LF_COUNT(commands); i++) {
        char *script = lf_format(
            "assert(bot.use('Life Stone')) bot.wait(5)\n"
            "local home = bot.position()\n"
            "bot.command('%s 0x10100001 [10 10 0]') assert(bot.wait_for('unplaceable', 5))\n"
            "print(bot.status())\n"
            "local began = bot.time()\n"
            "for _, call in ipairs{{'run', 1}, {'face', 9}, {'jump'}, {'walk_to', home},\n"
            "    {'go_to', home}, {'follow', 'Warden Maud'}, {'use', 'Life Stone'}, {'cast', 2},\n"
            "    {'drop', 'Pyreal'}, {'combat_mode', 'melee'}} do\n"
            "  local done, why = bot[call[1]](call[2])\n"
            "  assert(not done and why == 'the player is stranded', call[1])\n"
            "end\n"
            "assert(bot.time() - began < 0.1)\n"
            "bot.say('Help') print(bot.wait_for('chat', 5).text)\n"
            "bot.command('/ls') assert(bot.wait_for('teleported', 30))\n"
            "bot.wait(1) print(bot.status(), bot.run(1))\n",
            commands[i]);
        lf_process_t run = lf_simulate(*folder, script);
        assert_exit_code(&run, 0);
        assert_string_equal(run.out, "stranded\nHelp\nplaying\ttrue\n");
        lf_process_free(&run);
        free(script);
    }
}

static void no_landblock_is_awaited_once_the_player_is_put_there(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.command('@teleloc 0xC95B0001 [10 10 12]') bot.wait_for('teleported')\n"
                     "print(bot.status()) bot.wait(1)\n"
                     "bot.command('@force 0xA9B40019 [84 7 94]') bot.wait_for('forced')\n"
                     "print(bot.status())\n",
                     "waiting for the server to show the player\nplaying\n");
}

static void teleport_with_a_rotation_of_any_length_arrives(void **folder)
{
    lf_assert_prints(
        *folder,
        "for _, q in ipairs{'1 0 0 -1', '0 0 0 0', '1e-40 0 0 1e-40', '0 0 0 3e38'} do\n"
        "  bot.command('@teleloc 0xC95B0001 [10 10 12] ' .. q)\n"
        "  print(math.floor(bot.wait_for('teleported', 5).heading + 0.5))\n"
        "end\n",
        "90\n0\n270\n180\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(stranded_bot_says_so_acts_on_nothing_and_can_recall),
        lf_scratch_test(no_landblock_is_awaited_once_the_player_is_put_there),
        lf_scratch_test(teleport_with_a_rotation_of_any_length_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
