// Allegiances, by scripts against the sandbox.
#include "troupe.h"

#define ROSTER                                                                                     \
    "local function roster() local all, names = assert(bot.allegiance()), {}\n"                    \
    "  for i, vassal in ipairs(all.vassals) do names[i] = vassal.name end\n"                       \
    "  print(all.monarch and all.monarch.name, all.patron and all.patron.name, all.rank,\n"        \
    "        all.members, '[' .. table.concat(names, ' ') .. ']') end\n"                           \
    "local function swear(n) return function() print(bot.swear('Wanderer' .. n)) end end\n"
#define WILLING                                                                                    \
    "bot.on('question', function(q) assert(bot.answer(q, q.kind == 'oath')) end) meet()\n"

static void an_oath_opens_the_room_and_its_breaking_closes_it(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        ROSTER WILLING
        "local heard\n"
        "on_chat(function(line) heard = line.channel and line or heard end)\n"
        "local function say() print(bot.say('Hail', 'allegiance')) end\n"
        "turn(2, function() roster() say() assert(bot.run(2)) end)\n"
        "turn(2, swear(1)) turn(2, roster) turn(1, roster) turn(2, say)\n"
        "turn(1, function() repeat bot.wait(0.5) until heard\n"
        "  print(heard.channel, heard.name, heard.text) end)\n"
        "turn(2, function() print(bot.break_allegiance('wanderer1')) say() roster() end)\n"
        "turn(1, function() say() print(bot.break_allegiance('Wanderer2')) end)\n",
        "client 2: nil\tnil\t0\t0\t[]\n"
        "client 2: false\tyou are not in an allegiance\n"
        "client 2: true\n"
        "client 2: Wanderer1\tWanderer1\t1\t2\t[]\n"
        "client 1: Wanderer1\tnil\t1\t2\t[Wanderer2]\n"
        "client 2: true\n"
        "client 1: allegiance\tWanderer2\tHail\n"
        "client 2: true\n"
        "client 2: false\tyou are not in an allegiance\n"
        "client 2: nil\tnil\t0\t0\t[]\n"
        "client 1: false\tyou are not in an allegiance\n"
        "client 1: false\tthey are neither your patron nor your vassal\n");
}

static void an_oath_that_is_not_taken_says_why(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        ROSTER
        "local reply\n"
        "local function answers(yes) turn(1, function() reply = yes end) end\n"
        "bot.on('question', function(q) if reply ~= nil then bot.answer(q, reply) end end)\n"
        "turn(1, function() assert(bot.set_option('ignore_oaths', true)) end) turn(2, swear(1))\n"
        "turn(1, function() assert(bot.set_option('ignore_oaths', false)) end)\n"
        "turn(2, function() assert(bot.run(2)) end) turn(2, swear(1))\n"
        "answers(false)\n"
        "turn(2, swear(1)) turn(2, swear(2))\n"
        "answers(true)\n"
        "turn(2, swear(1)) turn(1, swear(2))\n",
        "client 2: false\tthey take no oaths\n"
        "client 2: false\tthey did not answer\n"
        "client 2: false\tthey declined\n"
        "client 2: false\tthat is yourself\n"
        "client 2: true\n"
        "client 1: false\tthey are of your own allegiance\n");
}

static void a_patron_hears_of_each_vassal_though_its_rank_stays(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 4,
        ROSTER WILLING
        "local news = {}\n"
        "for _, event in ipairs{'oath_sworn', 'oath_broken'} do\n"
        "  bot.on(event, function(e) news[#news + 1] = event:sub(6) .. ' ' .. e.role .. "
        "e.name:sub(-1) end)\n"
        "end\n"
        "meet()\n"
        "turn(2, swear(1)) turn(3, swear(2)) turn(3, swear(1)) turn(3, roster) turn(4, swear(1))\n"
        "turn(1, roster) turn(2, function() assert(bot.break_allegiance('Wanderer1')) end)\n"
        "turn(3, roster) turn(2, swear(4))\n"
        "turn(4, function() bot.wait(10) print(table.concat(news, ', ')) end)\n"
        "turn(1, function() print(table.concat(news, ', ')) end)\n",
        "client 2: true\n"
        "client 3: true\n"
        "client 3: false\tyou have a patron already\n"
        "client 3: Wanderer1\tWanderer2\t1\t3\t[]\n"
        "client 4: true\n"
        "client 1: Wanderer1\tnil\t2\t4\t[Wanderer2 Wanderer4]\n"
        "client 3: Wanderer2\tWanderer2\t1\t2\t[]\n"
        "client 2: true\n"
        "client 4: sworn patron1, sworn vassal2\n"
        "client 1: sworn vassal2, sworn vassal4, broken vassal2\n");
}

static void only_an_officer_broadcasts(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        WILLING "turn(2, function() assert(bot.swear('Wanderer1'))\n"
                "  on_chat(function(line) print(line.channel, line.text) end)\n"
                "  bot.say('All', 'broadcast') end)\n"
                "turn(1, function() bot.say('All', 'broadcast') bot.say('Mine', 'vassals') end)\n"
                "turn(2, function() end)\n",
        "client 2: nil\tyour office in the allegiance does not allow that\n"
        "client 2: broadcast\tAll\n"
        "client 2: vassals\tMine\n");
}

static void an_oath_outlasts_a_lost_connection_and_is_no_news_then(void **folder)
{
    lf_assert_troupe_prints(*folder, 2,
                            ROSTER WILLING "turn(2, swear(1))\n"
                                           "turn(2, function() bot.on('oath_sworn', print)\n"
                                           "  bot.command('@disconnect') bot.wait_for('entered')\n"
                                           "  print(bot.say('Back', 'allegiance')) roster() end)\n",
                            "client 2: true\n"
                            "client 2: true\n"
                            "client 2: Wanderer1\tWanderer1\t1\t2\t[]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(an_oath_opens_the_room_and_its_breaking_closes_it),
        lf_scratch_test(an_oath_that_is_not_taken_says_why),
        lf_scratch_test(a_patron_hears_of_each_vassal_though_its_rank_stays),
        lf_scratch_test(only_an_officer_broadcasts),
        lf_scratch_test(an_oath_outlasts_a_lost_connection_and_is_no_news_then),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
