// Experience, levels and options, by scripts against the sandbox.
#include "troupe.h"

#define SHOW                                                                                       \
    "local function show() local x = bot.experience()\n"                                           \
    "  print(x.level, x.total, x.unspent, x.credits, x.next_level) end\n"
#define GRANT "bot.command('@grantxp 60000') local up = bot.wait_for('level_up', 30)\n"

static void a_level_up_comes_with_its_credits(void **folder)
{
    lf_assert_troupe_prints(*folder, 1, SHOW "show()\n" GRANT "print(up.level) show()",
                            "1\t0\t0\t0\t1000\n6\n6\t60000\t60000\t1\t91000\n");
}

static void a_raise_spends_exactly_what_its_ranks_cost(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        SHOW GRANT "local function levels() print(bot.attributes().endurance,\n"
                   "  bot.vitals().max_health, bot.skills().run.level) end\n"
                   "levels() print(bot.raise_cost('endurance', 2), bot.raise_cost('health'),\n"
                   "  bot.raise_cost('Run'))\n"
                   "print(bot.raise('endurance', 2), bot.raise('health'), bot.raise('Run'))\n"
                   "levels() show() print(bot.raise_cost('endurance'))\n",
        "70\t35\t115\n300\t70\t25\ntrue\ttrue\ttrue\n72\t37\t116\n"
        "6\t60000\t59605\t1\t91000\n300\n");
}

static void what_cannot_be_bought_is_refused_in_words_and_costs_nothing(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        SHOW "print(bot.raise('strength'))\n" GRANT
             "print(bot.raise('strength', 100)) print(bot.raise('mana', 197))\n"
             "print(bot.raise('alchemy')) print(bot.raise_cost('luck'))\n"
             "print(bot.train('void magic')) print(bot.train('focus')) show()\n",
        "false\tyou have too little experience\nfalse\tyou have too little experience\n"
        "false\tit cannot be raised that far\nfalse\tthat skill is not trained\n"
        "false\tthere is no such attribute, vital or skill\n"
        "false\tyou have too few skill credits\nfalse\tthere is no such skill\n"
        "6\t60000\t60000\t1\t91000\n");
}

static void training_spends_credits_once(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        "bot.command('@grantxp 2000000') bot.wait_for('level_up', 30)\n"
        "local credits = bot.experience().credits\n"
        "print(bot.train('item_tinkering'), bot.train('Item Tinkering'))\n"
        "print(bot.skills().item_tinkering.training, credits - bot.experience().credits)\n"
        "print(bot.raise('item_tinkering'))\n",
        "true\ttrue\ntrained\t2\ntrue\n");
}

static void raises_of_several_handlers_are_each_priced_in_their_turn(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        "local done = 0\n"
        "for _ = 1, 3 do bot.on('level_up', function() assert(bot.raise('focus'))\n"
        "  done = done + 1 end) end\n"
        "local focus = bot.attributes().focus\n" GRANT "repeat bot.wait(1) until done == 3\n"
        "print(bot.attributes().focus - focus, 60000 - bot.experience().unspent)\n",
        "3\t600\n");
}

static void an_option_is_set_by_its_name_and_only_to_a_boolean(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        "local function show() local on = {}\n"
        "  for name, value in pairs(bot.options()) do if value then on[#on + 1] = name end end\n"
        "  table.sort(on) print(table.concat(on, ' ')) end\n"
        "show() print(bot.set_option('charge', false), bot.set_option('fast_missiles', true))\n"
        "show() print((pcall(bot.set_option, 'charge', 'off')), (pcall(bot.set_option, 'x', "
        "true)),\n"
        "  (pcall(bot.set_option, 'charge', print)), (pcall(bot.set_option, 'charge')))\n",
        "accept_gifts ask_before_rares charge hear_allegiance hear_general hear_lfg hear_trade "
        "ignore_fellowships lead_missiles repeat_attacks show_cloak show_helm\ntrue\ttrue\n"
        "accept_gifts ask_before_rares fast_missiles hear_allegiance hear_general hear_lfg "
        "hear_trade ignore_fellowships lead_missiles repeat_attacks show_cloak show_helm\n"
        "false\tfalse\tfalse\tfalse\n");
}

static void an_option_outlasts_a_login_and_the_server_acts_on_it(void **folder)
{
    lf_assert_troupe_prints(*folder, 2,
                            "turn(2, function() assert(bot.set_option('accept_gifts', false))\n"
                            "  bot.command('@disconnect') bot.wait_for('entered') "
                            "print(bot.options().accept_gifts) end)\n"
                            "turn(1, function() repeat bot.wait(1) until bot.find('Wanderer2')\n"
                            "  print(bot.give('Pyreal', 'Wanderer2')) end)\n",
                            "client 2: false\nclient 1: false\tWanderer2 takes no gifts\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_level_up_comes_with_its_credits),
        lf_scratch_test(a_raise_spends_exactly_what_its_ranks_cost),
        lf_scratch_test(what_cannot_be_bought_is_refused_in_words_and_costs_nothing),
        lf_scratch_test(training_spends_credits_once),
        lf_scratch_test(raises_of_several_handlers_are_each_priced_in_their_turn),
        lf_scratch_test(an_option_outlasts_a_login_and_the_server_acts_on_it),
        lf_scratch_test(an_option_is_set_by_its_name_and_only_to_a_boolean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
