// What the clients of a roster can do to each other.
#include "support/runs.h"

#define UNTIL_PLAYING "while bot.clients()[2].status ~= 'playing' do bot.wait(0.1) end\n"
#define WRITE_BEN                                                                                  \
    "local function write(text)\n"                                                                 \
    "  local file = io.open(arg[0]:gsub('ann', 'ben'), 'w') file:write(text) file:close()\n"       \
    "end\n"

static const char *write_pair(void *folder, const char *ann, const char *ben)
{
    lf_scratch_text(folder, "ann.lua", ann);
    lf_scratch_text(folder, "ben.lua", ben);
    return lf_scratch_text(folder, "r.ini",
                           "version = 1\n[Ann]\nscript = ann.lua\n[Ben]\nscript = ben.lua\n");
}

static void assert_gives(lf_process_t run, int exit_code, const char *output, const char *warning)
{
    assert_exit_code(&run, exit_code);
    assert_string_equal(run.out, output);
    assert_contains(run.err, warning);
    lf_process_free(&run);
}

static lf_process_t run_pair(void *folder, const char *ann, const char *ben)
{
    return LF_RUN("--roster", write_pair(folder, ann, ben), "--sim", "1", "--seconds", "300");
}

static void a_value_arrives_as_it_was_sent(void **folder)
{
    assert_gives(
        run_pair(
            *folder,
            "bot.send('ben', {1, 2.0, false, {}, ['7'] = 'text', [-7] = math.huge,\n"
            "                 big = math.maxinteger, bytes = '\\xff', list = {{'x'}}})\n"
            "local ring, wide = {}, {} ring[1] = ring\n"
            "for _ = 1, 30 do wide = {wide, wide} end\n"
            "for _, bad in ipairs{ring, wide, {print}, {[1.5] = 1}, 'a\\0b'} do\n"
            "  print(select(2, pcall(bot.send, 2, bad)):match('%((.*)%)'))\n"
            "end\n"
            "print(bot.send(2, ('x'):rep(65536))) print(bot.send('Cid', 1)) bot.send(2, false)",
            "bot.wait(5) local message = bot.wait_for('message') local v = message.value\n"
            "print(message.from, message.name, v[1], v[2], v[3], next(v[4]), v['7'], v[7],\n"
            "      v[-7], v.big, v.bytes:byte(), v.list[1][1], bot.wait_for('message').value)"),
        0,
        "Ann: tables are nested too deep, or in themselves\nAnn: too many entries\n"
        "Ann: a function is no plain value\nAnn: a key must be text or a whole number\n"
        "Ann: string contains zeros\nAnn: false\ta message can have at most 65536 bytes\n"
        "Ann: false\tthere is no client Cid\n"
        "Ben: 1\tAnn\t1\t2.0\tfalse\tnil\ttext\tnil\tinf\t9223372036854775807\t255\tx\tfalse\n",
        "");
}

static void messages_wait_in_order_up_to_their_limit(void **folder)
{
    assert_gives(run_pair(*folder,
                          "for i = 1, 1000 do assert(bot.send(2, i)) end print(bot.send(2, 0))\n"
                          "bot.wait_for('message') print(bot.broadcast('late'))\n"
                          "bot.wait_for('client_ended') print(bot.send(2, 0))",
                          "bot.wait(5)\n"
                          "for i = 1, 1000 do assert(bot.wait_for('message').value == i) end\n"
                          "bot.send(1, 'taken') bot.wait(1)"),
                 0,
                 "Ann: false\ttoo many messages are waiting for client Ben\nAnn: 1\n"
                 "Ann: false\tclient Ben is not running\n",
                 "Ben: messages from other clients that were never taken: 1");
}

static void handlers_that_answer_each_other_let_time_pass_and_a_seed_repeats(void **folder)
{
    static const char script[] = "bot.on('message', function(m) bot.send(m, m.value) end)\n"
                                 "bot.broadcast({a = 1, b = 2, c = {bot.client}}) bot.wait(0.5)";
    const char *roster = write_pair(*folder, script, script);
    lf_process_t run = LF_RUN("--roster", roster, "--sim", "4", "--json");
    assert_contains(run.out, "\"value\":{\"a\":1,\"b\":2,\"c\":[2]}");
    assert_gives(LF_RUN("--roster", roster, "--sim", "4", "--json"), 0, run.out, "");
    lf_process_free(&run);
}

static void a_client_fails_stops_and_starts_alone(void **folder)
{
    assert_gives(
        run_pair(*folder,
                 WRITE_BEN "local function ended() local e = bot.wait_for('client_ended')\n"
                           "  print(e.name, e.error and e.error:match('%w+$'),\n"
                           "        bot.clients()[2].status) end\n"
                           "ended() write('bot.send(1, bot.logins) bot.wait()')\n"
                           "assert(bot.start_client('Ben')) bot.wait_for('message')\n"
                           "assert(bot.start_client('Ben')) assert(bot.restart_client(2))\n"
                           "print(bot.wait_for('message').value)\n"
                           "assert(bot.stop_client('Ben')) ended() print(bot.logins)",
                 "bot.wait(1) error('oops')"),
        1, "Ann: Ben\toops\tfailed\nAnn: 1\nAnn: Ben\tnil\tstopped\nAnn: 1\n", "ben.lua:1: oops");
}

static void a_reload_ends_the_old_scripts_calls_unless_the_new_one_is_wrong(void **folder)
{
    static const char *const calls[] = {
        "bot.run(100)", "bot.go_to('Warden Maud')",
        "bot.on('message', function() bot.cast(2) end) bot.cast(2)"};
    for (size_t i = 0; i < LF_COUNT(calls); i++) {
        char *old = lf_format("old = setmetatable({}, {__gc = function() print('closed') end})\n"
                              "bot.wait_for('message') %s print('woken')",
                              calls[i]);
        assert_gives(
            run_pair(*folder,
                     WRITE_BEN UNTIL_PLAYING
                     "write('end') print(select(2, bot.reload('Ben')):match('ben.lua:1'))\n"
                     "bot.send(2, 1) bot.send(2, 2) bot.wait(0.2)\n"
                     "write([[bot.wait(0.5) local here = bot.position() bot.wait(1)\n"
                     "  print(old, bot.logins, bot.distance(here) < 0.01, bot.cast(2))]])\n"
                     "assert(bot.reload('Ben')) bot.wait_for('client_ended')",
                     old),
            0, "Ann: ben.lua:1\nBen: closed\nBen: nil\t1\ttrue\ttrue\n", "is reloaded");
        free(old);
    }
}

static void a_reload_while_cut_off_begins_at_the_next_login(void **folder)
{
    assert_gives(run_pair(*folder,
                          WRITE_BEN
                          "bot.wait_for('message') write('print(bot.status(), bot.logins)')\n"
                          "assert(bot.reload(2))",
                          "bot.command('@disconnect') bot.wait_for('disconnected')\n"
                          "bot.send(1, true) bot.cast(2)"),
                 0, "Ben: playing\t2\n", "");
}

static void a_broadcast_line_may_do_in_the_others_only_what_it_may_here(void **folder)
{
    lf_scratch_text(*folder, "all.nav",
                    "uTank2 NAV 1.2\n4\n2\n4\n0\n0\n0\n0\n/ub bc /ub face 90\n"
                    "4\n0\n0\n0\n0\n/ub bc 2000 /drop Pyreal\n");
    const char *roster = write_pair(
        *folder,
        UNTIL_PLAYING "print(bot.command('/ub bc /drop Pyreal')) bot.command('/ub bc /version')\n"
                      "print((bot.route((arg[0]:gsub('ann.lua', 'all.nav'))))) bot.wait(5)",
        "bot.wait_for('client_ended')\n"
        "print(math.floor(bot.position().heading + 0.5) == 90, #bot.inventory())");
    static const char *const cases[][3] = {{"give", "Ann: false\n", "Ben: false\t2\n"},
                                           {"drop", "Ann: true\n", "Ben: true\t1\n"}};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_process_t run = LF_RUN("--roster", roster, "--sim", "1", "--allow", cases[i][0]);
        assert_exit_code(&run, 0);
        assert_contains(run.out, "Ann: false\t/drop can only be typed by the user\n");
        assert_contains(run.out, "Ben: Landfall ");
        assert_contains(run.out, cases[i][1]);
        assert_contains(run.out, cases[i][2]);
        lf_process_free(&run);
    }
}

static lf_process_t type_in(void *folder, const char *ann, const char *lines)
{
    const char *roster = write_pair(folder, ann, "print(bot.wait_for('message').value) bot.wait()");
    return lf_process_run(LF_ARGS(
        "/bin/sh", "-c", "\"$0\" run --roster \"$1\" --sim 1 --console --seconds 60 <\"$2\"",
        LF_HEADLESS, roster, lf_scratch_text(folder, "lines", lines)));
}

static void the_console_types_in_the_first_client_and_reaches_the_rest(void **folder)
{
    assert_gives(type_in(*folder, "bot.wait()",
                         "/lua bot.wait(5)\n/lua bot.client\n/as ben, /lua bot.client\n"
                         "/lua bot.wait(1) bot.reload() bot.wait()\n/ub bc 100 /lua -bot.client\n"),
                 0, "Ann: 1\nBen: 2\nAnn: -1\nBen: -2\n", "Ann: the script has been reloaded");
    assert_gives(
        type_in(*folder, "bot.wait(5)", "/lua bot.wait()\nhello\n/message Ben, a, b\n/clients\n"),
        0, "Ann: 1 Ann: stopped\nAnn: 2 Ben: playing\nBen: a, b\n",
        "Ann: not running, so a line is passed over: hello");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_value_arrives_as_it_was_sent),
        lf_scratch_test(messages_wait_in_order_up_to_their_limit),
        lf_scratch_test(handlers_that_answer_each_other_let_time_pass_and_a_seed_repeats),
        lf_scratch_test(a_client_fails_stops_and_starts_alone),
        lf_scratch_test(a_reload_ends_the_old_scripts_calls_unless_the_new_one_is_wrong),
        lf_scratch_test(a_reload_while_cut_off_begins_at_the_next_login),
        lf_scratch_test(a_broadcast_line_may_do_in_the_others_only_what_it_may_here),
        lf_scratch_test(the_console_types_in_the_first_client_and_reaches_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
