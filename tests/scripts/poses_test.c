// Soul emotes, by scripts against the sandbox.
#include "troupe.h"

static void those_nearby_read_of_a_pose_however_it_is_asked_for(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        "if bot.client == 2 then on_chat(function(line) print(line.kind, line.text) end) end\n"
        "meet() turn(1, function()\n"
        "  local start = bot.time() assert(bot.pose('wave') and bot.time() - start > 1)\n"
        "  assert(bot.pose('BlowKiss') and bot.pose('point') and bot.run(0.5))\n"
        "  assert(bot.command('*Cheer* ') and bot.command('*grins*') and bot.say('*wave*'))\n"
        "  for _, name in ipairs(bot.poses()) do assert(not name:find(',')) end end)\n"
        "meet() turn(1, function() print(bot.pose('grin'))\n"
        "  assert(bot.combat_mode('melee')) print(bot.pose('wave')) end)\n",
        "client 2: emote\twaves.\n"
        "client 2: emote\tblows a kiss.\n"
        "client 2: emote\tpoints.\n"
        "client 2: emote\tcheers!\n"
        "client 2: speech\t*grins*\n"
        "client 2: speech\t*wave*\n"
        "client 1: false\tthere is no such pose; /poses lists them\n"
        "client 1: false\tyou must be in peace mode to pose\n");
}

// The sandbox relays each report of the keys, to the player too.
static void a_gesture_is_reported_once_and_a_posture_until_the_player_moves(void **folder)
{
    const char *path = lf_scratch_path(*folder, "messages");
    lf_process_t run =
        LF_RUN("--sim", "1", "--messages", path, "--script",
               lf_scratch_text(*folder, "bot.lua",
                               "assert(bot.pose('wave') and bot.run(1) and bot.pose('point'))\n"
                               "bot.wait(3) assert(bot.run(1))\n"));
    assert_exit_code(&run, 0);
    json_t *messages = lf_cases_load(path), *message;
    size_t index, waves = 0, points = 0;
    json_array_foreach (messages, index, message) {
        char *text = json_dumps(message, JSON_COMPACT);
        if (strstr(text, "\"UpdateMotion\"")) {
            waves += strstr(text, "\"command\":135") != NULL;
            points += strstr(text, "\"forward_command\":240") != NULL;
        }
        free(text);
    }
    assert_int_equal(waves, 1);
    assert_int_equal(points, 1);
    json_decref(messages);
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(those_nearby_read_of_a_pose_however_it_is_asked_for),
        lf_scratch_test(a_gesture_is_reported_once_and_a_posture_until_the_player_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
