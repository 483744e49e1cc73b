// Scripts, run by the headless host against the sandbox.
#include <string.h>

#include "support/runs.h"

#define FLAT "bot.command('@teleloc 0xC95B0001 10 10 12') assert(bot.wait_for('teleported', 5))\n"
#define NEAR                                                                                       \
    "local function near(a, b, by) assert(math.abs(a - b) <= by, a .. ' is not ' .. b) end\n"

static void assert_fails(void *folder, const char *script, const char *words)
{
    lf_process_t run = lf_simulate(folder, script);
    assert_exit_code(&run, 1);
    assert_contains(run.err, words);
    lf_process_free(&run);
}

static void face_run_jump_and_walk_to_move_the_player(void **folder)
{
    lf_assert_prints(*folder,
                     NEAR FLAT "assert(bot.face(90)) near(bot.position().heading, 90, 0.01)\n"
                               "assert(bot.run(1)) local p = bot.position()\n"
                               "assert(p.x > 14) near(p.y, 10, 0.01) near(p.z, 12, 0.01)\n"
                               "assert(bot.jump(1)) near(bot.distance(p), 0, 0.05)\n"
                               "assert(bot.walk_to('0xC95B0001 [14.8 -5 12]'))\n"
                               "print(('%08X'):format(bot.position().cell))\n"
                               "assert(bot.walk_to(p)) near(bot.distance(p), 0, 0.5)\n",
                     "C95A0008\n");
}

static void a_shut_door_blocks_until_it_is_used(void **folder)
{
    lf_assert_prints(*folder,
                     FLAT
                     "bot.command('@door 0xC95B0001 10 14 12')\n"
                     "local door = bot.wait_for('object_added', 5)\n"
                     "while door.name ~= 'Door' do door = bot.wait_for('object_added', 5) end\n"
                     "print(bot.walk_to('0xC95B0001 10 18 12'))\n"
                     "assert(bot.position().y < 14)\n"
                     "print(bot.use(bot.find('door')))\n"
                     "print(bot.walk_to('0xC95B0001 10 18 12'))\n",
                     "false\tthe way is blocked\ntrue\ntrue\n");
}

static void walk_to_does_not_arrive_on_the_floor_above(void **folder)
{
    const char *script = lf_scratch_text(*folder, "floors.lua",
                                         "print(bot.walk_to('0x00070111 [30 -50 -5.995]'))\n"
                                         "print(bot.walk_to('0x00070106 [30 -64 0.005]'))\n"
                                         "print(bot.walk_to('0x0007010C [30 -76 -5.995]'))\n");
    lf_process_t run = LF_RUN("--sim", "1", "--dat", (LF_TEST_WORLD), "--start",
                              "0x00070106 [30 -60 0.005]", "--script", script);
    assert_string_equal(run.out, "false\tthe way is blocked\ntrue\ntrue\n");
    lf_process_free(&run);
}

static void what_a_teleport_leaves_behind_is_gone_when_it_fires(void **folder)
{
    lf_assert_prints(*folder,
                     "bot.wait(2) local door = assert(bot.find('Door'))\n" FLAT
                     "for _, object in ipairs(bot.objects()) do assert(object.id ~= door.id) end\n",
                     "");
}

static void a_correction_ends_a_walk_and_fires_at_its_commit(void **folder)
{
    lf_assert_prints(
        *folder,
        NEAR FLAT
        "bot.on('forced', function(at) near(bot.distance(at), 0, 0) print(at.x) end)\n"
        "bot.on('chat', function() bot.wait(1) bot.command('@force 0xC95B0001 20 5 12') end)\n"
        "bot.say('go') print(bot.walk_to('0xC95B0001 10 40 12'))\n",
        "20.0\nfalse\tthe server moved the player\n");
}

static void a_script_starts_with_the_objects_round_it_placed(void **folder)
{
    const char *script =
        lf_scratch_text(*folder, "count.lua",
                        "local first = #bot.objects() assert(bot.find('Door')) bot.wait(0.5)\n"
                        "print(#bot.objects() - first)\n");
    for (char seed[] = "1"; seed[0] <= '5'; seed[0]++) {
        lf_process_t run = LF_RUN("--sim", seed, "--script", script);
        assert_string_equal(run.out, "0\n");
        lf_process_free(&run);
    }
}

static void wait_for_gives_the_event_or_nil(void **folder)
{
    lf_assert_prints(*folder,
                     NEAR "bot.say('hello') local heard = bot.wait_for('chat', 5)\n"
                          "while heard.text ~= 'hello' do heard = bot.wait_for('chat', 5) end\n"
                          "local start = bot.time()\n"
                          "print(heard.name, bot.wait_for('teleported', 10))\n"
                          "near(bot.time() - start, 10, 0.001)\n",
                     "Wanderer\tnil\n");
}

static void a_simulation_repeats_clocks_random_numbers_and_table_order(void **folder)
{
    static const char script[] =
        "local set = {} for i = 1, 20 do set['k' .. i], set[{}] = i, -i end\n"
        "for _, value in pairs(set) do io.write(value, ' ') end\n"
        "for _, value in next, set do io.write(value, ' ') end\n"
        "bot.wait(100) math.randomseed()\n"
        "print(math.random(1e9), os.time(), os.clock(), os.date('!%X'))\n";
    lf_process_t first = lf_simulate(*folder, script);
    assert_contains(first.out, "1 10 11 12");
    assert_contains(first.out, "00:01:40");
    lf_assert_prints(*folder, script, first.out);
    lf_process_free(&first);
}

static void an_error_names_its_file_and_line(void **folder)
{
    assert_fails(*folder, "\nlocal x = = 1", "bot.lua:2:");
    assert_fails(*folder, "#!/bin/false\r\nbot.wait(1)\r\nerror('no')", "bot.lua:3: no");
    assert_fails(*folder, "\nerror({})", "bot.lua:2: an error that is a table");
    assert_fails(*folder, "bot.walk_to({})", "bot.lua:1: bad argument #1 to 'walk_to'");
    assert_fails(*folder, "bot.run(0/0)", "bot.lua:1: bad argument #1 to 'run'");
    assert_fails(*folder, "bot.wait_for('teleport')", "invalid option 'teleport'");
    assert_fails(*folder, "coroutine.wrap(bot.wait)(1)", "cannot be made in a coroutine");
    for (size_t i = 0; i < 2; i++) {
        char *script = lf_format("local main = coroutine.running()\n"
                                 "bot.on('chat', function() coroutine.%s(main) end)\n"
                                 "bot.say('hi') bot.run(3)",
                                 i ? "close" : "resume");
        assert_fails(*folder, script, "the script did not create this coroutine");
        free(script);
    }
    assert_fails(*folder, "bot.on('chat', error) bot.say('hi') bot.wait()", "table");
    assert_fails(*folder, "require 'absent'", "['absent']; no file '");
    assert_fails(*folder, "os.exit(3)", "bot.lua:1: the script exited");
}

static void an_endless_loop_or_a_memory_hog_ends_the_script(void **folder)
{
    assert_fails(*folder, "while true do pcall(function() while true do end end) end",
                 "bot.lua:1: the script ran 100000000 instructions");
    assert_fails(*folder, "local s = 'x' while true do s = s .. s end", "needs over 64 MB");
}

static void calls_that_end_at_once_do_not_stop_the_clock(void **folder)
{
    lf_assert_prints(*folder,
                     "local start = bot.time()\n"
                     "repeat bot.wait(0) bot.face(0) until bot.time() > start + 1 os.exit(true)\n"
                     "print('unreachable')",
                     "");
}

static void printed_text_stays_text(void **folder)
{
    lf_assert_prints(*folder, "print('a\\27[2J\\nb', 1)", "a\\x1b[2J\nb\t1\n");
    const char *script = lf_scratch_text(*folder, "bot.lua", "print(require('near'), ...)");
    lf_scratch_text(*folder, "near.lua", "return '\"\\n'");
    lf_process_t run = LF_RUN("--sim", "1", "--json", "--script", script, "--", "-x", "y");
    assert_exit_code(&run, 0);
    assert_contains(run.out, "\"client\":1,\"event\":\"print\",\"text\":\"\\\"\\n\\t-x\\ty\"}\n");
    lf_process_free(&run);
}

static void a_module_is_read_however_it_was_saved(void **folder)
{
    static const char utf16[] = "\xFF\xFEr\0e\0t\0u\0r\0n\0\r\0\n\0'\0\xE9\0'\0";
    lf_scratch_write(*folder, "wide.lua", utf16, sizeof utf16 - 1);
    lf_assert_prints(*folder, "print((require('wide')))", "é\n");
    char *loads = lf_format("local path = '%s' print(dofile(path), loadfile(path, 't', {})())",
                            lf_scratch_path(*folder, "wide.lua"));
    lf_assert_prints(*folder, loads, "é\té\n");
    free(loads);
    lf_scratch_text(*folder, "broken.lua", "\r\nreturn return");
    assert_fails(*folder, "require('broken')", "broken.lua:2:");
    assert_fails(*folder, "require('absent')", "module 'absent' not found");
}

static void a_failed_assertion_is_given_its_line(void **folder)
{
    assert_fails(*folder, "\nassert(bot.use('Nothing'))", "bot.lua:2: there is no such object");
    assert_fails(*folder, "\n('x'):find('[')", "bot.lua:2: malformed pattern");
}

static void a_library_call_that_would_not_end_is_refused(void **folder)
{
    static const char *const calls[] = {
        "('a'):rep(99):find(('[a' .. ('b'):rep(999) .. ']*'):rep(9) .. 'c')",
        "(''):rep(1e18)",
        "table.move({}, 1, 1e18, 1)",
    };
    for (size_t i = 0; i < LF_COUNT(calls); i++)
        assert_fails(*folder, calls[i], "bot.lua:1: this call would take over 100000000 steps");
}

static void long_texts_are_still_searched(void **folder)
{
    lf_assert_prints(*folder,
                     "local text = ('key = \"a (b)\" \\n'):rep(1e4)\n"
                     "print(select(2, text:gsub('%f[%w](%w+)%s*=%s*([\"\\'])(.-)%2', '')))\n"
                     "print(#text:match('^%s*(.-)%s*$'), text:find(text:sub(3), 2, true))\n",
                     "10000\n149998\t3\t150000\n");
}

static void finalizers_run_as_usual_but_within_the_limits(void **folder)
{
    lf_assert_prints(*folder,
                     "local kind = {__gc = function(self) print(self[1]) end}\n"
                     "local kept = setmetatable({'at the end'}, kind)\n"
                     "setmetatable(setmetatable({'once'}, kind), kind) collectgarbage()\n"
                     "print(getmetatable(kept) == kind, kind.__gc ~= nil) bot.wait(1)\n",
                     "once\ntrue\ttrue\nat the end\n");
    assert_fails(*folder,
                 "setmetatable({}, {__gc = function()\nwhile true do end end}) collectgarbage()",
                 "bot.lua:2: the script ran");
}

static void no_handler_or_coroutine_carries_a_script_past_its_limit(void **folder)
{
    assert_fails(
        *folder,
        "local function spin() while true do end end\n"
        "local function closing() local _ <close> = setmetatable({}, {__close = spin}) end\n"
        "repeat coroutine.resume(coroutine.create(xpcall), closing, spin) until bot.wait(1)",
        "bot.lua:1: the script ran");
}

static void a_slow_sort_ends_its_own_client_and_no_other(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        "if bot.client == 2 then bot.wait(9) return print('alive') end\n"
        "local long, list = ('x'):rep(1e7), {} for i = 1, 1e5 do list[i] = long end\n"
        "table.sort(list)");
    lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--script", script);
    assert_exit_code(&run, 1);
    assert_contains(run.err, "bot.lua:3: the script ran 3 seconds without waiting");
    assert_string_equal(run.out, "client 2: alive\n");
    lf_process_free(&run);
}

static void walk_to_ends_beside_an_object_that_has_moved(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        FLAT "if bot.client == 2 then\n"
             "  bot.walk_to('0xC95B0001 10 22 12') bot.wait_for('tell')\n"
             "  bot.walk_to('0xC95B0001 22 22 12') return bot.wait(9)\n"
             "end\n"
             "bot.wait(5) local other = bot.find('Wanderer2') bot.tell(other, 'go')\n"
             "assert(bot.walk_to(other)) print(bot.position().x > 19, bot.distance(other) < 2.5)\n"
             "bot.on('chat', bot.stop) bot.say('halt') print(bot.run(5))\n");
    lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--script", script);
    assert_string_equal(run.out,
                        "client 1: true\ttrue\nclient 1: false\tthe movement was stopped\n");
    lf_process_free(&run);
}

static void a_start_without_land_is_refused_by_name(LF_UNUSED void **folder)
{
    lf_assert_one_error(LF_RUN("--sim", "1", "--start", "10N 10E"),
                        "--start: there is no land at 10.0N, 10.0E");
    lf_assert_one_error(lf_process_run(LF_ARGS(LF_HEADLESS, "serve", "--start", "10N 10E")),
                        "--start: there is no land at 10.0N, 10.0E");
}

static void too_long_a_line_is_refused_and_is_no_error(void **folder)
{
    lf_assert_prints(*folder,
                     "local most = ('x'):rep(1000) print(bot.say(most), bot.say(most .. 'x'))\n"
                     "print(bot.tell('Wanderer', most .. 'x')) print(#bot.wait_for('chat').text)\n",
                     "true\tfalse\tthe line is too long\nfalse\tthe line is too long\n1000\n");
}

static void a_place_keeps_its_heading_and_without_a_height_is_measured_on_the_level(void **folder)
{
    lf_assert_prints(*folder,
                     NEAR FLAT
                     "bot.face(90) print(bot.loc(bot.position()) == bot.loc())\n"
                     "near(bot.distance{cell = 0xC95B0001, x = 13, y = 14}, 5, 0.01)\n"
                     "near(bot.distance('42.1N, 33.6E', '0xA9B40019 84 7 94'), 5, 0.01)\n",
                     "true\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(face_run_jump_and_walk_to_move_the_player),
        lf_scratch_test(a_shut_door_blocks_until_it_is_used),
        lf_scratch_test(walk_to_does_not_arrive_on_the_floor_above),
        lf_scratch_test(what_a_teleport_leaves_behind_is_gone_when_it_fires),
        lf_scratch_test(a_correction_ends_a_walk_and_fires_at_its_commit),
        lf_scratch_test(a_script_starts_with_the_objects_round_it_placed),
        lf_scratch_test(wait_for_gives_the_event_or_nil),
        lf_scratch_test(a_simulation_repeats_clocks_random_numbers_and_table_order),
        lf_scratch_test(an_error_names_its_file_and_line),
        lf_scratch_test(an_endless_loop_or_a_memory_hog_ends_the_script),
        lf_scratch_test(calls_that_end_at_once_do_not_stop_the_clock),
        lf_scratch_test(printed_text_stays_text),
        lf_scratch_test(a_module_is_read_however_it_was_saved),
        lf_scratch_test(a_failed_assertion_is_given_its_line),
        lf_scratch_test(a_library_call_that_would_not_end_is_refused),
        lf_scratch_test(long_texts_are_still_searched),
        lf_scratch_test(finalizers_run_as_usual_but_within_the_limits),
        lf_scratch_test(no_handler_or_coroutine_carries_a_script_past_its_limit),
        lf_scratch_test(a_slow_sort_ends_its_own_client_and_no_other),
        lf_scratch_test(walk_to_ends_beside_an_object_that_has_moved),
        lf_scratch_test(a_start_without_land_is_refused_by_name),
        lf_scratch_test(too_long_a_line_is_refused_and_is_no_error),
        lf_scratch_test(a_place_keeps_its_heading_and_without_a_height_is_measured_on_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
