// The chat rooms and emotes, by scripts against the sandbox.
#include "troupe.h"

static void a_room_carries_long_lines_of_any_characters(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        "local lines, heard = {'', '@myloc', 'смех 笑 😀'}, {}\n"
        "for _, units in ipairs{127, 128, 255, 256, 300} do lines[#lines + 1] = ('é'):rep(units) "
        "end\n"
        "on_chat(function(line) heard[#heard + 1] = line end)\n"
        "turn(1, function() end)\n"
        "turn(2, function() for _, text in ipairs(lines) do assert(bot.say(text, 'general')) end "
        "end)\n"
        "for n = 1, 2 do turn(n, function() bot.wait(5)\n"
        "  for i, text in ipairs(lines) do assert(heard[i].text == text, i) end\n"
        "  print(#heard, heard[1].kind, heard[1].channel, heard[1].name, heard[1].id ~= nil) end) "
        "end\n",
        "client 1: 8\tchannel\tgeneral\tWanderer2\tfalse\n"
        "client 2: 8\tchannel\tgeneral\tWanderer2\ttrue\n");
}

static void an_option_governs_hearing_and_not_speaking(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        "turn(1, function() assert(bot.set_option('hear_roleplay', true))\n"
        "  assert(bot.set_option('hear_trade', false))\n"
        "  on_chat(function(line) print(line.channel, line.text) end) end)\n"
        "turn(2, function() for _, line in ipairs{'/cg a', '/ct b', '/clfg c', '/crp d'} do\n"
        "  assert(bot.command(line)) end bot.wait(5) end)\n",
        "client 1: general\ta\n"
        "client 1: lfg\tc\n"
        "client 1: roleplay\td\n");
}

static void an_emote_is_seen_and_is_no_command(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        "turn(1, function() on_chat(function(e) print(e.kind, e.name, e.text) end) end)\n"
        "turn(2, function() assert(bot.emote('@myloc')) end)\n",
        "client 1: emote\tWanderer2\t@myloc\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_room_carries_long_lines_of_any_characters),
        lf_scratch_test(an_option_governs_hearing_and_not_speaking),
        lf_scratch_test(an_emote_is_seen_and_is_no_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
