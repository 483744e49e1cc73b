// Containers, stacks, appraisal and salvage, by scripts against the sandbox.
#include "demo/layout.h"
#include "geom/loc.h"
#include "troupe.h"

#define HELPERS                                                                                    \
    "local function show(items) local all = {}\n"                                                  \
    "  for i, item in ipairs(items) do all[i] = item.count .. ' ' .. item.name end\n"              \
    "  table.sort(all) print(table.concat(all, ', ')) end\n"                                       \
    "local function own(wanted) for _, item in ipairs(bot.inventory()) do\n"                       \
    "  if item.id == wanted.id then return item end end end\n"                                     \
    "local function issue(class, count) bot.wait(0.1)\n"                                           \
    "  bot.command(('@ci %d %d'):format(class, count or 1))\n"                                     \
    "  return own(bot.wait_for('item_added')) end\n"                                               \
    "local function create(class, name) bot.command('@create ' .. class)\n"                        \
    "  repeat bot.wait(0.2) until bot.find(name) return bot.find(name) end\n"

// A Sparring Golem always has coins.
#define KILL                                                                                       \
    "local function kill() assert(bot.wield(issue(29975))) bot.command('@create 12699')\n"         \
    "  local golem repeat golem = bot.wait_for('object_added') until "                             \
    "golem.name:find('^Sparring')\n"                                                               \
    "  assert(bot.attack(golem)) return assert(bot.corpse()) end\n"

static void a_chest_is_not_closed_by_opening_it_twice_and_is_forgotten_when_left(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "local closed = 0 bot.on('container_closed', function() closed = closed + 1 end)\n"
                "local chest = create(4790, 'Chest')\n"
                "local items = bot.open(chest) show(items) show(bot.open(chest))\n"
                "print(closed, bot.pick_up('Pyreal')) show(bot.contents())\n"
                "assert(bot.walk_to('0xA9B40019 84 1 94')) print(bot.contents())\n"
                "bot.wait(6) print(closed, bot.pick_up(items[2]))\n"
                "show(bot.open(chest)) bot.close() print(bot.contents()) show(bot.open(chest))\n"
                "print(bot.open('Life Stone'))\n",
        "1 Brentsella's Key, 75 Pyreal\n"
        "1 Brentsella's Key, 75 Pyreal\n"
        "0\ttrue\n"
        "1 Brentsella's Key\n"
        "nil\n"
        "1\tfalse\tthere is no such object\n"
        "1 Brentsella's Key\n"
        "nil\n"
        "1 Brentsella's Key\n"
        "false\tthat is not a container\n");
}

static void a_chest_that_the_server_still_holds_open_is_walked_back_to(void **folder)
{
    lf_assert_troupe_prints(*folder, 1,
                            HELPERS "local chest = create(4790, 'Chest') assert(bot.open(chest))\n"
                                    "local here = bot.loc() bot.command('@tele 0xA9B40019 84 0 "
                                    "94') bot.wait_for('teleported')\n"
                                    "print(bot.contents()) show(bot.open(chest))\n"
                                    "print(bot.distance(here) < 1.5, bot.pick_up('Pyreal'))\n",
                            "nil\n"
                            "1 Brentsella's Key, 75 Pyreal\n"
                            "true\ttrue\n");
}

static void a_locked_chest_says_so_until_its_key_is_used(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "local chest = create(1271, 'Large Chest') issue(4793) local key = issue(1277)\n"
                "print(bot.open(chest)) print(bot.use(chest)) print(bot.appraise(chest).locked)\n"
                "print(bot.use('Brentsella\\'s Key', chest)) print(bot.use(key, chest))\n"
                "print(bot.use(key, chest)) print(own(key).uses) show(bot.open(chest))\n"
                "print(bot.use('Bandit Shield')) print(bot.use('Iron Ring', chest))\n"
                "bot.wait(125) print(bot.contents(), bot.open(chest))\n",
        "false\tlocked\n"
        "false\tlocked\n"
        "true\n"
        "false\tthat is the wrong key\n"
        "true\n"
        "false\tit is not locked\n"
        "2\n"
        "1 Bandit Shield\n"
        "false\tit must be picked up first\n"
        "false\tyou do not have that item\n"
        "nil\tfalse\tlocked\n");
}

static void a_chest_is_open_to_one_player_at_a_time(void **folder)
{
    lf_assert_troupe_prints(*folder, 2,
                            HELPERS
                            "turn(1, function() assert(bot.open(create(4790, 'Chest'))) "
                            "assert(bot.pick_up('Pyreal')) end)\n"
                            "turn(2, function() print(bot.open('Chest')) end)\n"
                            "turn(1, function() bot.close() bot.wait_for('container_closed') end)\n"
                            "turn(2, function() show(bot.open('Chest')) end)\n",
                            "client 2: false\tThe Chest is already in use by someone else!\n"
                            "client 2: 1 Brentsella's Key\n");
}

static void a_corpse_is_its_killers_for_two_minutes_or_until_it_is_closed(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        HELPERS KILL "local own_kill, other, since\n"
                     "turn(2, function() own_kill = kill() since = bot.time() other = "
                     "bot.find(own_kill.name) end)\n"
                     "turn(1, function() bot.wait(1) other = bot.find('Corpse of Sparring Golem')\n"
                     "  own_kill = kill() print(own_kill.id ~= other.id, bot.open(other))\n"
                     "  local items = bot.open(own_kill) print(items[1].name, items[1].container "
                     "== own_kill.id)\n"
                     "  bot.close() bot.wait_for('container_closed') end)\n"
                     "turn(2, function() for _, it in ipairs(bot.objects()) do\n"
                     "  if it.kind == 'corpse' and it.id ~= own_kill.id then "
                     "print(bot.open(it)[1].name) end end\n"
                     "  bot.wait(since + 110 - bot.time()) end)\n"
                     "turn(1, function() print((bot.open(other))) bot.wait(10)\n"
                     "  for _, item in ipairs(bot.open(other)) do assert(bot.pick_up(item)) end\n"
                     "  print(bot.put('Spadone', other)) print(bot.put('Pyreal', other))\n"
                     "  bot.wait(60) print(bot.distance(other.id) < 4) bot.close() bot.wait(7)\n"
                     "  print(bot.open(other)) end)\n",
        "client 1: true\tfalse\tYou do not yet have the right to loot the Corpse of Sparring "
        "Golem.\n"
        "client 1: Pyreal\ttrue\n"
        "client 2: Pyreal\n"
        "client 1: false\n"
        "client 1: false\tit must be taken off first\n"
        "client 1: false\tYou cannot put it in that.\n"
        "client 1: true\n"
        "client 1: false\tthere is no such object\n");
}

static void fellows_who_share_loot_open_each_others_kills(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        HELPERS KILL
        "turn(2, function() assert(bot.set_option('ignore_fellowships', false))\n"
        "  assert(bot.set_option('join_fellowships', true)) end)\n"
        "turn(1, function() assert(bot.set_option('share_loot', true)) kill() end)\n"
        "turn(2, function() print((bot.open('Corpse of Sparring Golem'))) end)\n"
        "turn(1, function() assert(bot.create_fellowship('Two')) assert(bot.recruit('Wanderer2')) "
        "end)\n"
        "turn(2, function() print(bot.open('Corpse of Sparring Golem')[1].name) end)\n",
        "client 2: false\nclient 2: Pyreal\n");
}

static void the_dungeon_ends_in_a_chest_of_treasure(void **folder)
{
    lf_layout_t layout = lf_layout_make();
    char *script =
        lf_format("bot.command('@teleloc %s') bot.wait_for('teleported') bot.wait(2)\n"
                  "local items = assert(bot.open('Treasure Chest'))\n"
                  "print(#items, items[1].count, items[1].name, bot.pick_up(items[1]))\n",
                  lf_loc_format(&lf_layout_place(&layout, "dungeon_sanctum")->position).text);
    lf_assert_prints(*folder, script, "6\t2500\tPyreal\ttrue\n");
    free(script);
    lf_layout_free(&layout);
}

static void a_players_corpse_opens_by_its_permission(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        HELPERS KILL
        "local corpse = 'Corpse of Wanderer1'\n"
        "turn(1, function() bot.command('@grantxp 60000') bot.wait_for('level_up')\n"
        "  bot.command('@teleloc 0xC95B0001 10 10 12') bot.wait_for('teleported')\n"
        "  bot.command('@createliveops 1000004 1 40') bot.wait_for('died') bot.wait(40) end)\n"
        "turn(2, function() bot.command('@teleloc 0xC95B0001 10 10 12') bot.wait(5) end)\n"
        "turn(2, function() print((bot.open(corpse))) end)\n"
        "turn(1, function() print(bot.permit('Wanderer2')) print(bot.permit('Wanderer1')) end)\n"
        "turn(2, function() assert(bot.set_option('accept_loot_permits', true)) end)\n"
        "turn(1, function() print(bot.permit('Wanderer2')) end)\n"
        "turn(2, function() show(bot.open(corpse)) end)\n",
        "client 2: false\n"
        "client 1: false\tthat player accepts no permission to loot\n"
        "client 1: false\tthat is yourself\n"
        "client 1: true\n"
        "client 2: 50 Pyreal\n");
}

static void twenty_items_and_an_unknown_id_are_appraised_at_once(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "local items = {} for i = 1, 20 do items[i] = issue(273, i) end\n"
                "table.insert(items, 7, 0x8FFFFFF0)\n"
                "local start = bot.time() local all = bot.appraise(items)\n"
                "for i, item in ipairs(items) do\n"
                "  assert(i == 7 or all[i].id == item.id and all[i].value == item.count) end\n"
                "print(#all, all[7], bot.time() - start < 3, #bot.appraise({}))\n"
                "print(bot.appraise(0x8FFFFFF0)) print(bot.appraise('nothing'))\n"
                "local it = bot.appraise(issue(53323))\n"
                "print(it.name, it.material, it.ints[105], it.weapon.damage, it.spells[1], "
                "it.armor_level)\n"
                "print(bot.item_mana('Stormwood Dagger'), bot.item_mana('Pyreal'))\n"
                "print(pcall(bot.appraise, {it, true}))\n",
        "21\tfalse\ttrue\t0\n"
        "false\tthere is no such object\n"
        "false\tthere is no such object\n"
        "Stormwood Dagger\toak\t8\t58\t4395\tnil\n"
        "1.0\tfalse\tthat item holds no mana\n"
        "false\tbad argument #1 to '?' (entry 2 is no object)\n");
}

static void a_split_gives_a_new_stack_and_a_merge_moves_what_fits(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "local apples = issue(258, 100) local part = bot.split(apples, 30)\n"
                "print(part.id ~= apples.id, part.count, part.value, own(apples).count, "
                "own(apples).burden)\n"
                "print(bot.split(apples, 70)) print(bot.split('Training Wand', 1))\n"
                "local eighty, fifty = issue(258, 80), issue(258, 50)\n"
                "print(bot.merge(eighty, fifty, 51)) print(bot.merge(eighty, 'Pyreal'))\n"
                "print(bot.merge(eighty, fifty), own(eighty).count, own(fifty).count)\n"
                "print(bot.merge(eighty, fifty)) print(bot.merge('Apple')) show(bot.inventory())\n"
                "print(bot.drop('Pyreal', 101)) print(bot.drop('Pyreal', 40)) bot.wait(2)\n"
                "print(bot.merge(bot.find('Pyreal'), 'Pyreal', 15)) show(bot.inventory())\n"
                "print(bot.merge(bot.find('Pyreal'), 'Pyreal'), bot.find('Pyreal'))\n",
        "true\t30\t210\t70\t3500\n"
        "false\ta split must leave some behind\n"
        "false\tthat does not stack\n"
        "false\tso many cannot move\n"
        "false\tthose stacks are of different things\n"
        "true\t30\t100\n"
        "false\tthat stack is full\n"
        "true\n"
        "1 Training Wand, 100 Apple, 100 Apple, 100 Pyreal, 30 Apple\n"
        "false\tyou do not have so many\n"
        "true\n"
        "true\n"
        "1 Training Wand, 100 Apple, 100 Apple, 30 Apple, 75 Pyreal\n"
        "true\tnil\n");
}

static void a_pack_takes_its_contents_along(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        HELPERS
        "local pack, ring\n"
        "turn(1, function() pack, ring = issue(136), issue(297)\n"
        "  print(bot.room(), bot.put(ring, pack), own(ring).container == pack.id)\n"
        "  print(bot.put(issue(136), pack)) print(bot.put(ring, 'Life Stone'))\n"
        "  assert(bot.put('Training Wand', pack)) assert(bot.wield('Training Wand'))\n"
        "  print(bot.put('Training Wand', pack))\n"
        "  assert(bot.drop(pack)) show(bot.inventory()) end)\n"
        "turn(2, function() repeat bot.wait(0.5) until bot.find('Pack')\n"
        "  show(bot.open('Pack')) assert(bot.pick_up('Ring')) assert(bot.put('Pyreal', 'Pack'))\n"
        "  bot.close() bot.wait_for('container_closed') end)\n"
        "turn(1, function() assert(bot.pick_up(pack)) bot.wait(2) show(bot.inventory())\n"
        "  assert(bot.give(pack, 'Wanderer2')) show(bot.inventory()) end)\n"
        "turn(2, function() bot.wait(1) show(bot.inventory()) end)\n",
        "client 1: 123\ttrue\ttrue\n"
        "client 1: false\ta pack does not go in a pack\n"
        "client 1: false\tthat is neither a pack of yours nor the open container\n"
        "client 1: false\tit must be taken off first\n"
        "client 1: 1 Pack, 1 Training Wand, 100 Pyreal\n"
        "client 2: 1 Ring\n"
        "client 1: 1 Pack, 1 Pack, 1 Training Wand, 100 Pyreal, 100 Pyreal\n"
        "client 1: 1 Pack, 1 Training Wand, 100 Pyreal\n"
        "client 2: 1 Pack, 1 Ring, 1 Training Wand, 100 Pyreal\n");
}

static void what_comes_and_goes_is_told_with_its_count(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS
        "for _, event in ipairs{'item_added', 'item_removed'} do\n"
        "  bot.on(event, function(item) print(event, item.count, item.name) end) end\n"
        "assert(bot.pick_up('Apple')) assert(bot.use('Apple')) assert(bot.wield('Training Wand'))\n"
        "assert(bot.give('Pyreal', 'Warden Maud', 30))\n"
        "local pack = issue(136) assert(bot.put('Pyreal', pack))\n"
        "bot.command('@disconnect') bot.wait_for('entered') assert(bot.drop(pack))\n",
        "item_added\t1\tApple\n"
        "item_removed\t1\tApple\n"
        "item_removed\t30\tPyreal\n"
        "item_added\t1\tPack\n"
        "item_removed\t70\tPyreal\n"
        "item_removed\t1\tPack\n");
}

static void salvage_takes_the_gem_and_leaves_the_bread(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS
        "local gem, bread = issue(1000100), issue(259)\n"
        "print(bot.salvage(gem)) issue(20646) print(bot.salvage({gem, 'Iron Ring'}))\n"
        "local results = bot.salvage({gem, bread})\n"
        "print(#results, results[1].material, results[1].units, own(gem), own(bread).name)\n"
        "print(bot.salvage(bread)) print(bot.appraise('Salvaged Amethyst').uses)\n",
        "false\tyou have no Ust\n"
        "false\tyou do not have that item\n"
        "1\tamethyst\t5\tnil\tBread\n"
        "false\tnone of that can be salvaged\n"
        "5\n");
}

static void a_tool_that_does_nothing_is_no_success(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "local kit, stone, ring = issue(628), issue(2434), issue(33012)\n"
                "print(bot.use(kit, bot.player())) print(bot.use(stone, kit))\n"
                "print(bot.use(stone, issue(22885))) print(bot.use(stone, issue(53323)))\n"
                "print(bot.use(stone, ring), bot.appraise(ring).mana) print(bot.drop(ring))\n",
        "false\tWanderer is not hurt\n"
        "false\tthe item has too little mana\n"
        "true\n"
        "false\tit is full of mana already\n"
        "true\t1329\n"
        "false\tthe item is attuned to you\n");
}

static void a_charged_stone_on_the_player_fills_what_it_wears(void **folder)
{
    lf_assert_troupe_prints(*folder, 1,
                            HELPERS
                            "local charge, ring = issue(4616), issue(33012)\n"
                            "print(bot.use(charge, bot.player())) assert(bot.wield(ring))\n"
                            "print(bot.use(charge, bot.player()), bot.appraise(ring).mana)\n",
                            "false\tthe stone is empty, or nothing that you wear needs mana\n"
                            "true\t2079\n");
}

static void commands_answer_in_words(void **folder)
{
    lf_assert_prints(
        *folder,
        "local function type(line) assert(bot.command(line)) bot.wait(4) end\n"
        "type('@create 4790') type('/contents') type('/open chest') type('/take pyreal')\n"
        "type('/close') type('/split Pyreal, 5') type('/merge pyreal') type('/inventory')\n"
        "type('@ci 22885') type('/appraise Bandit Shield') type('/mana Bandit Shield')\n"
        "for _, line in ipairs{'/salvage Pyreal', '/put Pyreal, Chest', '/apply Pyreal, Chest'} "
        "do\n"
        "  assert(not bot.command(line)) end\n",
        "Nothing is open.\n"
        "75 Pyreal\n"
        "1 Brentsella's Key\n"
        "1 Training Wand\n"
        "175 Pyreal\n"
        "name: Bandit Shield\n"
        "value: 320\n"
        "burden: 500\n"
        "armor_level: 150\n"
        "mana: 1000\n"
        "max_mana: 1000\n"
        "spells: 854, 926, 1093, 1485\n"
        "armor: slash 1, pierce 1, bludgeon 1, cold 1, fire 1, acid 1, nether 1, electric 1\n"
        "It has 100% of its mana.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_chest_is_not_closed_by_opening_it_twice_and_is_forgotten_when_left),
        lf_scratch_test(a_chest_that_the_server_still_holds_open_is_walked_back_to),
        lf_scratch_test(a_locked_chest_says_so_until_its_key_is_used),
        lf_scratch_test(a_chest_is_open_to_one_player_at_a_time),
        lf_scratch_test(a_corpse_is_its_killers_for_two_minutes_or_until_it_is_closed),
        lf_scratch_test(fellows_who_share_loot_open_each_others_kills),
        lf_scratch_test(the_dungeon_ends_in_a_chest_of_treasure),
        lf_scratch_test(a_players_corpse_opens_by_its_permission),
        lf_scratch_test(twenty_items_and_an_unknown_id_are_appraised_at_once),
        lf_scratch_test(a_split_gives_a_new_stack_and_a_merge_moves_what_fits),
        lf_scratch_test(a_pack_takes_its_contents_along),
        lf_scratch_test(what_comes_and_goes_is_told_with_its_count),
        lf_scratch_test(salvage_takes_the_gem_and_leaves_the_bread),
        lf_scratch_test(a_tool_that_does_nothing_is_no_success),
        lf_scratch_test(a_charged_stone_on_the_player_fills_what_it_wears),
        lf_scratch_test(commands_answer_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
