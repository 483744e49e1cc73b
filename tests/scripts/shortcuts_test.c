// Shortcuts, spell bars and the window's way of fighting, by scripts against the sandbox.
#include "troupe.h"

static void shortcuts_and_bars_come_back_at_the_next_login(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        "local item = bot.inventory()[1]\n"
        "local function show()\n"
        "  for _, s in ipairs(bot.shortcuts()) do print(s.slot, s.item == item.id, s.spell) end\n"
        "  print(table.concat(bot.spell_bar(1), ' '), table.concat(bot.spell_bar(8), ' ')) end\n"
        "assert(bot.set_shortcut(1, item)) assert(bot.set_shortcut(2, item))\n"
        "assert(bot.set_spell_shortcut(18, 'Armor Self I')) assert(bot.set_shortcut(1, false))\n"
        "for _, spell in ipairs{1, 2, 23, 24} do assert(bot.add_to_spell_bar(1, spell)) end\n"
        "assert(bot.add_to_spell_bar(1, 24, 2)) assert(bot.add_to_spell_bar(1, 1, 900))\n"
        "assert(bot.remove_from_spell_bar(1, 2)) assert(bot.add_to_spell_bar(8, 27, 1))\n"
        "show() bot.command('@disconnect') bot.wait_for('entered') show()\n",
        "2\ttrue\tnil\n18\tfalse\t24\n24 23 1\t27\n"
        "2\ttrue\tnil\n18\tfalse\t24\n24 23 1\t27\n");
}

static void what_the_server_would_drop_is_refused(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        "print(bot.add_to_spell_bar(1, 3)) print(bot.set_spell_shortcut(1, 'No Such Spell'))\n"
        "print(bot.set_shortcut(1, bot.player()))\n"
        "assert(not pcall(bot.spell_bar, 9)) assert(not pcall(bot.set_shortcut, 19, false))\n"
        "print(#bot.shortcuts(), #bot.spell_bar(1))\n",
        "false\tyou do not know that spell\nfalse\tyou do not know that spell\n"
        "false\tyou do not have that item\n0\t0\n");
}

#define STRAW_MAN                                                                                  \
    "bot.command('@create 1000001') repeat bot.wait(0.2) until bot.find('Straw Man')\n"            \
    "local blows = 0 bot.on('blow', function() blows = blows + 1 end)\n"

static void a_strike_repeats_only_with_the_option(void **folder)
{
    lf_assert_troupe_prints(*folder, 1,
                            STRAW_MAN "assert(bot.set_option('repeat_attacks', false))\n"
                                      "print(bot.strike('Straw Man', {power = 0}), blows)\n"
                                      "assert(bot.set_option('repeat_attacks', true))\n"
                                      "print(bot.strike('Straw Man'), bot.corpse().name)\n",
                            "true\t1\ntrue\tCorpse of Straw Man\n");
}

// At the least power it would take six blows.
static void a_second_strike_changes_the_first(void **folder)
{
    lf_assert_troupe_prints(*folder, 1,
                            STRAW_MAN "local most = 0 bot.on('blow', function(blow)\n"
                                      "  most = math.max(most, blow.damage)\n"
                                      "  assert(bot.strike('Straw Man', {power = 1})) end)\n"
                                      "print(bot.strike('Straw Man', {power = 0}), most)\n",
                            "true\t6\n");
}

static void leaving_combat_ends_the_attack(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        STRAW_MAN "bot.on('blow', function() if blows == 1 then bot.toggle_combat() end end)\n"
                  "print(bot.strike('Straw Man', {power = 0})) bot.wait(20)\n"
                  "print(bot.health('Straw Man') > 0)\n",
        "false\tthe action was cancelled\ntrue\n");
}

static void a_question_can_be_answered_by_its_kind(void **folder)
{
    lf_assert_troupe_prints(*folder, 1,
                            "bot.command('@ask Sure?') bot.wait_for('question')\n"
                            "print(bot.answer('oath', true)) print(bot.answer('crafting', true))\n"
                            "print(bot.wait_for('chat').text)\n",
                            "false\tthe question is no longer open\ntrue\nYou said yes.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(shortcuts_and_bars_come_back_at_the_next_login),
        lf_scratch_test(what_the_server_would_drop_is_refused),
        lf_scratch_test(a_strike_repeats_only_with_the_option),
        lf_scratch_test(a_second_strike_changes_the_first),
        lf_scratch_test(leaving_combat_ends_the_attack),
        lf_scratch_test(a_question_can_be_answered_by_its_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
