// Recording routes in the demo world, and walking what was recorded.
#include <unistd.h>

#include "demo/layout.h"
#include "geom/loc.h"
#include "route/trail.h"
#include "route/write.h"
#include "support/runs.h"

// `at` has the demo world's places by name, and `nav` and `other` are files in the test's folder.
static lf_process_t play(void *folder, const char *script)
{
    char *text;
    size_t size;
    FILE *lua = open_memstream(&text, &size);
    assert_non_null(lua);
    lf_layout_t layout = lf_layout_make();
    fprintf(lua, "local at, nav, other = {}, '%s', '%s' ", lf_scratch_path(folder, "a.nav"),
            lf_scratch_path(folder, "b.nav"));
    LF_ARRAY_EACH (const lf_place_t, place, &layout.places)
        fprintf(lua, "at['%s'] = '%s' ", place->name, lf_loc_format(&place->position).text);
    fputs(script, lua);
    fclose(lua);
    lf_process_t run = LF_RUN("--sim", "1", "--seconds", "900", "--script",
                              lf_scratch_text(folder, "bot.lua", text));
    assert_exit_code(&run, 0);
    lf_layout_free(&layout);
    free(text);
    return run;
}

static void assert_plays(void *folder, const char *script, const char *output)
{
    lf_process_t run = play(folder, script);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
}

static lf_route_t *read_back(void *folder)
{
    lf_route_t *route;
    assert_int_equal(lf_route_read(lf_scratch_path(folder, "a.nav"), &route, NULL), LF_OK);
    return route;
}

// Those that are no points, as "use Lever, recall".
static void assert_deeds(const lf_route_t *route, const char *expected)
{
    lf_error_t list = {""};
    LF_ARRAY_EACH (const lf_waypoint_t, waypoint, &route->waypoints) {
        const lf_error_t so_far = list;
        if (waypoint->type != LF_WAYPOINT_POINT)
            lf_error_set(&list, "%s%s%s%s%s", so_far.text, so_far.text[0] ? ", " : "",
                         lf_waypoint_type_name(waypoint->type), waypoint->text ? " " : "",
                         waypoint->text ? waypoint->text : "");
    }
    assert_string_equal(list.text, expected);
}

static void the_file_is_as_virindi_tank_writes_it(LF_UNUSED void **state)
{
    lf_waypoint_t waypoints[] = {
        {LF_WAYPOINT_POINT, .point = {-101.0 - 49.0 / 120, -0.0, 0.005 / 240}},
        {LF_WAYPOINT_VENDOR, .id = 0x80000001, .text = "Two\r\nlines"},
        {LF_WAYPOINT_USE, .point = {1, 2, 0.5}, .text = "Portal", .object_class = 14},
        {LF_WAYPOINT_JUMP, .jump = {true, 90.125f, true, 0, -1, 1000}},
    };
    lf_writer_t file = {0};
    lf_route_write(&(lf_route_t){.kind = LF_ROUTE_LINEAR, .waypoints = {waypoints, 4, 4}}, &file);
    lf_write_u8(&file, 0);
#define PLACE "\r\n-101.408333333333\r\n0\r\n2.08333333333333E-05\r\n0\r\n"
    assert_string_equal((const char *)file.bytes,
                        "uTank2 NAV 1.2\r\n2\r\n4\r\n"
                        "0" PLACE "5" PLACE "-2147483647\r\nTwo  lines\r\n"
                        "6" PLACE "Portal\r\n14\r\nTrue\r\n1\r\n2\r\n0.5\r\n"
                        "9" PLACE "90.13\r\nTrue\r\n1000.00004\r\n");
    lf_writer_free(&file);
}

static void a_trail_keeps_its_corners_its_turning_point_and_its_limit(LF_UNUSED void **state)
{
    lf_trail_t trail = {0};
    lf_position_t here = {0xA9B40001, {10, 10, 0}, LF_QUAT_IDENTITY};
    static const lf_vec3_t strides[] = {{0.25f, 0, 0}, {0, 0.25f, 0}, {0, -0.25f, 0}};
    for (int i = 0; i <= 100; i++) {
        lf_trail_step(&trail, &here);
        here.origin = lf_vec3_add(here.origin, strides[i / 40]);
    }
    lf_route_t *route = lf_trail_route(&trail, LF_ROUTE_ONCE);
    static const lf_vec3_t points[] = {{10, 10, 0}, {20, 10, 0}, {20, 20, 0}, {20, 15, 0}};
    assert_int_equal(route->waypoints.count, LF_COUNT(points));
    for (size_t i = 0; i < LF_COUNT(points); i++) {
        const lf_vec3_t origin = lf_route_point_origin(route->waypoints.items[i].point, here.cell);
        assert_true(lf_vec3_length(lf_vec3_sub(origin, points[i])) < 0.001f);
    }
    lf_route_free(route);

    for (int i = 0; i < LF_TRAIL_MAX_MARKS; i++)
        lf_trail_do(&trail, &(lf_waypoint_t){LF_WAYPOINT_RECALL, .id = 1});
    assert_int_equal(trail.marks.count, LF_TRAIL_MAX_MARKS);
    lf_trail_free(&trail);
}

static void a_walk_through_town_a_house_and_the_dungeon_is_walked_again(void **folder)
{
    assert_plays(*folder,
                 "assert(bot.record_route(nav))\n"
                 "assert(bot.go_to('Warden Maud')) assert(bot.use('Warden Maud'))\n"
                 "assert(bot.go_to(at.cooper_cellar_foot)) assert(bot.go_to(at.undercroft_steps))\n"
                 "bot.walk_to(at.undercroft_portal) bot.wait(5)\n"
                 "assert(bot.go_to(at.dungeon_balcony)) assert(bot.go_to(at.dungeon_stairs_foot))\n"
                 "assert(bot.cast('Lifestone Recall')) bot.wait_for('teleported')\n"
                 "assert(bot.go_to(at.south_street)) print(bot.save_route() < 70)",
                 "true\n");
    lf_route_t *route = read_back(*folder);
    assert_int_equal(route->kind, LF_ROUTE_ONCE);
    assert_deeds(route, "talk Warden Maud, use Portal to the Undercroft, recall");
    lf_route_free(route);
    assert_plays(*folder,
                 "local seen = {}\n"
                 "bot.every(0.1, function()\n"
                 "  for _, name in ipairs{'cooper_cellar_foot', 'dungeon_balcony',\n"
                 "                        'dungeon_stairs_foot'} do\n"
                 "    if not seen[name] and bot.distance(at[name]) < 1.5 then\n"
                 "      seen[name] = true print(name) end end end)\n"
                 "print(bot.route(nav)) print(bot.distance(at.south_street) < 1) os.exit(0)",
                 "cooper_cellar_foot\ndungeon_balcony\ndungeon_stairs_foot\ntrue\ntrue\n");
}

// Virindi Tank finds no way: it runs straight at each point.
static void straight_runs_between_the_points_are_never_blocked(void **folder)
{
    assert_plays(
        *folder,
        "local function put(at) bot.command('@teleloc ' .. at) bot.wait_for('teleported') end\n"
        "for _, walk in ipairs{{at.dungeon_balcony, at.dungeon_stairs_foot},\n"
        "                      {at.start, at.cooper_cellar_foot}, {at.start, at.east_meadow}} do\n"
        "  put(walk[1]) bot.wait(2) assert(bot.record_route(nav, {replace = true}))\n"
        "  assert(bot.go_to(walk[2])) local count = assert(bot.save_route())\n"
        "  put(walk[1]) bot.wait(2)\n"
        "  local file, cell = io.open(nav), bot.position().cell file:read('l', 'n', 'n')\n"
        "  for _ = 1, count do\n"
        "    local _, east, north, up = file:read('n', 'n', 'n', 'n', 'n')\n"
        "    assert(bot.walk_to{cell = cell, x = east * 240 + 24468 - (cell >> 24) * 192,\n"
        "      y = north * 240 + 24468 - (cell >> 16 & 255) * 192, z = up * 240})\n"
        "  end\n"
        "  print(count > 2, bot.distance(walk[2]) < 1)\n"
        "end",
        "true\ttrue\ntrue\ttrue\ntrue\ttrue\n");
}

static void jumps_are_recorded_as_they_were_made(void **folder)
{
#define NOWHERE "\n0\n0\n0\n0\n"
    lf_scratch_text(*folder, "b.nav",
                    "uTank2 NAV 1.2\n4\n3\n9" NOWHERE "180\nFalse\n600.00003\n"
                    "9" NOWHERE "90\nTrue\n1000.00005\n4" NOWHERE "/ub jumpx 0 800\n");
    lf_process_t run = play(*folder, "bot.record_route(nav) assert(bot.jump())\n"
                                     "assert(bot.route(other)) assert(bot.save_route())\n"
                                     "local ended = bot.position()\n"
                                     "assert(bot.go_to(at.start)) assert(bot.route(nav))\n"
                                     "print(bot.distance(ended) < 1)");
    assert_string_equal(run.out, "true\n");
    lf_process_free(&run);
    lf_route_t *route = read_back(*folder);
    const lf_route_jump_t made[] = {
        {true, 180, false, 1, 0, 600}, {true, 90, true, 0, 1, 1000}, {true, 0, false, -1, 0, 800}};
    size_t count = 0;
    LF_ARRAY_EACH (const lf_waypoint_t, waypoint, &route->waypoints) {
        if (waypoint->type == LF_WAYPOINT_POINT)
            continue;
        assert_true(count < LF_COUNT(made));
        const lf_route_jump_t *was = &made[count++];
        const lf_route_jump_t is =
            waypoint->text ? lf_plugin_command(waypoint->text).jump : waypoint->jump;
        assert_true(is.walks == was->walks && is.forward == was->forward && is.right == was->right);
        assert_true(fabsf(lf_heading_turn(is.heading, was->heading)) < 1);
        assert_true(fabsf(is.charge_milliseconds - was->charge_milliseconds) <= 20);
    }
    assert_int_equal(count, LF_COUNT(made));
    lf_route_free(route);
}

static void no_file_is_replaced_unasked_and_no_recording_is_lost(void **folder)
{
    assert_int_equal(symlink("bot.lua", lf_scratch_path(*folder, "link.nav")), 0);
    assert_plays(
        *folder,
        "local function why(ok, text) print(ok, (text:gsub('/%S*/', ''))) end\n"
        "local function first_line(path) return io.open(path):read(4) end\n"
        "why(bot.save_route())\n"
        "why(bot.record_route(nav .. '.txt'))\n"
        "why(bot.record_route(nav:gsub('a%.nav', 'link.nav'), {replace = true}))\n"
        "why(bot.record_route(nav .. '/a.nav'))\n"
        "assert(bot.record_route(nav, {kind = 'linear'})) why(bot.record_route(other))\n"
        "io.open(nav, 'w'):write('mine'):close()\n"
        "bot.run(1) why(bot.save_route()) print(bot.save_route(other), first_line(other))\n"
        "why(bot.record_route(nav))\n"
        "bot.record_route(nav, {replace = true}) why(bot.save_route())\n"
        "bot.record_route(nav, {kind = 'circular', replace = true}) bot.run(1)\n"
        "print(first_line(nav))",
        "false\tno route is being recorded\n"
        "false\twill not write to a.nav.txt: a route's name ends in .nav\n"
        "false\twill not write to link.nav: it names a link to another kind of file\n"
        "false\tcannot write a.nav: No such file or directory\n"
        "false\ta route is being recorded already\n"
        "false\twill not replace a.nav unasked\n2\tuTan\n"
        "false\twill not replace a.nav unasked\n"
        "false\tnothing was recorded, so no file is written\nmine\n");
    lf_route_t *route = read_back(*folder); // It was saved as the client ended.
    assert_int_equal(route->kind, LF_ROUTE_CIRCULAR);
    lf_route_free(route);
}

static void it_outlives_the_connection_and_warns_of_a_teleport_by_staff(void **folder)
{
    lf_process_t run = play(
        *folder, "bot.record_route(nav) bot.after(1, function() bot.command('@disconnect') end)\n"
                 "assert(bot.go_to(at.south_gate)) io.stderr:write('logins ', bot.logins, '\\n')\n"
                 "assert(bot.go_to('Life Stone')) assert(bot.use('Life Stone')) bot.run(2)\n"
                 "bot.command('/ls') bot.wait_for('teleported') bot.wait(2)\n"
                 "bot.command('@teleloc ' .. at.far_town) bot.wait_for('teleported')\n"
                 "assert(bot.save_route())");
    assert_contains(run.err, "logins 2");
    assert_true(strstr(run.err, "the route has a gap") > strstr(run.err, "logins 2"));
    lf_process_free(&run);
    lf_route_t *route = read_back(*folder);
    assert_deeds(route, "use Life Stone, chat /lifestone");
    lf_route_free(route);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_is_as_virindi_tank_writes_it),
        cmocka_unit_test(a_trail_keeps_its_corners_its_turning_point_and_its_limit),
        lf_scratch_test(a_walk_through_town_a_house_and_the_dungeon_is_walked_again),
        lf_scratch_test(straight_runs_between_the_points_are_never_blocked),
        lf_scratch_test(jumps_are_recorded_as_they_were_made),
        lf_scratch_test(no_file_is_replaced_unasked_and_no_recording_is_lost),
        lf_scratch_test(it_outlives_the_connection_and_warns_of_a_teleport_by_staff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
