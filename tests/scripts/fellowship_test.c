// Fellowships, by scripts against the sandbox.
#include "troupe.h"

#define ROSTER                                                                                     \
    "local function roster() local all, names = bot.fellowship(), {}\n"                            \
    "  if not all then return print('none') end\n"                                                 \
    "  for i, m in ipairs(all.members) do\n"                                                       \
    "    names[i] = m.name .. (m.id == all.leader and '*' or '') end\n"                            \
    "  print(all.name, all.open, table.concat(names, ' ')) end\n"
#define FORMED                                                                                     \
    "assert(bot.set_option('ignore_fellowships', false))\n"                                        \
    "assert(bot.set_option('join_fellowships', true))\n"                                           \
    "meet()\n"                                                                                     \
    "turn(1, function() assert(bot.create_fellowship('Ring'))\n"                                   \
    "  for n = 2, arg[1] do assert(bot.recruit('wanderer' .. n)) end end)\n"

static void an_offer_is_ignored_declined_left_unanswered_and_taken(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        ROSTER "local reply\n"
               "local function answers(yes) turn(2, function() reply = yes end) end\n"
               "bot.on('question', function(q) print(q.kind, q.name)\n"
               "  if reply ~= nil then assert(bot.answer(q, reply)) end end)\n"
               "local function offer() local start = bot.time()\n"
               "  local done, why = bot.recruit('Wanderer2')\n"
               "  print(done, why, bot.time() - start > 29) end\n"
               "turn(1, function() offer() assert(bot.create_fellowship('Ring')) offer() end)\n"
               "turn(2, function() assert(bot.set_option('ignore_fellowships', false)) end)\n"
               "answers(false)\n"
               "turn(1, offer)\n"
               "answers(nil)\n"
               "turn(1, offer) turn(2, roster)\n"
               "answers(true)\n"
               "turn(1, offer) turn(1, roster) turn(2, roster)\n",
        "client 1: false\tyou are not in a fellowship\tfalse\n"
        "client 1: false\tthey take no offers of fellowship\tfalse\n"
        "client 2: fellowship\tWanderer1\n"
        "client 1: false\tthey declined\tfalse\n"
        "client 2: fellowship\tWanderer1\n"
        "client 1: false\tthey did not answer\ttrue\n"
        "client 2: none\n"
        "client 2: fellowship\tWanderer1\n"
        "client 1: true\tnil\tfalse\n"
        "client 1: Ring\tfalse\tWanderer1* Wanderer2\n"
        "client 2: Ring\tfalse\tWanderer1* Wanderer2\n");
}

static void only_the_leader_opens_dismisses_and_disbands(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 3,
        ROSTER FORMED
        "turn(2, function() print(bot.dismiss('Wanderer3')) print(bot.disband_fellowship())\n"
        "  print(bot.create_fellowship('Mine')) end)\n"
        "turn(1, function() print(bot.dismiss('Wanderer1')) print(bot.dismiss('Wanderer3'))\n"
        "  print(bot.make_leader('Wanderer3')) end)\n"
        "turn(3, roster) turn(2, function() print(bot.recruit('Wanderer3')) end)\n"
        "turn(1, function() print(bot.open_fellowship(true), bot.make_leader('Wanderer2'))\n"
        "  print(bot.recruit('Warden Maud')) print(bot.recruit('Wanderer3')) end)\n"
        "turn(3, roster) turn(2, function() print(bot.disband_fellowship()) end)\n"
        "turn(1, function() roster() print(bot.quit_fellowship()) end)\n",
        "client 2: false\tonly the fellowship's leader can do that\n"
        "client 2: false\tonly the fellowship's leader can do that\n"
        "client 2: false\tyou are in a fellowship already\n"
        "client 1: false\tthat is yourself\n"
        "client 1: true\n"
        "client 1: false\tthey are not in your fellowship\n"
        "client 3: none\n"
        "client 2: false\tonly the fellowship's leader can do that\n"
        "client 1: true\ttrue\n"
        "client 1: false\tno player of that name is in sight\n"
        "client 1: true\n"
        "client 3: Ring\ttrue\tWanderer1 Wanderer2* Wanderer3\n"
        "client 2: true\n"
        "client 1: none\n"
        "client 1: false\tyou are not in a fellowship\n");
}

static void events_tell_who_comes_goes_and_leads(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 3,
        ROSTER "for _, event in ipairs{'fellow_joined', 'fellow_left', 'new_leader'} do\n"
               "  if bot.client == 2 then bot.on(event, function(e) print(event, e.name) end) end\n"
               "end\n" FORMED "turn(1, function() assert(bot.quit_fellowship()) end)\n"
               "turn(2, function() roster() assert(bot.quit_fellowship()) end)\n"
               "turn(3, roster)\n",
        "client 2: fellow_joined\tWanderer1\n"
        "client 2: fellow_joined\tWanderer2\n"
        "client 2: fellow_joined\tWanderer3\n"
        "client 2: fellow_left\tWanderer1\n"
        "client 2: new_leader\tWanderer2\n"
        "client 2: Ring\tfalse\tWanderer2* Wanderer3\n"
        "client 2: fellow_left\tWanderer2\n"
        "client 2: fellow_left\tWanderer3\n"
        "client 3: Ring\tfalse\tWanderer3*\n");
}

static void the_roster_has_each_fellows_vitals(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        FORMED "local function mana() return bot.fellowship().members[2].mana end\n"
               "turn(1, function() print(mana()) end)\n"
               "if bot.client == 2 then assert(bot.cast(2)) end\n"
               "turn(1, function() repeat bot.wait(0.05) until mana() ~= 30\n"
               "  print(mana()) repeat bot.wait(1) until mana() == 30 print(mana()) end)\n",
        "client 1: 30\nclient 1: 25\nclient 1: 30\n");
}

static void a_change_of_leader_does_not_harm_a_cast(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        "local leads\n"
        "on_chat(function(line) if line.kind == 'magic' and bot.client == 1 then\n"
        "  bot.make_leader('Wanderer2') end end)\n"
        "bot.on('new_leader', function() leads = true end)\n" FORMED
        "turn(2, function() repeat assert(bot.cast(2)) until leads print('unharmed') end)\n",
        "client 2: unharmed\n");
}

static void the_channel_reaches_only_fellows(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 3,
        FORMED
        "on_chat(function(line) if line.channel or line.text:find('not in') then\n"
        "  print(line.channel, line.text) end end)\n"
        "turn(1, function() assert(bot.dismiss('Wanderer3')) assert(bot.dismiss('Wanderer2'))\n"
        "  bot.say('alone', 'fellowship') end)\n"
        "turn(3, function() bot.say('out', 'fellowship') end)\n",
        "client 1: fellowship\talone\n"
        "client 3: nil\tyou are not in a fellowship\n");
}

static void fellows_share_a_kill_and_its_loot(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        "assert(bot.set_option('share_loot', true))\n" FORMED
        "turn(1, function() bot.command('@monster 1') repeat bot.wait(1) until bot.find('Gnawer')\n"
        "  assert(bot.attack('Gnawer')) end)\n"
        "turn(2, function() repeat bot.wait(0.5) until bot.find('Corpse of Gnawer')\n"
        "  print(#assert(bot.open('Corpse of Gnawer')) > 0, bot.experience().total) end)\n",
        "client 2: true\t75\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(an_offer_is_ignored_declined_left_unanswered_and_taken),
        lf_scratch_test(only_the_leader_opens_dismisses_and_disbands),
        lf_scratch_test(events_tell_who_comes_goes_and_leads),
        lf_scratch_test(the_roster_has_each_fellows_vitals),
        lf_scratch_test(a_change_of_leader_does_not_harm_a_cast),
        lf_scratch_test(fellows_share_a_kill_and_its_loot),
        lf_scratch_test(the_channel_reaches_only_fellows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
