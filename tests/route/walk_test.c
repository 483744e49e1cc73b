// Walking routes in the demo world.
#include <string.h>
#include <unistd.h>

#include "route/route.h"
#include "support/runs.h"

// Routes are written here with "X Y Z" lines, in metres of a landblock that a line "#XXYY" names.
#define NOWHERE "0 0 0\n0\n"
#define POINT(place) "0\n" place "\n0\n"
#define CHAT(line) "4\n" NOWHERE line "\n"
#define PAUSE(milliseconds) "3\n" NOWHERE #milliseconds "\n"
#define USE(name, place) "6\n" NOWHERE name "\n14\nTrue\n" place "\n"

#define SAYS_WHERE                                                                                 \
    "local function where() local p = bot.position()\n"                                            \
    "  return ('%04X %.0f %.0f'):format(p.cell >> 16, p.x // 2 * 2, p.y // 2 * 2) end\n"           \
    "bot.on('chat', function(chat)\n"                                                              \
    "  if chat.kind == 'speech' then print(chat.text, where()) end end)\n"

static const char *write_route(void *folder, lf_route_kind_t kind, int count, const char *body)
{
    const char *path = lf_scratch_path(folder, "a.nav");
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    fprintf(file, "uTank2 NAV 1.2\r\n%d\r\n%d\r\n", kind, count);
    unsigned long landblock = 0xA9B4;
    for (const char *line = body; *line; line += strcspn(line, "\n") + 1) {
        char *end;
        const double x = strtod(line, &end);
        if (line[0] == '#') {
            landblock = strtoul(line + 1, NULL, 16);
        } else if (end > line && *end == ' ') {
            const double y = strtod(end, &end), z = strtod(end, &end);
            fprintf(file, "%.12f\r\n%.12f\r\n%.12f\r\n",
                    (192.0 * (double)(landblock >> 8) + x - 24468) / 240,
                    (192.0 * (double)(landblock & 0xFF) + y - 24468) / 240, z / 240);
        } else {
            fprintf(file, "%.*s\r\n", (int)strcspn(line, "\n"), line);
        }
    }
    fclose(file);
    return path;
}

static lf_process_t walk(void *folder, const char *route, const char *before)
{
    char *script = lf_format("%s%s\nprint(bot.route('%s')) bot.wait(1) print(where())\n",
                             SAYS_WHERE, before, route);
    lf_process_t run = LF_RUN("--sim", "1", "--allow", "give,commands", "--script",
                              lf_scratch_text(folder, "bot.lua", script));
    free(script);
    assert_exit_code(&run, 0);
    return run;
}

static void assert_walk(void *folder, const char *route, const char *before, const char *output)
{
    lf_process_t run = walk(folder, route, before);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
}

static void each_kind_has_its_order(void **folder)
{
    static const char body[] = CHAT("a") PAUSE(1000) CHAT("b") PAUSE(1000) CHAT("c");
    static const char stop[] =
        "local order = ''\n"
        "bot.on('chat', function(chat) if chat.kind ~= 'speech' then return end\n"
        "  order = order .. chat.text if #order == 5 then bot.stop() end end)\n"
        "print = function(done) if done == true then io.write(order) end end";
    assert_walk(*folder, write_route(*folder, LF_ROUTE_CIRCULAR, 5, body), stop, "abcab\n");
    assert_walk(*folder, write_route(*folder, LF_ROUTE_LINEAR, 5, body), stop, "abcba\n");
    assert_walk(*folder, write_route(*folder, LF_ROUTE_LINEAR, 1, CHAT("a")), stop, "aaaaa\n");
    assert_walk(*folder, write_route(*folder, LF_ROUTE_CIRCULAR, 0, ""), "", "true\nA9B4 84 6\n");
}

static void portals_recalls_and_dungeon_points_are_waited_for(void **folder)
{
    // clang-format off
    static const char body[] =
        POINT("85 3 94")
        USE("Portal to the Undercroft", "92 3 94")
        "#0007\n" POINT("31 -57 -6") "8\n31 -67 -6\n0\n" CHAT("below") PAUSE(500)
        "2\n" NOWHERE "1635\n"
        "#A9B4\n" POINT("85 -13 94") CHAT("home") PAUSE(500)
        CHAT("/teleloc 0xC95B0001 11 11 12")
        "#C95B\n" POINT("15 11 12");
    // clang-format on
    assert_walk(*folder, write_route(*folder, LF_ROUTE_ONCE, 12, body), "",
                "below\t0007 30 -68\nhome\tA9B3 84 178\ntrue\nC95B 14 10\n");
}

static void a_route_may_run_into_a_portal(void **folder)
{
    assert_walk(
        *folder,
        write_route(*folder, LF_ROUTE_ONCE, 2, POINT("91.8 3.4 94") "#0007\n" POINT("31 -37 0")),
        "", "true\n0007 30 -38\n");
}

static void what_stands_before_a_portal_is_gone_round(void **folder)
{
    assert_walk(
        *folder,
        write_route(*folder, LF_ROUTE_ONCE, 1, "#C95B\n" USE("Portal to Holtburg", "10 12 12")),
        "bot.command('@teleloc 0xC95B0001 10 10 12') bot.wait(5)\n"
        "bot.command('@create 42820') bot.command('@lockeddoor 0xC95B0001 10 10.15 12')\n"
        "bot.command('@teleloc 0xC95B0001 10 5 12') bot.wait(5)",
        "true\nA9B4 84 6\n");
}

static void objects_are_used_by_name_and_by_id(void **folder)
{
    lf_process_t ids = lf_simulate(*folder, "bot.wait(2) print(bot.find('Portal to Farfield').id)");
    char *body = lf_format("7\n" NOWHERE "Warden Maud\n37\nTrue\n84 7 94\n"
                           "5\n" NOWHERE "1\nWarden Maud\n" CHAT("/ub give Pyreal to Warden Maud")
                               CHAT("/mt use Life Stone") "1\n" NOWHERE "%s",
                           ids.out);
    lf_process_t run =
        walk(*folder, write_route(*folder, LF_ROUTE_ONCE, 5, body),
             "bot.on('tell', function(tell) print(tell.name) end)\n"
             "bot.on('teleported', function() print(#bot.inventory() .. ' carried') end)");
    assert_contains(run.out, "Warden Maud\nWarden Maud\n");
    assert_contains(run.out, "1 carried\ntrue\nC95B ");
    lf_process_free(&run);
    lf_process_free(&ids);
    free(body);
}

static void jumps_go_the_way_that_they_say(void **folder)
{
    static const char *const cases[][2] = {
        {"9\n" NOWHERE "90\nFalse\n1000\n", "east far"},
        {"9\n" NOWHERE "90\nTrue\n1000.00003\n", "east near"},
        {"9\n" NOWHERE "90\nTrue\n1000.00004\n", "north near"},
        {CHAT("/UB jumpsx 90 1000"), "west near"},
        {CHAT("/ub jumpsc 1000"), "east near"},
        {CHAT("/ub bc /ub jumpw 90 1000"), "east far"},
        {CHAT("/UB bc 250 @ub bc /mt jumpsx 90 1000"), "west near"},
        {CHAT("/vt jump 90 True 1000"), "east near"},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        char *script = lf_format(
            "bot.walk_to('0xA9B40019 84 17 94') bot.face(0) local a = bot.position()\n"
            "assert(bot.route('%s')) local b = bot.position() local x, y = b.x - a.x, b.y - a.y\n"
            "io.write(y > 0.5 and 'north' or x > 0.5 and 'east' or x < -0.5 and 'west' or '?',\n"
            "         bot.distance(a) > 4.5 and ' far' or ' near')",
            write_route(*folder, LF_ROUTE_ONCE, 1, cases[i][0]));
        lf_process_t run = lf_simulate(*folder, script);
        assert_contains(run.out, cases[i][1]);
        lf_process_free(&run);
        free(script);
    }
}

static void a_chat_line_runs_no_lua_touches_no_file_and_sends_no_plugin_verb(void **folder)
{
    const char *file = lf_scratch_path(*folder, "touched");
    char *body =
        lf_format(CHAT("/lua print('ran')") CHAT("@LOG %s") CHAT("/route %s") CHAT("/quit")
                      CHAT("/vt start") CHAT(" @ub quit") CHAT("/MT logout") CHAT("end") PAUSE(500),
                  file, file);
    lf_process_t run = walk(*folder, write_route(*folder, LF_ROUTE_ONCE, 9, body),
                            "bot.wait(2) bot.on('chat', function(chat) print(chat.kind) end)");
    assert_string_equal(run.out, "end\tA9B4 84 6\nspeech\ntrue\nA9B4 84 6\n");
    assert_contains(run.err, "/route can only be typed by the user");
    assert_contains(run.err, "a.nav:28: a command for a plugin is passed over: /vt start");
    assert_int_not_equal(access(file, F_OK), 0);
    lf_process_free(&run);
    free(body);
}

static void a_correction_does_not_end_a_route(void **folder)
{
    assert_walk(*folder,
                write_route(*folder, LF_ROUTE_ONCE, 2,
                            CHAT("@force 0xA9B40019 84 12 94") POINT("85 -13 94")),
                "bot.on('forced', function() print('forced') end)", "forced\ntrue\nA9B3 84 178\n");
}

static void a_newer_movement_ends_a_route_at_any_wait(void **folder)
{
    static const struct {
        lf_route_kind_t kind;
        double seconds; // into the route
        const char *waypoint;
    } waits[] = {
        {LF_ROUTE_ONCE, 1, PAUSE(3000)},
        {LF_ROUTE_ONCE, 1, USE("Nothing", "84 7 94")},
        {LF_ROUTE_ONCE, 1, "2\n" NOWHERE "1635\n"},
        {LF_ROUTE_CIRCULAR, 0.5, CHAT("/ub face 0")},
    };
    for (size_t i = 0; i < LF_COUNT(waits); i++) {
        char *before =
            lf_format("bot.wait(2) bot.face(0) bot.say('x')\n"
                      "bot.on('chat', function(chat) if chat.text ~= 'x' then return end\n"
                      "  bot.wait(%g) print('ran', bot.run(0.3)) end)",
                      waits[i].seconds);
        lf_process_t run =
            walk(*folder, write_route(*folder, waits[i].kind, 1, waits[i].waypoint), before);
        assert_contains(run.out, "a.nav:4: another movement took over\nran\ttrue\n");
        lf_process_free(&run);
        free(before);
    }
}

static void a_newer_movement_ends_a_route_that_awaits_a_teleport(void **folder)
{
    lf_process_t run =
        walk(*folder,
             write_route(*folder, LF_ROUTE_ONCE, 3,
                         CHAT("/myloc") CHAT("x") "#C95B\n" POINT("15 11 12")),
             "bot.on('chat', function(chat) if chat.text == 'x' then print('ran', bot.run(0.3)) "
             "end end)");
    assert_contains(run.out, "a.nav:10: another movement took over\nran\ttrue\n");
    lf_process_free(&run);
}

static void a_route_that_begins_with_a_wait_ends_a_run(void **folder)
{
    lf_process_t run = walk(
        *folder, write_route(*folder, LF_ROUTE_ONCE, 1, PAUSE(3000)),
        "bot.on('chat', function(chat) if chat.text == 'x' then print('ran', bot.run(2)) end end)\n"
        "bot.say('x') bot.wait(1)");
    assert_contains(run.out, "ran\tfalse\tanother movement took over\ntrue\n");
    lf_process_free(&run);
}

static void an_action_that_a_route_types_does_not_end_it(void **folder)
{
    static const char *const bodies[] = {
        CHAT("/use Warden Maud") PAUSE(5000) POINT("85 -13 94"),
        PAUSE(1) CHAT("/use Warden Maud") POINT("85 -13 94"),
        CHAT("/use Warden Maud") CHAT("/use Life Stone") POINT("85 -13 94"),
        POINT("84 0 94") CHAT("/use Life Stone") POINT("85 -13 94"),
    };
    for (size_t i = 0; i < LF_COUNT(bodies); i++) {
        lf_process_t run =
            walk(*folder, write_route(*folder, LF_ROUTE_ONCE, 3, bodies[i]), "bot.wait(2)");
        assert_contains(run.out, "true\nA9B3 84 178\n");
        lf_process_free(&run);
    }
}

static void the_option_walks_a_route_and_names_the_line_that_fails(void **folder)
{
    lf_process_t run =
        LF_RUN("--sim", "1", "--route", write_route(*folder, LF_ROUTE_ONCE, 1, POINT("84 -13 94")));
    assert_exit_code(&run, 0);
    assert_contains(run.err, "logged off at 0xA9B30020");
    lf_process_free(&run);

    run = LF_RUN("--sim", "1", "--route",
                 write_route(*folder, LF_ROUTE_ONCE, 2, PAUSE(1) USE("Nothing", "1 1 1")));
    assert_exit_code(&run, 1);
    assert_contains(run.err, "a.nav:10: the object to use is not in sight");
    lf_process_free(&run);

    lf_assert_one_error(LF_RUN("--sim", "1", "--route", write_route(*folder, LF_ROUTE_ONCE, 1, "")),
                        "a.nav:4: the file ends");
}

static void a_follow_route_finds_its_leader_by_name(void **folder)
{
    char *script =
        lf_format("if bot.client == 1 then bot.route('%s') end\n"
                  "bot.wait(2) bot.go_to('0xA9B40019 84 -30 94') bot.wait(3)\n"
                  "print(bot.distance(bot.find('Wanderer1')) < 4)",
                  lf_scratch_text(*folder, "a.nav", "uTank2 NAV 1.2\n3\nWanderer2\n-5\n"));
    lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--seconds", "30", "--script",
                              lf_scratch_text(*folder, "bot.lua", script));
    assert_string_equal(run.out, "client 2: true\n");
    lf_process_free(&run);
    free(script);
}

#define NEEDY                                                                                      \
    CHAT("first")                                                                                  \
    CHAT("/ub bc /drop Training Wand")                                                             \
    CHAT("/GIVE Pyreal, Warden Maud") CHAT("/ub bc 9 @ci 258") CHAT("/ls")
#define CARRIED "for _, item in ipairs(bot.inventory()) do print(item.name) end"

static lf_process_t walk_with_leave(void *folder, const char *route, const char *leave)
{
    return LF_RUN("--sim", "1", "--allow", leave, "--script",
                  lf_scratch_text(folder, "bot.lua",
                                  "bot.wait(2)\n"
                                  "bot.on('chat', function(chat)\n"
                                  "  if chat.kind == 'speech' then print(chat.text) end end)\n"
                                  "print(bot.route(...)) bot.wait(1)\n" CARRIED),
                  "--", route);
}

static void a_route_that_lacks_leave_is_refused_before_its_first_step(void **folder)
{
    const char *route = write_route(*folder, LF_ROUTE_ONCE, 5, NEEDY);
    lf_assert_one_error(LF_RUN("--sim", "1", "--route", route),
                        "a.nav is not walked without --allow give,drop,commands, for line 10, "
                        "'/ub bc /drop Training Wand'; line 16, '/GIVE Pyreal, Warden Maud'; "
                        "line 22, '/ub bc 9 @ci 258'\n");

    lf_process_t run = walk_with_leave(*folder, route, "drop, Commands,sell");
    assert_int_equal(strncmp(run.out, "false\t", strlen("false\t")), 0);
    assert_contains(run.out, ", for line 16, '/GIVE Pyreal, Warden Maud'\nTraining Wand\nPyreal\n");
    lf_process_free(&run);

    run = walk_with_leave(*folder, route, "give,drop,commands");
    assert_string_equal(run.out, "first\ntrue\nApple\n");
    lf_process_free(&run);

    run = walk_with_leave(*folder, route, "give,all");
    assert_exit_code(&run, 2);
    lf_process_free(&run);
}

static void leave_is_for_routes_and_covers_no_other_command(void **folder)
{
    lf_process_t run = walk_with_leave(
        *folder, write_route(*folder, LF_ROUTE_ONCE, 2, CHAT("/die yes") CHAT("/say @ci 258")),
        "give,drop,sell,commands");
    assert_string_equal(run.out, "true\nTraining Wand\nPyreal\n");
    assert_contains(run.err, "/die can only be typed by the user");
    lf_process_free(&run);

    run = LF_RUN("--sim", "1", "--allow", "drop", "--script",
                 lf_scratch_text(*folder, "bot.lua", "assert(not bot.command('/drop Pyreal'))"));
    assert_exit_code(&run, 0);
    lf_process_free(&run);
}

static void chat_and_recalls_need_no_leave(void **folder)
{
    lf_process_t run =
        LF_RUN("--sim", "1", "--route",
               write_route(*folder, LF_ROUTE_ONCE, 7,
                           CHAT("hi") CHAT("/f hi") CHAT("/t Bob, hi") CHAT(":waves")
                               CHAT("/vt start") CHAT("@house recall") CHAT("/ub bc /ls")));
    assert_exit_code(&run, 0);
    lf_process_free(&run);
}

static void the_tool_lists_every_line_that_needs_leave(void **folder)
{
    const char *route =
        write_route(*folder, LF_ROUTE_ONCE, 7, NEEDY CHAT("/mt give Pyreal to Bob") CHAT("/myloc"));
    lf_assert_one_error(LF_RUN("--sim", "1", "--route", route), "; and 1 more");

    lf_process_t run = lf_process_run(LF_ARGS(LF_HEADLESS, "route", route));
    assert_contains(run.out, "once, 7 waypoints; needs --allow give,drop,commands\n");
    assert_contains(run.out,
                    "/ls\n   6  chat        /mt give Pyreal to Bob  (line 34 needs give)\n");
    lf_process_free(&run);

    run = lf_process_run(LF_ARGS(LF_HEADLESS, "route", route, "--json"));
    assert_contains(
        run.out,
        "\"/myloc\",\"needs\":[\"commands\"]}],\"needs\":[\"give\",\"drop\",\"commands\"]}");
    lf_process_free(&run);
}

static void a_long_leg_waits_only_where_something_may_teleport(void **folder)
{
    static const char *const cases[][2] = {
        {POINT("84 -13 94") PAUSE(1), "true\n"},
        {POINT("84 -13 94") CHAT("/f hello"), "true\n"},
        {CHAT("/myloc") POINT("84 -13 94"), "true\n"},
        {CHAT("/myloc") PAUSE(1), "false\n"},
        {PAUSE(1) POINT("87 3 94"), "false\n"}, // by a portal
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        char *body = lf_format("%s" POINT("84 -650 0"), cases[i][0]);
        assert_walk(*folder, write_route(*folder, LF_ROUTE_ONCE, 3, body),
                    "bot.on('tell', function() bot.wait(15)\n"
                    "  print(bot.distance('0xA9B40019 84 7 94') > 35) os.exit() end)\n"
                    "bot.tell('Wanderer', 'off')",
                    cases[i][1]);
        free(body);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(each_kind_has_its_order),
        lf_scratch_test(portals_recalls_and_dungeon_points_are_waited_for),
        lf_scratch_test(a_route_may_run_into_a_portal),
        lf_scratch_test(what_stands_before_a_portal_is_gone_round),
        lf_scratch_test(objects_are_used_by_name_and_by_id),
        lf_scratch_test(jumps_go_the_way_that_they_say),
        lf_scratch_test(a_chat_line_runs_no_lua_touches_no_file_and_sends_no_plugin_verb),
        lf_scratch_test(a_correction_does_not_end_a_route),
        lf_scratch_test(a_newer_movement_ends_a_route_at_any_wait),
        lf_scratch_test(a_newer_movement_ends_a_route_that_awaits_a_teleport),
        lf_scratch_test(a_route_that_begins_with_a_wait_ends_a_run),
        lf_scratch_test(an_action_that_a_route_types_does_not_end_it),
        lf_scratch_test(the_option_walks_a_route_and_names_the_line_that_fails),
        lf_scratch_test(a_follow_route_finds_its_leader_by_name),
        lf_scratch_test(a_route_that_lacks_leave_is_refused_before_its_first_step),
        lf_scratch_test(leave_is_for_routes_and_covers_no_other_command),
        lf_scratch_test(chat_and_recalls_need_no_leave),
        lf_scratch_test(the_tool_lists_every_line_that_needs_leave),
        lf_scratch_test(a_long_leg_waits_only_where_something_may_teleport),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
