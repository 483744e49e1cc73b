// Fighting, by scripts against the sandbox.
#include "support/runs.h"

#define PRELUDE                                                                                    \
    "local STRAW_MAN, GNAWER, CHIEF, GOLEM = 1000001, 1000002, 1000004, 12699\n"                   \
    "local SWORD, BOW, ARROW, HAUBERK = 351, 307, 300, 71\n"                                       \
    "local function create(class)\n"                                                               \
    "  bot.wait(2) bot.command('@create ' .. class)\n"                                             \
    "  repeat local object = bot.wait_for('object_added')\n"                                       \
    "    if object.kind == 'creature' and bot.distance(object) < 9 then return object end\n"       \
    "  until false end\n"                                                                          \
    "local function carried(name)\n"                                                               \
    "  for _, item in ipairs(bot.inventory()) do if item.name == name then return item end end\n"  \
    "end\n"                                                                                        \
    "local function arm(class, name)\n"                                                            \
    "  bot.command('@ci ' .. class) repeat bot.wait(0.1) until carried(name)\n"                    \
    "  assert(bot.wield(name)) end\n"                                                              \
    "local function count(event)\n"                                                                \
    "  local all = {} bot.on(event, function(value) all[#all + 1] = value end) return all end\n"   \
    "local function once(event, fn)\n"                                                             \
    "  local done bot.on(event, function(v) if not done then done = true fn(v) end end) end\n"

#define FLAT "0xC95B0001 20 20 12"

typedef struct link {
    const char *seed, *loss, *latency;
} link_t;

static const link_t clean = {"1", "0", "0"};

// Gives the server's messages.
static json_t *play_on(void *folder, link_t link, const char *clients, const char *script,
                       const char *output)
{
    char *whole = lf_format("%s%s", PRELUDE, script);
    const char *path = lf_scratch_path(folder, "messages");
    lf_process_t run =
        LF_RUN("--sim", link.seed, "--loss", link.loss, "--latency", link.latency, "--clients",
               clients, "--start", FLAT, "--seconds", "900", "--messages", path, "--script",
               lf_scratch_text(folder, "bot.lua", whole));
    assert_exit_code(&run, 0);
    if (strcmp(run.out, output) != 0)
        fail_msg("with seed %s:\n%s\nand not:\n%s\n%s", link.seed, run.out, output, run.err);
    lf_process_free(&run);
    free(whole);
    return lf_cases_load(path);
}

// On two bad links, and on the clean one, whose messages it gives.
static json_t *play(void *folder, const char *script, const char *output)
{
    json_decref(play_on(folder, (link_t){"2", "0.1", "80"}, "1", script, output));
    json_decref(play_on(folder, (link_t){"3", "0.2", "200"}, "1", script, output));
    return play_on(folder, clean, "1", script, output);
}

static bool has_type(const json_t *message, const char *type)
{
    return strcmp(json_string_value(json_object_get(message, "type")), type) == 0;
}

// A letter for each message of an attack. It takes the reference.
static void assert_course(json_t *messages, const char *expected)
{
    char course[256] = {0};
    size_t index, length = 0;
    json_t *message;
    json_array_foreach (messages, index, message) {
        const json_t *movement = json_object_get(message, "movement");
        const bool is_own = json_is_string(json_object_get(message, "object")) &&
                            json_string_value(json_object_get(message, "object"))[2] == '5';
        char letter = 0;
        if (has_type(message, "AttackDone"))
            letter = json_integer_value(json_object_get(message, "error")) ? '.' : ',';
        else if (has_type(message, "AttackerNotification"))
            letter = 'h';
        else if (has_type(message, "KillerNotification"))
            letter = 'K';
        else if (movement && is_own &&
                 json_integer_value(json_object_get(movement, "movement_type")) == 6)
            letter = 'c'; // a charge
        else if (length && course[length - 1] == 'c' &&
                 json_is_true(json_object_get(message, "autonomous")))
            letter = '!'; // a MoveToState during it
        if (letter && length + 1 < sizeof course)
            course[length++] = letter;
    }
    assert_string_equal(course, expected);
    json_decref(messages);
}

static void one_request_kills_in_three_blows(void **folder)
{
    assert_course(
        play(*folder,
             "local blows, kills, healths = count('blow'), count('killed'), count('health')\n"
             "local man = create(STRAW_MAN) assert(bot.walk_to(man, 2.4))\n"
             "print(bot.health(man), bot.attack(man), #blows, #kills)\n"
             "local blow = blows[1]\n"
             "print(blow.id == man.id, blow.damage, blow.evaded, blow.damage_type, blow.text)\n"
             "print(kills[1].id == man.id, kills[1].name, healths[#healths].health)\n",
             "1.0\ttrue\t2\t1\ntrue\t4\tfalse\tbludgeon\tYou hit Straw Man for 4.\n"
             "true\tStraw Man\t0.0\n"),
        "h,h,K.");
}

static void with_the_repeat_option_off_each_blow_is_asked_for(void **folder)
{
    assert_course(play(*folder,
                       "assert(bot.set_option('repeat_attacks', false))\n"
                       "print(bot.attack(create(STRAW_MAN)))\n",
                       "true\n"),
                  "h.h.K.");
}

static void power_decides_the_damage(void **folder)
{
    assert_course(play(*folder,
                       "print(bot.attack(create(STRAW_MAN), {power = 1, height = 'low'}))\n"
                       "print(pcall(bot.attack, 'it', {power = 2}) or nil)\n",
                       "true\nnil\n"),
                  "h,K.");
}

static void a_far_target_is_charged_with_no_change_of_keys(void **folder)
{
    static const char script[] = "local man = create(STRAW_MAN)\n"
                                 "assert(bot.walk_to('0xC95B0001 20 14 12'))\n"
                                 "print(bot.attack(man), bot.distance(bot.corpse()) < 2.5)\n";
    assert_course(play(*folder, script, "true\ttrue\n"), "ch,h,K.");
    char *walking = lf_format("assert(bot.set_option('charge', false)) %s", script);
    assert_course(play(*folder, walking, "true\ttrue\n"), "ch,h,K.");
    free(walking);
}

static void a_target_that_runs_away_is_out_of_reach(void **folder)
{
    json_decref(
        play_on(*folder, (link_t){"1", "0", "40"}, "2",
                "if bot.client == 2 then\n"
                "  assert(bot.walk_to('0xC95B0001 20 30 12')) bot.wait(10 - bot.time())\n"
                "  bot.run(6) bot.wait(20) return end\n"
                "assert(bot.combat_mode('melee')) bot.wait(10.2 - bot.time())\n"
                "print(bot.attack('Wanderer2')) print(bot.time() < 15)\n"
                "bot.wait(2) local here = bot.position() bot.wait(2) print(bot.distance(here))\n",
                "client 1: false\tthe target is out of reach\nclient 1: true\n"
                "client 1: 0.0\n"));
}

// At one of these moments the second end of the old run crosses the new request.
static void a_switch_in_the_pause_is_not_ended_by_the_old_run(void **folder)
{
    for (int tenths = 2; tenths <= 8; tenths += 2) {
        char *script =
            lf_format("local first = create(STRAW_MAN) assert(bot.face(40)) local second = "
                      "create(STRAW_MAN)\n"
                      "once('blow', function() bot.wait(0.%d) won = {bot.attack(second)} end)\n"
                      "print(bot.attack(first, {power = 0.8})) repeat bot.wait(1) until won\n"
                      "print(won[1], won[2], bot.health(first) > 0, #bot.foes())\n",
                      tenths);
        json_decref(play_on(*folder, (link_t){"1", "0", "150"}, "1", script,
                            "false\tanother attack took over\ntrue\tnil\ttrue\t1\n"));
        free(script);
    }
}

static void what_cannot_be_attacked_is_refused_in_words(void **folder)
{
    json_decref(play(*folder,
                     "local man = create(STRAW_MAN) assert(bot.attack(man))\n"
                     "print(bot.attack(man)) print(bot.attack(bot.corpse()))\n"
                     "print(bot.attack('nobody')) print(bot.attack('Pyreal'))\n"
                     "bot.command('@tele 0xA9B40019 88 10 94') bot.wait_for('teleported')\n"
                     "repeat bot.wait(1) until bot.find('Warden Maud')\n"
                     "print(bot.attack('Warden Maud'))\n",
                     "false\tthe target is dead already\nfalse\tthe target is dead already\n"
                     "false\tthere is no such target\nfalse\tthat cannot be attacked\n"
                     "false\tYou cannot attack Warden Maud\n"));
    json_decref(play_on(*folder, clean, "2",
                        "bot.wait(3) if bot.client == 1 then print(bot.attack('Wanderer2')) end\n"
                        "bot.wait(10 - bot.time())\n",
                        "client 1: false\tonly a player killer can affect Wanderer2\n"));
}

static void two_arrows_are_two_shots_and_the_last_hit_is_still_told(void **folder)
{
    json_decref(play(*folder,
                     "local golem, blows = create(GOLEM), count('blow')\n"
                     "arm(BOW, 'Shortbow') print(bot.attack(golem)) arm(ARROW .. ' 2', 'Arrow')\n"
                     "assert(bot.walk_to('0xC95B0001 20 1 12'))\n"
                     "once('blow', function() print(carried('Arrow').wielded) end)\n"
                     "print(bot.attack(golem)) bot.wait(4) print(#blows, carried('Arrow') or nil)\n"
                     "print(bot.combat_mode('missile'))\n",
                     "false\tyou wield no ammunition\ntrue\nfalse\tYou are out of ammunition!\n"
                     "2\tnil\nfalse\tyou wield no ammunition\n"));
}

static void each_kill_finds_its_own_corpse_among_those_of_one_name(void **folder)
{
    json_decref(
        play(*folder,
             "local men = {} for i = 1, 3 do assert(bot.face(20 * i))\n"
             "  men[i] = create(STRAW_MAN) end\n"
             "print(bot.corpse()) print(bot.corpse(men[1]))\n"
             "for _, i in ipairs{1, 3, 2} do assert(bot.attack(men[i])) end\n"
             "for i = 1, 3 do print(bot.distance(bot.corpse(men[i]), men[i].position) < 0.1) end\n"
             "print(bot.corpse().id == bot.corpse(men[2]).id, bot.corpse().name)\n"
             "bot.wait(30) print(bot.corpse())\n",
             "false\tno such death has been seen\nfalse\tno such death has been seen\n"
             "true\ntrue\ntrue\ntrue\tCorpse of Straw Man\n"
             "false\tthe corpse is not in sight\n"));
}

static void a_bolt_kills_and_the_next_attack_takes_the_sword_up_again(void **folder)
{
    json_decref(
        play(*folder,
             "local man, kills = create(STRAW_MAN), count('killed') arm(SWORD, 'Long Sword')\n"
             "assert(bot.cast('Flame Bolt I', man)) repeat bot.wait(0.1) until kills[1]\n"
             "print(kills[1].id == man.id, bot.corpse(kills[1]).name)\n"
             "print(carried('Long Sword').wielded, bot.attack(create(STRAW_MAN)),\n"
             "      carried('Long Sword').wielded)\n",
             "true\tCorpse of Straw Man\nfalse\ttrue\ttrue\n"));
}

static void an_attack_gives_way_to_a_spell_and_outlasts_any_time_limit(void **folder)
{
    json_decref(play(*folder,
                     "arm(HAUBERK, 'Chainmail Hauberk')\n"
                     "local golem, start = create(GOLEM), bot.time()\n"
                     "once('blow', function()\n"
                     "  for _ = 1, 2 do local asked = bot.time()\n"
                     "    print(bot.cast(2), bot.time() - asked < 15) bot.wait(2) end\n"
                     "  for _ = 1, 12 do assert(bot.cast(24)) end end)\n"
                     "print(bot.attack(golem, {power = 0}), bot.time() - start > 35)\n",
                     "true\ttrue\ntrue\ttrue\ntrue\ttrue\n"));
}

static void a_stop_a_movement_or_a_teleport_ends_it_and_the_server_stops_too(void **folder)
{
    json_decref(
        play(*folder,
             "local blows = count('blow')\n"
             "for i, act in ipairs{bot.stop, function() assert(bot.face(90)) end,\n"
             "    function() bot.command('@tele 0xC95B0001 20 18 12') end} do\n"
             "  local man = create(i < 3 and STRAW_MAN or GOLEM) -- which outlasts a late command\n"
             "  once('blow', act) print(bot.attack(man, {power = 0}))\n"
             "  local before = #blows bot.wait(5) print(#blows - before, bot.health(man) > 0)\n"
             "end\n",
             "false\tthe attack was stopped\n0\ttrue\nfalse\tanother movement took over\n0\ttrue\n"
             "false\tthe server moved the player\n0\ttrue\n"));
}

static void a_wall_between_ends_it_in_time(void **folder)
{
    json_decref(
        play_on(*folder, clean, "1",
                "bot.command('@tele 0x00070100 30 -21 0') bot.wait_for('teleported')\n"
                "assert(bot.go_to('0x00070100 40 -42 0')) assert(bot.face(180))\n"
                "local man = create(STRAW_MAN) assert(bot.go_to('0x00070100 33 -42 0', 1))\n"
                "local start = bot.time() print(bot.attack(man))\n"
                "print(bot.time() - start < 45, bot.health(man))\n",
                "false\tthe target is out of reach\ntrue\t1.0\n"));
}

static void a_new_character_beats_gnawers_that_come_at_it(void **folder)
{
    json_decref(play(
        *folder,
        "bot.command('@monster 3') local blow = bot.wait_for('attacked')\n"
        "print(blow.name, bot.distance(blow.id) < 4, #bot.foes())\n"
        "for _ = 1, 3 do assert(bot.attack('Gnawer')) end\n"
        "print(#bot.foes(), bot.corpse().name, bot.experience().total)\n"
        "local loot = assert(bot.open(bot.corpse())) print(#loot, loot[1].name, loot[1].count)\n",
        "Gnawer\ttrue\t3\n0\tCorpse of Gnawer\t300\n2\tPyreal\t12\n"));
}

static void a_search_by_name_passes_over_one_that_is_falling(void **folder)
{
    json_decref(
        play(*folder,
             "local kills = count('killed') bot.command('@monster 3') bot.wait_for('attacked')\n"
             "while bot.find('Gnawer') do assert(bot.attack(bot.find('Gnawer'))) end\n"
             "print(#kills)\n",
             "3\n"));
}

static void a_corpse_is_opened_by_name_before_it_has_appeared(void **folder)
{
    json_decref(play(*folder,
                     "bot.command('@monster 2') bot.wait_for('attacked')\n"
                     "for _ = 1, 2 do assert(bot.attack('Gnawer'))\n"
                     "  print(#assert(bot.open('corpse of Gnawer')), bot.pick_up('Pyreal')) end\n"
                     "print(bot.pick_up('Pyreal'))\n",
                     "2\ttrue\n2\ttrue\nfalse\tthe open container has no such item\n"));
}

static void armour_halves_a_blow(void **folder)
{
    json_decref(
        play(*folder,
             "local function hit() local blow\n"
             "  repeat blow = bot.wait_for('attacked') until not blow.evaded\n"
             "  return blow.damage end\n"
             "create(7) print(hit()) arm(HAUBERK, 'Chainmail Hauberk') hit() print(hit())\n",
             "4\n2\n"));
}

static void death_ends_the_attack_and_costs_buffs_vitae_and_coins(void **folder)
{
    json_decref(play(
        *folder,
        "bot.command('@grantxp 100000') assert(bot.cast(2)) assert(bot.walk_to('0xC95B0001 20 40 "
        "12'))\n"
        "local deaths, full = count('died'), bot.vitals().max_health\n"
        "bot.command('@createliveops ' .. CHIEF .. ' 1 40') bot.wait_for('attacked')\n"
        "print(bot.attack('Robber Chief', {power = 0})) print(#deaths, deaths[1].text, "
        "bot.status())\n"
        "repeat bot.wait(1) until bot.status() == 'playing'\n"
        "print(bot.vitae(), #bot.enchantments(), bot.enchantments()[1].spell, "
        "bot.attributes().strength)\n"
        "print(bot.vitals().max_health == math.floor(full * 0.95 + 0.5), carried('Pyreal').count)\n"
        "print(bot.distance('" FLAT "') < 1) assert(bot.go_to(deaths[1].position, 3))\n"
        "local corpse = assert(bot.corpse(bot.player())) print(corpse.name, #deaths)\n"
        "for _, item in ipairs(assert(bot.open(corpse))) do assert(bot.pick_up(item)) end\n"
        "local coins = 0 for _, item in ipairs(bot.inventory()) do\n"
        "  if item.name == 'Pyreal' then coins = coins + item.count end end print(coins)\n",
        "false\tyou are dead\n1\tRobber Chief has killed you!\tdead\n0.95\t1\t666\t60\ntrue\t50\n"
        "true\nCorpse of Wanderer\t1\n100\n"));
}

static void a_spell_that_death_cuts_short_fails_and_the_dead_do_nothing(void **folder)
{
    json_decref(play(*folder,
                     "bot.command('@createliveops ' .. CHIEF .. ' 1 40') bot.wait_for('attacked')\n"
                     "bot.command('@setvital health -1000')\n"
                     "local done, why repeat done, why = bot.cast(2) until bot.status() == 'dead'\n"
                     "print(done, why) bot.wait(0.5)\n"
                     "print(bot.cast(2)) print(bot.drop('Pyreal')) print(bot.run(1))\n",
                     "false\tyou are dead\nfalse\tyou are dead\nfalse\tyou are dead\n"
                     "false\tyou are dead\n"));
}

static void typed_commands_say_what_happened(void **folder)
{
    const char *command = "\"$0\" run --console --sim 1 --start '" FLAT "' < \"$1\"";
    lf_process_t run =
        lf_process_run(LF_ARGS("/bin/sh", "-c", command, LF_HEADLESS,
                               lf_scratch_text(*folder, "lines",
                                               "/foes\n@create 1000001\n/lua bot.wait(1)\n/foes\n"
                                               "/attack straw man, HIGH, 1\n/corpse\n/die yes\n"
                                               "/lua bot.wait(25)\n/vitae\n")));
    assert_exit_code(&run, 0);
    assert_contains(run.out, "Nothing in sight can be attacked.\nStraw Man, 5 m away\n"
                             "You hit Straw Man for 6.\nYou kill Straw Man!\n"
                             "Corpse of Straw Man, at 0xC95B");
    assert_contains(run.err, "You have died.");
    assert_contains(run.out, "You have 95% of your vitals and skills.");
    lf_process_free(&run);
}

static void a_swordsman_in_armour_can_clear_the_dungeon(void **folder)
{
    json_decref(
        play_on(*folder, clean, "1",
                "arm(SWORD, 'Long Sword') arm(HAUBERK, 'Chainmail Hauberk') local kills = 0\n"
                "bot.on('killed', function(k) if k.name ~= 'Boar' then kills = kills + 1 end end)\n"
                "bot.command('@tele 0x00070100 30 -21 0') bot.wait_for('teleported')\n"
                "for _, room in ipairs{'14 -38 0', '9 -68 -6', '30 -72 -6', '73 -68 -12',\n"
                "                      '73 -89 -12', '73 -92 -12'} do\n"
                "  assert(bot.go_to('0x00070100 ' .. room)) bot.wait(2)\n"
                "  while bot.foes()[1] and bot.distance(bot.foes()[1]) < 16 do\n"
                "    while bot.vitals().health < bot.vitals().max_health and\n"
                "      not bot.wait_for('attacked', 3) do end\n"
                "    local foe = bot.foes()[1] bot.go_to(foe, 4) bot.attack(foe, {power = 1})\n"
                "  end\n"
                "end\n"
                "print(kills, bot.vitae())\n",
                "14\t1.0\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(one_request_kills_in_three_blows),
        lf_scratch_test(with_the_repeat_option_off_each_blow_is_asked_for),
        lf_scratch_test(power_decides_the_damage),
        lf_scratch_test(a_far_target_is_charged_with_no_change_of_keys),
        lf_scratch_test(a_target_that_runs_away_is_out_of_reach),
        lf_scratch_test(a_switch_in_the_pause_is_not_ended_by_the_old_run),
        lf_scratch_test(what_cannot_be_attacked_is_refused_in_words),
        lf_scratch_test(two_arrows_are_two_shots_and_the_last_hit_is_still_told),
        lf_scratch_test(each_kill_finds_its_own_corpse_among_those_of_one_name),
        lf_scratch_test(a_bolt_kills_and_the_next_attack_takes_the_sword_up_again),
        lf_scratch_test(an_attack_gives_way_to_a_spell_and_outlasts_any_time_limit),
        lf_scratch_test(a_stop_a_movement_or_a_teleport_ends_it_and_the_server_stops_too),
        lf_scratch_test(a_wall_between_ends_it_in_time),
        lf_scratch_test(a_new_character_beats_gnawers_that_come_at_it),
        lf_scratch_test(a_search_by_name_passes_over_one_that_is_falling),
        lf_scratch_test(a_corpse_is_opened_by_name_before_it_has_appeared),
        lf_scratch_test(armour_halves_a_blow),
        lf_scratch_test(death_ends_the_attack_and_costs_buffs_vitae_and_coins),
        lf_scratch_test(a_spell_that_death_cuts_short_fails_and_the_dead_do_nothing),
        lf_scratch_test(typed_commands_say_what_happened),
        lf_scratch_test(a_swordsman_in_armour_can_clear_the_dungeon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
