// go_to and follow, in a whole client.
#include "demo/layout.h"
#include "geom/loc.h"
#include "support/runs.h"

// Places of the test world.
#define PRELUDE                                                                                    \
    "local hall, cellar = '0xA9B40100 131.4 128.2 94.205', '0xA9B40106 131.4 128.2 91.155'\n"      \
    "local loft, street = '0xA9B40108 131.4 128.2 97.405', '0xA9B4002E 131.4 123.3 94.005'\n"      \
    "local start = '0xA9B40025 100 100 94.005'\n"                                                  \
    "local function reach(place) assert(bot.go_to(place)) assert(bot.distance(place) < 0.6) end\n" \
    "local function put(place) bot.command('@teleloc ' .. place) bot.wait_for('teleported') end\n"

static void assert_prints_with(void *folder, const char *script, const char *option,
                               const char *value, const char *output)
{
    char *whole = lf_format(PRELUDE "%s", script);
    lf_process_t run = LF_RUN("--sim", "1", "--dat", (LF_TEST_WORLD), "--start",
                              "0xA9B40025 100 100 94.005", "--seconds", "900", "--script",
                              lf_scratch_text(folder, "bot.lua", whole), option, value);
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
    free(whole);
}

static void assert_prints(void *folder, const char *script, const char *output)
{
    assert_prints_with(folder, script, NULL, NULL, output);
}

static void a_goal_straight_above_or_below_is_reached_only_on_its_floor(void **folder)
{
    assert_prints(*folder,
                  "reach(hall) reach(loft) reach(cellar) reach(hall)\n"
                  "print(bot.go_to('0xA9B40100 131.4 128.2 80'))\n"
                  "put('0x00070107 30 -50 0.005') reach('0x00070111 30 -50 -5.995')\n"
                  "print(bot.go_to('0x00070111 30 -50 -4'))\n",
                  "false\tthe goal is under the ground, and in no room\n"
                  "false\tthere is no way there on foot\n");
}

static void walk_to_gives_up_in_a_corner_and_go_to_leaves_by_the_doors(void **folder)
{
    assert_prints(*folder,
                  "bot.command('@door 0xA9B40103 131.4 126.5 94.2')\n"
                  "bot.command('@door 0xA9B40102 135.35 131.2 94.2')\n"
                  "put('0xA9B40101 131.3 132.6 94.205') local far = '0xA9B4000B 31 65 94'\n"
                  "local began = bot.time() print(bot.walk_to(far))\n"
                  "assert(bot.time() - began < 5) reach(far) print('out')\n",
                  "false\tthe way is blocked\nout\n");
}

static void map_coordinates_that_fall_in_a_wall_mean_the_free_ground_beside_it(void **folder)
{
    assert_prints(*folder,
                  "assert(bot.go_to('42.6N, 33.5E'))\n"
                  "print(bot.distance('0xA9B40016 60 132 94') < 4)\n",
                  "true\n");
}

static void near_is_not_enough_through_a_wall(void **folder)
{
    assert_prints(*folder,
                  "put('0xA9B4002E 135 125 94.005')\n"
                  "assert(bot.go_to('0xA9B40100 135 127.4 94.205', 3))\n"
                  "print(('%08X'):format(bot.position().cell))\n",
                  "A9B40100\n");
}

static void a_goal_beyond_the_near_tier_is_reached_though_land_loads_slowly(void **folder)
{
    assert_prints_with(*folder,
                       "assert(bot.go_to{cell = 0xACB60001, x = 12, y = 12})\n"
                       "print(('%08X'):format(bot.position().cell))\n",
                       "--load-delay", "45000", "ACB60001\n");
}

static void corners_are_taken_without_a_stop(void **folder)
{
    assert_prints(*folder,
                  "put('0xA9B4002E 131.4 140 94.005')\n"
                  "bot.on('chat', function(chat) if chat.text == 'go' then reach(start) end end)\n"
                  "bot.say('go') bot.wait(2.5)\n"
                  "local slowest = math.huge\n"
                  "while bot.distance(start) > 5 do\n"
                  "  local before = bot.position() bot.wait(0.2)\n"
                  "  slowest = math.min(slowest, bot.distance(before) / 0.2)\n"
                  "end\n"
                  "print(slowest > 3)\n",
                  "true\n");
}

static void a_teleport_a_correction_a_stop_or_another_walk_ends_a_walk(void **folder)
{
    assert_prints(*folder,
                  "local meanwhile\n"
                  "bot.on('chat', function(chat)\n"
                  "  if chat.text == 'now' then bot.wait(1) meanwhile() end\n"
                  "end)\n"
                  "for _, act in ipairs{\n"
                  "  function() put(start) end, function() bot.command('@force ' .. start) end,\n"
                  "  bot.stop, function() bot.face(0) end, function() bot.go_to(start) end,\n"
                  "} do\n"
                  "  meanwhile = act bot.say('now') print(bot.go_to(cellar)) bot.wait(8)\n"
                  "  local rest = bot.position() bot.wait(1) assert(bot.distance(rest) == 0)\n"
                  "end\n",
                  "false\tthe server moved the player\nfalse\tthe server moved the player\n"
                  "false\tthe movement was stopped\nfalse\tanother movement took over\n"
                  "false\tanother movement took over\n");
}

static void a_crowd_is_got_through(void **folder)
{
    assert_prints(
        *folder,
        "bot.command('@spawn 40') bot.wait(2)\n"
        "for _ = 1, 3 do reach(street) reach('0xA9B4001C 80 95 94') end print('through')\n",
        "through\n");
}

static void a_follower_keeps_up_with_a_runner_and_goes_down_to_the_cellar(void **folder)
{
    assert_prints_with(
        *folder,
        "bot.wait(3) local other = assert(bot.find('Wanderer' .. 3 - bot.client))\n"
        "if bot.client == 1 then\n"
        "  bot.on('tell', bot.stop) print(bot.follow(other)) return print(bot.follow(other))\n"
        "end\n"
        "for _, place in ipairs{'0xAAB40005 20 97 94', start, hall, cellar} do\n"
        "  reach(place) assert(bot.distance(other) < 15)\n"
        "end\n"
        "bot.wait(6) assert(bot.distance(other) < 3) bot.tell(other, 'stop') bot.wait(1)\n",
        "--clients", "2", "client 1: true\nclient 1: false\tthe one to follow is not in sight\n");
}

static void a_follower_does_not_brake_behind_a_runner_and_stops_when_it_does(void **folder)
{
    assert_prints_with(*folder,
                       "bot.wait(3) local other = bot.find('Wanderer' .. 3 - bot.client)\n"
                       "if bot.client == 2 then bot.wait(1) bot.run(4) return bot.wait(4) end\n"
                       "bot.on('chat', function() bot.follow(other) end) bot.say('go')\n"
                       "for _ = 1, 70 do bot.wait(0.1) assert(bot.distance(other) < 3.5) end\n"
                       "local rest = bot.position() bot.wait(1) print(bot.distance(rest), "
                       "bot.distance(other) > 1)\n",
                       "--clients", "2", "client 1: 0.0\ttrue\n");
}

// Puts the player at the first place, and goes to the others.
static void assert_walks(void *folder, const char *const *names)
{
    lf_layout_t layout = lf_layout_make();
    char *script = lf_strdup("");
    for (const char *const *name = names; *name; name++) {
        const lf_place_t *place = lf_layout_place(&layout, *name);
        assert_non_null(place);
        char *longer =
            lf_format(name == names ? "%sbot.command('@teleloc %s') bot.wait_for('teleported')\n"
                                    : "%sassert(bot.go_to('%s'))\n",
                      script, lf_loc_format(&place->position).text);
        free(script);
        script = longer;
    }
    lf_assert_prints(folder, script, "");
    free(script);
    lf_layout_free(&layout);
}

static void go_to_ends_beside_an_object_that_has_moved_and_follow_takes_a_name(void **folder)
{
    assert_prints_with(
        *folder,
        "bot.wait(3)\n"
        "if bot.client == 2 then\n"
        "  put('0xA9B40025 115 96 94.005') bot.wait(2) reach('0xA9B40035 150 96 94.005')\n"
        "  return bot.wait(9)\n"
        "end\n"
        "bot.wait(1.5) local other = bot.find('Wanderer2')\n"
        "assert(bot.go_to(other)) assert(bot.position().x > 145 and bot.distance(other) < 3)\n"
        "bot.on('chat', bot.stop) bot.say('halt') print(bot.follow('wanderer2'))\n"
        "print(bot.follow('Nobody'))\n",
        "--clients", "2", "client 1: true\nclient 1: false\tthe one to follow is not in sight\n");
}

static void a_name_or_an_id_is_a_place(void **folder)
{
    lf_assert_prints(*folder,
                     "assert(bot.go_to('warden maud')) print(bot.distance('Warden Maud') < 2)\n"
                     "local apple = bot.find('Apple') assert(bot.walk_to(apple.id))\n"
                     "print(bot.distance(apple) < 2, bot.loc('Apple') == bot.loc(apple))\n"
                     "print(bot.go_to('Nobody'), (bot.go_to(7)))\n",
                     "true\ntrue\ttrue\nfalse\tfalse\n");
}

static void the_demo_worlds_houses_tower_and_dungeon_are_walked(void **folder)
{
    assert_walks(*folder, LF_ARGS("start", "inn_cellar", "tower_loft", "weaver_loft", "start"));
    assert_walks(*folder, LF_ARGS("dungeon_entrance", "dungeon_sanctum", "dungeon_library"));
}

static void a_towers_windows_do_not_draw_a_search_from_its_stairs(void **folder)
{
    assert_walks(*folder, LF_ARGS("shepherd_door", "tower_loft"));
}

static void a_stair_is_not_tried_from_where_its_side_holds_a_runner(void **folder)
{
    lf_assert_prints(
        *folder,
        "bot.command('@teleloc 0xA9B40173 39.625 31.8 94.155') bot.wait_for('teleported')\n"
        "local began = bot.time()\n"
        "print(bot.go_to('0xA9B40176 39 35.9 97.355'), bot.time() - began < 5)\n",
        "true\ttrue\n");
}

static void a_ledge_as_high_as_a_step_is_taken_straight(void **folder)
{
    assert_prints(*folder,
                  "put('0xA9B40003 12 57.5 94.005') local began = bot.time()\n"
                  "reach('0xA9B40003 12 63 94.555') print(bot.time() - began < 1.5)\n",
                  "true\n");
}

static void a_table_is_gone_round_since_its_edge_holds_a_runner(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.command('@teleloc 0xA9B30108 75.2 178.22 94.155') bot.wait(3)\n"
                     "bot.on('chat', function() assert(bot.go_to('0xA9B40019 84 7 94')) end)\n"
                     "bot.say('go') local highest = 0\n"
                     "for _ = 1, 150 do\n"
                     "  bot.wait(0.1) highest = math.max(highest, bot.position().z)\n"
                     "end\n"
                     "print(highest < 94.9, bot.distance('0xA9B40019 84 7 94') < 1)\n",
                     "true\ttrue\n");
}

static void typed_commands_go_and_say_what_is_wrong(void **folder)
{
    const char *input = lf_scratch_text(*folder, "typed",
                                        "/goto 42.2N, 33.6E\n/loc\n/goto nowhere\n"
                                        "/follow Nobody\n/route missing.nav\n");
    lf_process_t run = lf_process_run(
        LF_ARGS("sh", "-c", "exec \"$0\" run --sim 1 --console < \"$1\" 2>&1", LF_HEADLESS, input));
    assert_exit_code(&run, 0);
    assert_contains(run.out, "Your location is: 0xA9B4001A");
    assert_contains(run.out, "nothing in sight has that name");
    assert_contains(run.out, "the one to follow is not in sight");
    assert_contains(run.out, "missing.nav");
    lf_process_free(&run);
}

static void a_locked_door_is_gone_round_or_else_is_the_reason(void **folder)
{
    assert_prints(
        *folder,
        "bot.command('@lockeddoor 0xA9B4010C [63.3333 129.2419 94.3] 0.5628 0 0 -0.8266')\n"
        "bot.command('@lockeddoor 0xA9B40103 131.4 126.5 94.2')\n"
        "bot.on('chat', function(chat) print(chat.text) end)\n"
        "put('0xA9B40016 66.3 128.1 94.005') reach('0xA9B40109 61.75 129.87 94.305')\n"
        "put(street) print(bot.go_to(hall))\n",
        "The door is locked!\nThe door is locked!\n"
        "false\ta door is in the way: The door is locked!\n");
}

static void a_newer_movement_ends_a_walk_that_is_opening_a_door(void **folder)
{
    assert_prints(*folder,
                  "bot.command('@lockeddoor 0xA9B40103 131.4 126.5 94.2') put(street) bot.wait(1)\n"
                  "bot.on('chat', function(chat)\n"
                  "  if chat.text:find('locked') then print('ran', bot.run(2)) end\n"
                  "end)\n"
                  "print(bot.go_to(hall)) bot.wait(3)\n",
                  "false\tanother movement took over\nran\ttrue\n");
}

static void a_door_shuts_by_itself_and_is_opened_again(void **folder)
{
    assert_prints(*folder,
                  "bot.command('@door 0xA9B40103 131.4 126.5 94.2') put(street) reach(hall)\n"
                  "bot.wait(30) print(bot.walk_to(street)) reach(street)\n",
                  "false\tthe way is blocked\n");
}

static void a_wall_that_does_not_collide_is_no_way_in_and_no_trap(void **folder)
{
    assert_prints(*folder,
                  "put('0xA9B40029 123.3 12.9 94.005') reach('0xA9B4011B 60 50 94.105')\n"
                  "print(bot.position().cell & 0xFFFF >= 0x100) reach(start)\n"
                  "put('0xA9B40012 60 40 94.005') assert(bot.walk_to('0xA9B40013 60 50 94.005'))\n"
                  "print(bot.position().cell & 0xFFFF >= 0x100) reach(start)\n",
                  "true\nfalse\n");
}

// The leader goes to each place in turn. The follower may never stand still when it is far behind.
static void assert_keeps_up(void *folder, const char *places)
{
    char *script =
        lf_format("local places = {%s} put(places[1]) bot.wait(3)\n"
                  "local other = bot.find('Wanderer' .. 3 - bot.client)\n"
                  "if bot.client == 2 then\n"
                  "  bot.wait(1) for _, place in ipairs(places) do reach(place) bot.wait(2) end\n"
                  "  bot.wait(1) bot.tell(other, 'stop') return bot.wait(1)\n"
                  "end\n"
                  "bot.on('tell', bot.stop)\n"
                  "bot.on('chat', function(chat)\n"
                  "  while chat.text == 'watch' do\n"
                  "    local before, far = bot.position(), bot.distance(other) > 5 bot.wait(1)\n"
                  "    assert(not far or bot.distance(before) > 0.5, bot.loc())\n"
                  "  end\n"
                  "end)\n"
                  "bot.say('watch') print(bot.follow(other), bot.distance(other) < 3.5)\n",
                  places);
    assert_prints_with(folder, script, "--clients", "2", "client 1: true\ttrue\n");
    free(script);
}

static void a_follower_does_not_stall_on_ramps_or_stairs(void **folder)
{
    assert_keeps_up(*folder, "'0xA9B40016 66.3107 128.0691 94.005',\n"
                             "'0xA9B40110 59.2 131.3 91.255', start");
    assert_keeps_up(*folder, "street, cellar, start, loft, '0xA9B40110 59.2 131.3 91.255', hall,\n"
                             "'0xA9B40119 131.2 12.8 90.955', '0xA9B40112 58.54 127.04 97.505'");
    assert_keeps_up(*folder, "'0x00070107 30 -50 0.005', '0x00070111 30 -50 -5.995',\n"
                             "'0x00070106 30 -64 0.005'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_goal_straight_above_or_below_is_reached_only_on_its_floor),
        lf_scratch_test(walk_to_gives_up_in_a_corner_and_go_to_leaves_by_the_doors),
        lf_scratch_test(map_coordinates_that_fall_in_a_wall_mean_the_free_ground_beside_it),
        lf_scratch_test(near_is_not_enough_through_a_wall),
        lf_scratch_test(a_goal_beyond_the_near_tier_is_reached_though_land_loads_slowly),
        lf_scratch_test(corners_are_taken_without_a_stop),
        lf_scratch_test(a_teleport_a_correction_a_stop_or_another_walk_ends_a_walk),
        lf_scratch_test(a_crowd_is_got_through),
        lf_scratch_test(a_follower_keeps_up_with_a_runner_and_goes_down_to_the_cellar),
        lf_scratch_test(a_follower_does_not_brake_behind_a_runner_and_stops_when_it_does),
        lf_scratch_test(go_to_ends_beside_an_object_that_has_moved_and_follow_takes_a_name),
        lf_scratch_test(a_name_or_an_id_is_a_place),
        lf_scratch_test(the_demo_worlds_houses_tower_and_dungeon_are_walked),
        lf_scratch_test(a_towers_windows_do_not_draw_a_search_from_its_stairs),
        lf_scratch_test(a_stair_is_not_tried_from_where_its_side_holds_a_runner),
        lf_scratch_test(a_ledge_as_high_as_a_step_is_taken_straight),
        lf_scratch_test(a_table_is_gone_round_since_its_edge_holds_a_runner),
        lf_scratch_test(typed_commands_go_and_say_what_is_wrong),
        lf_scratch_test(a_locked_door_is_gone_round_or_else_is_the_reason),
        lf_scratch_test(a_newer_movement_ends_a_walk_that_is_opening_a_door),
        lf_scratch_test(a_door_shuts_by_itself_and_is_opened_again),
        lf_scratch_test(a_wall_that_does_not_collide_is_no_way_in_and_no_trap),
        lf_scratch_test(a_follower_does_not_stall_on_ramps_or_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
