// Using, casting and moving items, by scripts against the sandbox.
#include "support/runs.h"

#define FLAT "bot.say('@teleloc 0xC95B0001 10 10 12') assert(bot.wait_for('teleported', 5))\n"
#define ITEMS                                                                                      \
    "local function items() local all = {}\n"                                                      \
    "  for i, item in ipairs(bot.inventory()) do\n"                                                \
    "    all[i] = item.count .. ' ' .. item.name .. (item.wielded and '*' or '') end\n"            \
    "  print(table.concat(all, ', ')) end\n"

// The second client runs `second` once it sees the first, and each waits for the other's end.
static void assert_pair_prints(void *folder, const char *first, const char *second,
                               const char *output)
{
    char *script = lf_format("local name = 'Wanderer' .. 3 - bot.client\n"
                             "repeat bot.wait(0.5) other = bot.find(name) until other\n"
                             "if bot.client == 1 then %s else %s end\n"
                             "repeat bot.wait(1) until bot.time() > 60",
                             first, second);
    lf_process_t run = LF_RUN("--sim", "2", "--loss", "0.05", "--latency", "80", "--clients", "2",
                              "--script", lf_scratch_text(folder, "bot.lua", script));
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
    free(script);
}

static void a_cast_takes_up_the_wand_and_its_enchantment_comes_and_goes(void **folder)
{
    lf_assert_prints(*folder,
                     ITEMS "local function show() local v = bot.vitals()\n"
                           "  print(bot.attributes().endurance, v.max_health, v.max_stamina,\n"
                           "        v.mana .. '/' .. v.max_mana, #bot.enchantments()) end\n"
                           "print(table.concat(bot.spells(), ' ')) show()\n"
                           "print(bot.cast(1349)) show() items()\n"
                           "local buff = bot.enchantments()[1]\n"
                           "print(buff.spell, buff.caster == bot.player().id, buff.seconds // 10)\n"
                           "bot.wait(1806) show()\n",
                     "1 2 23 24 47 157 1349 1355 1635\n70\t35\t70\t30/30\t0\n"
                     "true\n80\t40\t80\t25/30\t1\n1 Training Wand*, 100 Pyreal\n"
                     "1349\ttrue\t179.0\n70\t35\t70\t30/30\t0\n");
}

static void a_cast_that_fails_says_why_though_use_done_has_no_error(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.say('@fizzle') print(bot.cast(2))\n"
                     "print(bot.cast(1, 'Warden Maud')) print(bot.cast(9999))\n"
                     "print(bot.cast(1, 'nobody')) print(bot.cast(47, 'Portal to Farfield'))\n"
                     "assert(bot.drop('Training Wand')) print(bot.cast(2))\n",
                     "false\tthe spell fizzled\n"
                     "false\tStrength Other I cannot be cast on Warden Maud.\n"
                     "false\tyou do not know that spell\nfalse\tthere is no such target\n"
                     "false\tthe target is out of range\nfalse\tyou have no wand\n");
}

static void the_stance_outlasts_running_and_a_teleport(void **folder)
{
    lf_assert_prints(*folder,
                     "assert(bot.cast(2)) assert(bot.run(1)) print(bot.cast(24))\n" FLAT
                     "print(bot.cast(2)) print(bot.combat_mode('melee'))\n"
                     "print(bot.combat_mode('peace'), bot.cast(24))\n",
                     "true\ntrue\nfalse\twhat you wield does not suit that combat mode\n"
                     "true\ttrue\n");
}

// The wind-up cuts the turn short. ACE casts within 20 degrees.
static void the_server_turns_a_caster_to_its_target(void **folder)
{
    assert_pair_prints(
        *folder,
        "bot.wait(8) assert(bot.cast(1, other))\n"
        "print(math.abs(bot.position().heading - 180) < 20, #bot.enchantments())",
        "assert(bot.walk_to('0xA9B40019 84 1 94')) bot.wait(20) print(bot.attributes().strength)",
        "client 1: true\t0\nclient 2: 70\n");
}

static void a_target_that_leaves_during_a_cast_does_not_spoil_the_next(void **folder)
{
    assert_pair_prints(*folder, "bot.wait(5) print(bot.cast(1, other)) print(bot.cast(2))",
                       "repeat until bot.wait_for('chat').kind == 'magic'\n" FLAT,
                       "client 1: false\tthe target is out of range\nclient 1: true\n");
}

static void each_cast_follows_a_report_though_the_player_stands_still(void **folder)
{
    const char *path = lf_scratch_path(*folder, "trace");
    const char *script =
        lf_scratch_text(*folder, "bot.lua", "for _ = 1, arg[1] do assert(bot.cast(2)) end");
    size_t lines[2];
    for (size_t i = 0; i < LF_COUNT(lines); i++) {
        lf_process_t run = LF_RUN("--sim", "1", "--start", "0xC95B0001 10 10 12", "--trace", path,
                                  "--script", script, "--", i ? "4" : "1");
        assert_exit_code(&run, 0);
        json_t *trace = lf_trace_load(path);
        lines[i] = json_array_size(trace);
        json_decref(trace);
        lf_process_free(&run);
    }
    assert_int_equal(lines[1] - lines[0], 3);
}

static void deeds_of_several_handlers_wait_their_turn(void **folder)
{
    lf_assert_prints(*folder,
                     "local done = 0\n"
                     "bot.on('tell', function(t) assert(bot.cast(t.text)) done = done + 1 end)\n"
                     "for _, spell in ipairs{2, 24, 1349} do bot.tell(bot.player(), spell) end\n"
                     "repeat bot.wait(1) until done == 3\n"
                     "for _, buff in ipairs(bot.enchantments()) do print(buff.spell) end\n",
                     "2\n24\n1349\n");
}

static void recalls_go_to_the_lifestone_that_was_used(void **folder)
{
    lf_assert_prints(
        *folder,
        "bot.wait(1) bot.command('/ls') print(bot.wait_for('chat', 1).text)\n"
        "print(bot.use('life stone')) local here = bot.position()\n"
        "print(bot.vitals().stamina, bot.find('Life Stone').kind)\n" FLAT "assert(bot.cast(1635))\n"
        "print(bot.distance(bot.wait_for('teleported', 5), here) < 1)\n" FLAT "bot.command('/LS')\n"
        "print(bot.distance(bot.wait_for('teleported', 10), here) < 1)\n",
        "you must first leave the training academy\ntrue\n35\tlifestone\ntrue\ntrue\n");
}

static void items_are_picked_up_worn_eaten_and_dropped(void **folder)
{
    lf_assert_prints(*folder,
                     ITEMS "assert(bot.pick_up('Iron Ring')) assert(bot.pick_up('Apple'))\n"
                           "assert(bot.wield('Iron Ring')) assert(bot.wield('Iron Ring')) items()\n"
                           "print(bot.find('Iron Ring'), bot.wield('Apple'))\n"
                           "print(bot.pick_up('Life Stone'))\n"
                           "assert(bot.use('Apple')) assert(bot.unwield('Iron Ring')) items()\n"
                           "assert(bot.drop('Pyreal')) items() bot.wait(1)\n"
                           "print(bot.distance(bot.find('Pyreal')) < 1, bot.drop('Pyreal'))\n"
                           "assert(bot.pick_up('Pyreal')) items()\n",
                     "1 Iron Ring*, 1 Apple, 1 Training Wand, 100 Pyreal\n"
                     "nil\tfalse\tthat cannot be wielded\nfalse\tthat cannot be picked up\n"
                     "1 Iron Ring, 1 Training Wand, 100 Pyreal\n1 Iron Ring, 1 Training Wand\n"
                     "true\tfalse\tyou do not have that item\n"
                     "1 Iron Ring, 1 Training Wand, 100 Pyreal\n");
}

static void a_deed_after_a_stoop_waits_until_the_player_has_risen(void **folder)
{
    lf_assert_prints(*folder,
                     "assert(bot.drop('Pyreal')) local dropped = bot.time()\n"
                     "bot.on('chat', function(line) print(line.text) end)\n"
                     "print(bot.drop('Training Wand'))\n"
                     "print(bot.time() - dropped >= 1, bot.time() - dropped < 1.5)\n",
                     "true\ntrue\ttrue\n");
}

static void a_townsperson_talks_takes_coins_and_says_why_not_a_wand(void **folder)
{
    lf_assert_prints(*folder,
                     ITEMS "bot.on('tell', function(tell) print(tell.name) end)\n"
                           "print(bot.use('Warden Maud'))\n"
                           "print(bot.give('Training Wand', 'Warden Maud'))\n"
                           "print(bot.give('Pyreal', 'Warden Maud', 101))\n"
                           "assert(bot.give('Pyreal', 'Warden Maud', 30)) bot.wait(1) items()\n",
                     "Warden Maud\ntrue\nfalse\tthey do not want that\n"
                     "false\tyou do not have so many\nWarden Maud\n1 Training Wand, 70 Pyreal\n");
}

static void a_gift_moves_from_one_inventory_to_the_other(void **folder)
{
    assert_pair_prints(*folder,
                       ITEMS "bot.wait(5) assert(bot.wield('Training Wand'))\n"
                             "assert(bot.give('Training Wand', other)) items()",
                       ITEMS "assert(bot.run(1)) bot.wait(20) assert(bot.wield('Training Wand'))\n"
                             "items() print(bot.wield(bot.inventory()[2]))",
                       "client 1: 100 Pyreal\n"
                       "client 2: 1 Training Wand*, 1 Training Wand, 100 Pyreal\n"
                       "client 2: false\tthe server refused\n");
}

static void a_use_that_never_reaches_its_object_is_no_success(void **folder)
{
    lf_assert_prints(*folder,
                     FLAT "bot.say('@door 0xC95B0001 10 20 12') bot.wait(2)\n"
                          "bot.on('chat', function() bot.wait(0.5) bot.stop() end)\n"
                          "bot.say('wait') print(bot.use('Door'))\n"
                          "bot.say('@door 0xC95B0001 10 14 20') bot.wait(1)\n"
                          "for _, door in ipairs(bot.objects()) do\n"
                          "  if door.position.z > 15 then print(bot.use(door)) end end\n",
                     "false\tanother movement took over\nfalse\tthe object is out of reach\n");
}

static void a_portal_that_refuses_is_no_success_and_the_player_stops(void **folder)
{
    lf_assert_prints(
        *folder,
        "assert(bot.cast(157)) assert(bot.use('Gateway'))\n"
        "assert(bot.wait_for('teleported', 5)) assert(bot.cast(157))\n"
        "print(bot.use('Gateway')) \n"
        "bot.wait(1) local here = bot.position() bot.wait(2) print(bot.distance(here))\n",
        "false\tyou have been teleported too recently\n0.0\n");
}

static void tells_and_channels_name_their_speaker(void **folder)
{
    assert_pair_prints(
        *folder, "bot.wait(5) bot.say('für €5', 'fellowship') bot.tell(other, '/lua print(1)')",
        "local function show(e) print(e.kind, e.channel, e.name, e.text) end\n"
        "bot.on('chat', show) bot.on('tell', show)",
        "client 2: channel\tfellowship\tWanderer1\tfür €5\n"
        "client 2: tell\tnil\tWanderer1\t/lua print(1)\n");
}

static void a_stranded_player_can_chat_and_log_off_and_is_told_what_it_awaits(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.say('@strand') print(bot.wait_for('teleported', 10), bot.status())\n"
                     "bot.say('help') print(bot.wait_for('chat', 1).text, bot.cast(2))\n",
                     "nil\twaiting for the server to name a destination\n"
                     "help\tfalse\tthe player is not free to act\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_cast_takes_up_the_wand_and_its_enchantment_comes_and_goes),
        lf_scratch_test(a_cast_that_fails_says_why_though_use_done_has_no_error),
        lf_scratch_test(the_stance_outlasts_running_and_a_teleport),
        lf_scratch_test(the_server_turns_a_caster_to_its_target),
        lf_scratch_test(a_target_that_leaves_during_a_cast_does_not_spoil_the_next),
        lf_scratch_test(each_cast_follows_a_report_though_the_player_stands_still),
        lf_scratch_test(deeds_of_several_handlers_wait_their_turn),
        lf_scratch_test(recalls_go_to_the_lifestone_that_was_used),
        lf_scratch_test(items_are_picked_up_worn_eaten_and_dropped),
        lf_scratch_test(a_deed_after_a_stoop_waits_until_the_player_has_risen),
        lf_scratch_test(a_townsperson_talks_takes_coins_and_says_why_not_a_wand),
        lf_scratch_test(a_gift_moves_from_one_inventory_to_the_other),
        lf_scratch_test(a_use_that_never_reaches_its_object_is_no_success),
        lf_scratch_test(a_portal_that_refuses_is_no_success_and_the_player_stops),
        lf_scratch_test(tells_and_channels_name_their_speaker),
        lf_scratch_test(a_stranded_player_can_chat_and_log_off_and_is_told_what_it_awaits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
