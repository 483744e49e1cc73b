// Using, casting and moving items, by scripts against the sandbox.
#include "support/runs.h"

#define FLAT "bot.command('@teleloc 0xC95B0001 10 10 12') assert(bot.wait_for('teleported', 5))\n"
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
                     "1 2 23 24 27 47 157 1349 1355 1635 2644\n70\t35\t70\t30/30\t0\n"
                     "true\n80\t40\t80\t25/30\t1\n1 Training Wand*, 100 Pyreal\n"
                     "1349\ttrue\t179.0\n70\t35\t70\t30/30\t0\n");
}

static void a_cast_that_fails_says_why_though_use_done_has_no_error(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.command('@fizzle') print(bot.cast(2))\n"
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

// A change of stance that is lost plays late, so the wind-up comes before the turn is over.
static void the_server_turns_a_caster_to_its_target(void **folder)
{
    assert_pair_prints(
        *folder,
        "bot.wait(8) assert(bot.cast(1, other))\n"
        "print(math.abs(bot.position().heading - 180) < 3, #bot.enchantments())",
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

static void actions_of_several_handlers_wait_their_turn(void **folder)
{
    lf_assert_prints(*folder,
                     "local done = 0\n"
                     "bot.on('tell', function(t) assert(bot.cast(t.text)) done = done + 1 end)\n"
                     "for _, spell in ipairs{2, 24, 1349} do bot.tell(bot.player(), spell) end\n"
                     "repeat bot.wait(1) until done == 3\n"
                     "for _, buff in ipairs(bot.enchantments()) do print(buff.spell) end\n",
                     "2\n24\n1349\n");
}

static void the_command_recalls_to_the_stone_that_was_used_and_the_spell_to_its_tie(void **folder)
{
    lf_assert_prints(
        *folder,
        "local start = bot.position()\n"
        "bot.wait(1) bot.command('/ls') print(bot.wait_for('chat', 1).text)\n"
        "print(bot.use('life stone')) local here = bot.position()\n"
        "local stone = bot.find('Life Stone') print(bot.vitals().stamina, stone.kind)\n" FLAT
        "bot.command('/LS') print(bot.distance(bot.wait_for('teleported', 10), here) < 1)\n"
        "assert(bot.cast(1635)) print(bot.distance(bot.wait_for('teleported', 5), start) < 1)\n"
        "assert(bot.cast(2644, stone))\n" FLAT "assert(bot.cast(1635))\n"
        "print(bot.distance(bot.wait_for('teleported', 5), stone.position) < 2)\n",
        "you must first leave the training academy\ntrue\n35\tlifestone\ntrue\ntrue\ntrue\n");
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

static void an_action_after_a_stoop_waits_until_the_player_has_risen(void **folder)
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
                     "Warden Maud\ntrue\nfalse\tWarden Maud does not want that\n"
                     "false\tyou do not have so many\nWarden Maud\n1 Training Wand, 70 Pyreal\n");
}

static void a_gift_moves_from_one_inventory_to_the_other(void **folder)
{
    assert_pair_prints(*folder,
                       ITEMS "bot.wait(5) assert(bot.wield('Training Wand'))\n"
                             "assert(bot.give('Training Wand', other)) items()",
                       ITEMS "assert(bot.run(1)) bot.wait(20) assert(bot.wield('Training Wand'))\n"
                             "items() assert(bot.wield(bot.inventory()[2])) items()",
                       "client 1: 100 Pyreal\n"
                       "client 2: 1 Training Wand*, 1 Training Wand, 100 Pyreal\n"
                       "client 2: 1 Training Wand, 1 Training Wand*, 100 Pyreal\n");
}

static void a_use_that_never_reaches_its_object_is_no_success(void **folder)
{
    lf_assert_prints(*folder,
                     FLAT "bot.command('@door 0xC95B0001 10 20 12') bot.wait(2)\n"
                          "bot.on('chat', function() bot.wait(0.5) bot.stop() end)\n"
                          "bot.say('wait') print(bot.use('Door'))\n"
                          "bot.command('@door 0xC95B0001 10 14 20') bot.wait(1)\n"
                          "for _, door in ipairs(bot.objects()) do\n"
                          "  if door.position.z > 15 then print(bot.use(door)) end end\n",
                     "false\tanother movement took over\nfalse\tthe object is out of reach\n");
}

// The player runs to and fro right under it, until the server gives up.
static void a_use_that_stays_just_out_of_reach_is_no_success(void **folder)
{
    lf_assert_prints(*folder,
                     FLAT "bot.command('@door 0xC95B0001 10 14 15.4') bot.wait(2)\n"
                          "print(bot.use('Door'))\n",
                     "false\tthe object is out of reach\n");
}

// During an outage the player can run right through it, unseen by the server.
static void a_portal_gives_true_only_with_its_teleport(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        FLAT "bot.wait(5) bot.command('@create 42820') bot.command('@teleloc 0xC95B0001 10 4 12')\n"
             "bot.wait(20 - bot.time()) local used = bot.use('Portal to Holtburg')\n"
             "print(used == (bot.wait_for('teleported', 20) ~= nil))");
    static const char *const outages[][2] = {{"20.3", "5"}, {"20.3", "16"}, {"21", "5"}};
    for (size_t i = 0; i < LF_COUNT(outages); i++) {
        lf_process_t run = LF_RUN("--sim", "1", "--latency", "50", "--outage-at", outages[i][0],
                                  "--outage", outages[i][1], "--script", script);
        assert_string_equal(run.out, "true\n");
        lf_process_free(&run);
    }
}

// On a clean link: a server that gets two positions at once cuts the corner between them.
static void going_to_someone_behind_a_portal_goes_round_it(void **folder)
{
    const char *script =
        lf_scratch_text(*folder, "bot.lua",
                        "if bot.client == 1 then\n"
                        "  bot.command('@teleloc 0xC95B0001 10 1 12') bot.wait(15)\n"
                        "  return print(bot.go_to('Wanderer2'), bot.wait_for('teleported', 3))\n"
                        "end\n" FLAT "bot.wait(4) bot.command('@create 42820') bot.wait(1)\n"
                        "bot.command('@teleloc 0xC95B0001 10 13.9 12') bot.wait(20)");
    lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--script", script);
    assert_string_equal(run.out, "client 1: true\tnil\n");
    lf_process_free(&run);
}

static void a_portal_that_refuses_is_no_success_and_the_player_stops(void **folder)
{
    lf_assert_prints(
        *folder,
        "assert(bot.cast(157)) assert(bot.use('Gateway'))\n"
        "assert(bot.wait_for('teleported', 5)) assert(bot.cast(157))\n"
        "print(bot.use('Gateway')) \n"
        // A second later the portal takes a player who has stopped within its reach.
        "bot.wait(0.5) local here = bot.position() bot.wait(0.3) print(bot.distance(here))\n",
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

#define MAKE                                                                                       \
    "local function make(...) for _, class in ipairs{...} do bot.command('@ci ' .. class) end\n"   \
    "  bot.wait(1) end\n"                                                                          \
    "local function worn() local all = {}\n"                                                       \
    "  for _, item in ipairs(bot.inventory()) do\n"                                                \
    "    if item.wielded then all[#all + 1] = item.name end end\n"                                 \
    "  print(#bot.inventory(), table.concat(all, ', ')) end\n"

static void what_is_in_the_way_is_put_away_in_peace_and_in_combat(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        MAKE "make(351, 44, 29975, 307, 300, 305) assert(bot.combat_mode(arg[1]))\n"
             "for _, name in ipairs{'Long Sword', 'Buckler', 'Spadone', 'Buckler', 'Quarrel',\n"
             "    'Shortbow', 'Arrow', 'Quarrel', 'Long Sword', 'Buckler'} do\n"
             "  assert(bot.wield(name)) worn() end\n"
             "assert(bot.cast(2)) worn() assert(bot.wield('Long Sword')) assert(bot.cast(24))\n");
    static const char *const modes[] = {"peace", "melee"};
    for (size_t i = 0; i < LF_COUNT(modes); i++) {
        lf_process_t run = LF_RUN("--sim", "3", "--loss", "0.1", "--latency", "80", "--script",
                                  script, "--", modes[i]);
        assert_exit_code(&run, 0);
        assert_string_equal(run.out,
                            "8\tLong Sword\n8\tLong Sword, Buckler\n8\tSpadone\n"
                            "8\tBuckler\n8\tBuckler, Quarrel\n8\tShortbow\n"
                            "8\tShortbow, Arrow\n8\tQuarrel\n8\tLong Sword, Quarrel\n"
                            "8\tLong Sword, Buckler, Quarrel\n8\tTraining Wand, Quarrel\n");
        lf_process_free(&run);
    }
}

static void clothes_give_way_by_layer_and_a_third_ring_replaces_one(void **folder)
{
    lf_assert_prints(*folder,
                     MAKE "make(130, 127, 39, 134, 71, 297, 297, 297)\n"
                          "for i, item in ipairs(bot.inventory()) do\n"
                          "  if i > 2 then assert(bot.wield(item)) end end worn()\n"
                          "print(bot.inventory()[10].wielded)\n",
                     "10\tPants, Tunic, Chainmail Hauberk, Ring, Ring\ntrue\n");
}

// A mode that the player is in already takes no round trip.
static void a_fighter_who_changes_weapons_fights_on(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        MAKE "local function is_in(mode) local before = bot.time()\n"
             "  return bot.combat_mode(mode) and bot.time() - before < 0.1 end\n"
             "make(351, 307, 300) assert(bot.cast(2))\n"
             "print(bot.wield('Long Sword'), is_in('melee'))\n"
             "print(bot.wield('Shortbow'), is_in('peace'), bot.combat_mode('missile'))\n"
             "print(bot.wield('Arrow'), is_in('missile'))\n"
             "print(bot.unwield('Shortbow'), is_in('melee'))\n");
    lf_process_t run = LF_RUN("--sim", "1", "--latency", "200", "--script", script);
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "true\ttrue\ntrue\ttrue\tfalse\tyou wield no ammunition\n"
                                 "true\tfalse\ntrue\ttrue\n");
    lf_process_free(&run);
}

static void with_too_little_room_nothing_is_taken_off(void **folder)
{
    lf_assert_prints(
        *folder,
        MAKE "make(351, 44) assert(bot.wield('Long Sword')) assert(bot.wield('Buckler'))\n"
             "for _ = 1, 99 do bot.command('@ci 297') end bot.wait(1)\n"
             "print(bot.cast(2)) worn() make(297)\n"
             "print(bot.unwield('Buckler')) print(bot.pick_up('Apple')) worn()\n"
             "assert(bot.drop('Ring')) assert(bot.drop('Ring')) print(bot.cast(2)) worn()\n",
        "false\tyour packs are full\n103\tLong Sword, Buckler\n"
        "false\tyour packs are full\nfalse\tyour packs are full\n"
        "104\tLong Sword, Buckler\ntrue\n102\tTraining Wand\n");
}

static void refusals_of_other_requests_fail_no_action(void **folder)
{
    lf_assert_prints(
        *folder,
        "local heard = 0\n"
        "bot.on('tell', function(tell) if tell.text ~= 'go' then return end\n"
        "  while true do bot.say('x', 'patron') bot.command('/mp') bot.tell('Nobody', 'x')\n"
        "    bot.wait(0.2) end end)\n"
        "bot.on('chat', function(line)\n"
        "  if line.text:find('allegiance') then heard = heard + 1 end end)\n"
        "bot.tell(bot.player(), 'go')\n"
        "print(bot.cast(2)) print(bot.use('Life Stone')) print(bot.use('Warden Maud'))\n"
        "print(bot.give('Training Wand', 'Warden Maud')) print(heard > 10)\n",
        "true\ntrue\ntrue\nfalse\tWarden Maud does not want that\ntrue\n");
}

static void a_far_player_is_answered_however_it_is_addressed(void **folder)
{
    assert_pair_prints(
        *folder,
        FLAT "bot.on('tell', function(t) print(t.text) end) bot.wait(35) bot.tell(name, 'hello')",
        "local tell = bot.wait_for('tell') assert(not bot.find(name))\n"
        "bot.command('/r 1') bot.command('/rt 2') bot.tell(tell, 3) bot.tell(tell.id, 4)\n"
        "bot.tell(other, 5) bot.tell(tell.name, 6) bot.command('/retell 7')",
        "client 1: 1\nclient 1: 2\nclient 1: 3\nclient 1: 4\nclient 1: 5\nclient 1: 6\nclient 1: "
        "7\n");
}

static void a_townsperson_is_reached_however_it_is_addressed(void **folder)
{
    lf_assert_prints(*folder,
                     "local maud = bot.find('Warden Maud') assert(bot.use(maud))\n"
                     "bot.on('chat', function(line) print(line.text:match('Maud, .(%d)')) end)\n"
                     "bot.command('/r 1') bot.command('/rt 2') bot.command('/t warden maud, 3')\n"
                     "bot.tell(maud, 4) bot.tell(maud.id, 5) bot.tell(maud.name, 6) bot.wait(1)\n",
                     "1\n2\n3\n4\n5\n6\n");
}

static void a_stranded_player_can_chat_and_log_off_and_is_told_what_it_awaits(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.command('@strand') print(bot.wait_for('teleported', 10), bot.status())\n"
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
        lf_scratch_test(actions_of_several_handlers_wait_their_turn),
        lf_scratch_test(the_command_recalls_to_the_stone_that_was_used_and_the_spell_to_its_tie),
        lf_scratch_test(items_are_picked_up_worn_eaten_and_dropped),
        lf_scratch_test(an_action_after_a_stoop_waits_until_the_player_has_risen),
        lf_scratch_test(a_townsperson_talks_takes_coins_and_says_why_not_a_wand),
        lf_scratch_test(a_gift_moves_from_one_inventory_to_the_other),
        lf_scratch_test(a_use_that_never_reaches_its_object_is_no_success),
        lf_scratch_test(a_use_that_stays_just_out_of_reach_is_no_success),
        lf_scratch_test(a_portal_gives_true_only_with_its_teleport),
        lf_scratch_test(going_to_someone_behind_a_portal_goes_round_it),
        lf_scratch_test(a_portal_that_refuses_is_no_success_and_the_player_stops),
        lf_scratch_test(tells_and_channels_name_their_speaker),
        lf_scratch_test(what_is_in_the_way_is_put_away_in_peace_and_in_combat),
        lf_scratch_test(clothes_give_way_by_layer_and_a_third_ring_replaces_one),
        lf_scratch_test(a_fighter_who_changes_weapons_fights_on),
        lf_scratch_test(with_too_little_room_nothing_is_taken_off),
        lf_scratch_test(refusals_of_other_requests_fail_no_action),
        lf_scratch_test(a_far_player_is_answered_however_it_is_addressed),
        lf_scratch_test(a_townsperson_is_reached_however_it_is_addressed),
        lf_scratch_test(a_stranded_player_can_chat_and_log_off_and_is_told_what_it_awaits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
