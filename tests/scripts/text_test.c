// A stranger's text stays text, and a look-up that has failed loses nothing.
#include "support/runs.h"

#define TELE "tele 40.0N, 30.0E"
#define COINS                                                                                      \
    "for _, item in ipairs(bot.inventory()) do\n"                                                  \
    "  if item.name == 'Pyreal' then print(item.count) end\n"                                      \
    "end\n"
#define NOT_SAID                                                                                   \
    "the server would take that for a command, so it is not said; send one with bot.command"
#define UNSENDABLE "false\tthe text has a character that the game cannot send\n"

static void assert_prints_and_warns(void *folder, const char *script, const char *output,
                                    const char *warning)
{
    lf_process_t run = lf_simulate(folder, script);
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    assert_contains(run.err, warning);
    lf_process_free(&run);
}

static void a_command_is_not_said_and_the_warning_names_the_way(void **folder)
{
    assert_prints_and_warns(*folder,
                            "print(bot.say('@" TELE "')) print(bot.wait_for('teleported', 2))",
                            "false\t" NOT_SAID "\nnil\n", "warning: " NOT_SAID);
}

// ACE passes over some characters ahead of the @. Those that are refused here are the ones with
// which it ran the command.
static void no_first_character_makes_speech_a_command(void **folder)
{
    lf_assert_prints(
        *folder,
        "bot.on('teleported', function() error('a command was run') end)\n"
        "local refused = {}\n"
        "for code = 1, 255 do\n"
        "  local text = utf8.char(code) .. '@" TELE "'\n"
        "  local said, why = bot.say(text)\n"
        "  if not said and why:find('bot.command') and (code < 128 or code > 159) then\n"
        "    refused[#refused + 1] = code\n"
        "    assert(code == 64 or not bot.command(text))\n"
        "  end\n"
        "  bot.command('/say ' .. text) bot.wait(0.05)\n"
        "end\n"
        "bot.wait(2) print(table.concat(refused, ' '))",
        "1 2 3 4 5 6 7 8 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 64 127 173\n");
}

static void other_kinds_of_chat_carry_a_command_as_text(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.wait(2) local function show(line) print(line.kind, line.text) end\n"
                     "bot.on('chat', show) bot.on('tell', show)\n"
                     "assert(bot.tell('Wanderer', '@myloc') and bot.command('/e @myloc'))\n"
                     "assert(bot.command(':@myloc') and bot.say('@myloc', 'fellowship'))\n"
                     "assert(bot.say('/ls') and bot.say(' @myloc')) bot.wait(1)",
                     "tell\t@myloc\nemote\t@myloc\nemote\t@myloc\nchannel\t@myloc\nspeech\t/ls\n"
                     "speech\t @myloc\n");
}

static void text_that_would_be_altered_is_not_sent(void **folder)
{
    assert_prints_and_warns(
        *folder,
        "bot.wait(2) bot.on('chat', function(chat) print(chat.text) end)\n"
        "print(bot.say('\\u{200B}@myloc')) print(bot.say('\\xFF', 'fellowship'))\n"
        "print(bot.tell('Wanderer', 'да')) print(bot.tell('Wanderer\\u{FEFF}', 'x'))\n"
        "print(bot.command('/e ☺')) print(bot.command('@ci ５'))\n"
        "print(bot.say('cut\\0short')) print(bot.say('Why? Für 5 €')) bot.wait(1)",
        UNSENDABLE UNSENDABLE UNSENDABLE UNSENDABLE UNSENDABLE UNSENDABLE
        "false\tstring contains zeros\ntrue\nWhy? Für 5 €\n",
        "warning: the text has a character");
}

static void an_accent_after_its_letter_is_sent_as_that_letter(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.wait(2) local function show(line) print(line.text) end\n"
                     "bot.on('chat', show) bot.on('tell', show) local word = 'cafe\\u{301}'\n"
                     "assert(bot.say(word) and bot.tell('Wanderer', word) and bot.emote(word))\n"
                     "assert(bot.command(word) and bot.command(':' .. word)) bot.wait(1)\n"
                     "print(bot.say('x\\u{301}'))",
                     "café\ncafé\ncafé\ncafé\ncafé\n" UNSENDABLE);
}

static void a_line_that_is_refused_gives_false_and_why(void **folder)
{
    lf_assert_prints(
        *folder,
        "for _, line in ipairs{'/quit', '/give Pyreal, Warden Maud', '/tell Bob', '/r hi',\n"
        "                      '/vt start', '/s @ls', ' ', ('x'):rep(1001)} do\n"
        "  print(bot.command(line))\n"
        "end\n"
        "print(bot.command('@myloc'), bot.command('/use Warden Maud'))",
        "false\t/quit can only be typed by the user\nfalse\t/give can only be typed by the user\n"
        "false\tto speak to one player or creature, type /tell NAME, TEXT\n"
        "false\tnobody has sent you a tell\n"
        "false\ta command for a Decal plugin is ignored: start\nfalse\t" NOT_SAID "\n"
        "false\tthe line is empty\nfalse\tthe line is too long\ntrue\ttrue\n");
}

static void what_is_not_in_sight_fails_each_call_that_takes_time(void **folder)
{
    lf_assert_prints(
        *folder,
        "local function fails(name, ...)\n"
        "  local done, why = bot[name](...)\n"
        "  assert(done == false and type(why) == 'string', name)\n"
        "end\n"
        "for _, who in ipairs{'Somebody Else', '', 0x50000099, {id = 0x50000099, name = 'Al'}} do\n"
        "  for _, name in ipairs{'go_to', 'walk_to', 'follow', 'use', 'pick_up', 'drop', 'wield',\n"
        "                        'unwield'} do fails(name, who) end\n"
        "  fails('cast', 1, who) fails('give', 'Pyreal', who) fails('use', 'Pyreal', who)\n"
        "end\n"
        "print(bot.unwield('Apple'))\n"
        "print((pcall(bot.go_to, {})), (pcall(bot.go_to, 'Nobody', -1)))",
        "false\tyou do not have that item\nfalse\tfalse\n");
}

static void nil_is_an_error_where_the_default_cannot_be_undone(void **folder)
{
    lf_assert_prints(*folder,
                     "print(pcall(bot.give, 'Pyreal', 'Warden Maud', nil))\n"
                     "print(pcall(bot.cast, 1, nil)) print(pcall(bot.use, 'Apple', nil))\n"
                     "print(pcall(bot.say, 'a secret', nil))\n"
                     "print(bot.jump(nil), bot.walk_to('Warden Maud', nil),\n"
                     "      bot.loc(nil) == bot.loc(), bot.distance(bot.position(), nil))\n" COINS,
                     "false\tbad argument #3 to '?' (number expected, got nil)\n"
                     "false\tbad argument #2 to '?' (object expected, got nil)\n"
                     "false\tbad argument #2 to '?' (object expected, got nil)\n"
                     "false\tbad argument #2 to '?' (string expected, got nil)\n"
                     "true\ttrue\ttrue\t0.0\n100\n");
}

static void a_count_where_none_is_taken_does_not_lose_the_stack(void **folder)
{
    lf_assert_prints(*folder, "print((pcall(bot.put, 'Pyreal', 'Life Stone', 5)))\n" COINS,
                     "false\n100\n");
}

static void of_two_with_one_name_the_spare_is_parted_with(void **folder)
{
    for (int wielded = 1; wielded <= 2; wielded++) {
        char *script =
            lf_format("local function swords() local all = {}\n"
                      "  for _, item in ipairs(bot.inventory()) do\n"
                      "    if item.name == 'Long Sword' then all[#all + 1] = item end end\n"
                      "  return all end\n"
                      "bot.command('@ci 351') bot.command('@ci 351') bot.wait(1)\n"
                      "local own = swords()[%d].id\n"
                      "assert(bot.wield(own) and bot.unwield('Long Sword'))\n"
                      "print(swords()[1].wielded, swords()[2].wielded)\n"
                      "assert(bot.wield(own) and bot.drop('Long Sword'))\n"
                      "print(#swords(), swords()[1].id == own, bot.drop('Long Sword'))",
                      wielded);
        lf_assert_prints(*folder, script, "false\tfalse\n1\ttrue\ttrue\n");
        free(script);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_command_is_not_said_and_the_warning_names_the_way),
        lf_scratch_test(no_first_character_makes_speech_a_command),
        lf_scratch_test(other_kinds_of_chat_carry_a_command_as_text),
        lf_scratch_test(text_that_would_be_altered_is_not_sent),
        lf_scratch_test(an_accent_after_its_letter_is_sent_as_that_letter),
        lf_scratch_test(a_line_that_is_refused_gives_false_and_why),
        lf_scratch_test(what_is_not_in_sight_fails_each_call_that_takes_time),
        lf_scratch_test(nil_is_an_error_where_the_default_cannot_be_undone),
        lf_scratch_test(a_count_where_none_is_taken_does_not_lose_the_stack),
        lf_scratch_test(of_two_with_one_name_the_spare_is_parted_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
