// What becomes of a script and its calls when the connection is lost.
#include <string.h>

#include "support/runs.h"

// later() calls a function beside the main chunk; cut() returns once the client is cut off.
#define TOOLS                                                                                      \
    "local function later(seconds, fn)\n"                                                          \
    "  local word = tostring(fn)\n"                                                                \
    "  bot.on('chat', function(chat) if chat.text == word then bot.wait(seconds) fn() end end)\n"  \
    "  bot.say(word)\n"                                                                            \
    "end\n"                                                                                        \
    "local function drop_link() bot.command('@disconnect') end\n"                                  \
    "local function cut() drop_link() return bot.wait_for('disconnected') end\n"                   \
    "local function coins()\n"                                                                     \
    "  for _, item in ipairs(bot.inventory()) do\n"                                                \
    "    if item.name == 'Pyreal' then return item.count end\n"                                    \
    "  end\n"                                                                                      \
    "end\n"

#define UNKNOWN "false\tthe connection was lost, so the outcome is unknown"
#define GOAL "'0xA9B40019 84 -30 94'"

static void a_payment_is_made_once_and_a_wait_keeps_its_time(void **folder)
{
    lf_assert_prints(*folder,
                     TOOLS "assert(bot.give('Pyreal', 'Warden Maud', 40)) drop_link()\n"
                           "local began = bot.time() bot.wait(30)\n"
                           "print(coins(), bot.logins, math.floor(bot.time() - began + 0.5))",
                     "60\t2\t30\n");
}

static void both_events_come_and_the_status_follows_them(void **folder)
{
    lf_assert_prints(*folder,
                     TOOLS
                     "for _, name in ipairs{'disconnected', 'entered'} do\n"
                     "  bot.on(name, function() print(name, bot.status(), bot.logins) end)\n"
                     "end\n"
                     "print(cut().text:match('shutting down')) print(bot.wait_for('entered', 1))\n"
                     "local entry = bot.wait_for('entered')\n"
                     "print(entry.name, bot.distance(entry.position))",
                     "disconnected\tdisconnected\t1\nshutting down\nnil\n"
                     "entered\tplaying\t2\nWanderer\t0.0\n");
}

// The latency spreads the login over many of the script's turns.
static void what_was_last_seen_can_be_read_until_the_next_entry(void **folder)
{
    lf_process_t run =
        LF_RUN("--sim", "1", "--latency", "100", "--script",
               lf_scratch_text(
                   *folder, "bot.lua",
                   TOOLS "local function look()\n"
                         "  return table.concat({bot.loc(), coins(), bot.vitals().max_health,\n"
                         "    bot.player().name, bot.find('Warden Maud').id, #bot.spells()})\n"
                         "end\n"
                         "local before = look() cut()\n"
                         "repeat assert(look() == before) bot.wait(0.001)\n"
                         "until bot.status() == 'playing'"));
    assert_exit_code(&run, 0);
    lf_process_free(&run);
}

static void only_the_objects_that_differ_are_added_or_removed(void **folder)
{
    lf_process_t run = LF_RUN(
        "--sim", "1", "--clients", "2", "--script",
        lf_scratch_text(*folder, "bot.lua",
                        TOOLS "bot.wait(2)\n"
                              "if bot.client == 2 then\n"
                              "  bot.wait(0.2) bot.command('@create 44') bot.pick_up('Iron Ring')\n"
                              "  return bot.wait(30)\n"
                              "end\n"
                              "for _, name in ipairs{'object_added', 'object_removed'} do\n"
                              "  bot.on(name, function(object) print(name, object.name) end)\n"
                              "end\n"
                              "cut() bot.wait_for('entered')"));
    assert_string_equal(run.out,
                        "client 1: object_removed\tIron Ring\nclient 1: object_added\tBuckler\n");
    lf_process_free(&run);
}

static void a_request_that_is_out_is_unknown_and_one_that_is_queued_goes_later(void **folder)
{
    lf_assert_prints(*folder,
                     TOOLS "bot.walk_to('0xA9B40019 84 17 94')\n"
                           "later(0.3, function()\n"
                           "  drop_link() print(bot.give('Pyreal', 'Warden Maud', 7))\n"
                           "end)\n"
                           "print(bot.give('Pyreal', 'Warden Maud', 40)) bot.wait(40)\n"
                           "print(coins() == 93 or coins() == 53)",
                     UNKNOWN "\ntrue\ntrue\n");
}

static void calls_that_are_made_meanwhile_wait_for_the_login(void **folder)
{
    lf_assert_prints(*folder,
                     TOOLS "bot.on('chat', function(chat)\n"
                           "  if chat.kind == 'speech' then print(chat.text) end\n"
                           "end)\n"
                           "cut() print(bot.say('one'), bot.command('two'))\n"
                           "print(bot.give('Pyreal', 'Warden Maud', 40), coins(), bot.logins)\n"
                           "cut() print(bot.face(90), math.floor(bot.position().heading + 0.5))\n"
                           "cut() print(bot.walk_to('0xA9B40019 84 17 94'), bot.logins)\n"
                           "cut() print(bot.go_to(" GOAL "), bot.distance(" GOAL ") < 1)\n"
                           "cut() print(bot.use('Nobody'))",
                     "true\ttrue\none\ntwo\ntrue\t60\t2\ntrue\t90\ntrue\t4\ntrue\ttrue\n"
                     "false\tthere is no such object\n");
}

static void chat_that_cannot_be_sent_is_not_lost_in_silence(void **folder)
{
    lf_process_t run = lf_simulate(*folder, TOOLS "cut()\n"
                                                  "for i = 1, 100 do assert(bot.say(i)) end\n"
                                                  "print(bot.say('one more'))");
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "false\ttoo many messages are waiting for the connection\n");
    assert_contains(run.err, "that were never sent: 100");
    lf_process_free(&run);

    run = lf_simulate(*folder, TOOLS "bot.say('heard') bot.wait(5)\n"
                                     "drop_link() bot.say('lost') bot.wait(30)");
    assert_contains(run.err, "that may not have arrived: 2\n");
    lf_process_free(&run);
}

static void a_way_goes_on_and_a_run_does_not(void **folder)
{
    lf_assert_prints(*folder,
                     TOOLS "later(2, drop_link) print(bot.go_to(" GOAL "), bot.logins)\n"
                           "print(bot.distance(" GOAL ") < 1)\n"
                           "later(1, drop_link) print(bot.walk_to('0xA9B40019 84 -10 94'))\n"
                           "later(1, drop_link) print(bot.run(5))",
                     "true\t2\ntrue\ntrue\nfalse\tthe connection was lost\n");
}

static void a_follower_goes_on(void **folder)
{
    lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--script",
                              lf_scratch_text(*folder, "bot.lua",
                                              TOOLS "bot.wait(2)\n"
                                                    "if bot.client == 2 then bot.go_to(" GOAL
                                                    ") return bot.wait(60) end\n"
                                                    "later(1, drop_link) later(40, bot.stop)\n"
                                                    "print(bot.follow('Wanderer2'), bot.logins,\n"
                                                    "      bot.distance('Wanderer2') < 4)"));
    assert_string_equal(run.out, "client 1: true\t2\ttrue\n");
    lf_process_free(&run);
}

static void a_movement_can_be_stopped_or_replaced_meanwhile(void **folder)
{
    lf_assert_prints(*folder,
                     TOOLS "local next\n"
                           "bot.on('disconnected', function() bot.wait(1) next() end)\n"
                           "local function try(call, argument)\n"
                           "  cut() print(bot[call](argument)) print(bot.status())\n"
                           "  bot.wait_for('entered') bot.wait(1)\n"
                           "end\n"
                           "next = bot.stop try('go_to', " GOAL ") try('run', 5)\n"
                           "next = function() bot.face(0) end try('go_to', " GOAL ")\n"
                           "next = function() bot.go_to(bot.position()) end try('run', 5)\n"
                           "print(bot.distance('0xA9B40019 84 7 94') < 1)",
                     "false\tthe movement was stopped\ndisconnected\n"
                     "false\tthe movement was stopped\ndisconnected\n"
                     "false\tanother movement took over\ndisconnected\n"
                     "false\tanother movement took over\ndisconnected\ntrue\n");
}

static void a_script_can_end_or_fail_meanwhile(void **folder)
{
    lf_assert_prints(*folder, TOOLS "cut() print('done')", "done\n");
    lf_assert_prints(*folder,
                     TOOLS "bot.on('disconnected', function() os.exit() end) cut() print()", "");
    lf_process_t run = lf_simulate(*folder, TOOLS "cut() error('mine')");
    assert_exit_code(&run, 1);
    assert_contains(run.err, "mine");
    lf_process_free(&run);
}

static void a_typed_command_gets_its_verdict(void **folder)
{
    lf_process_t run =
        lf_simulate(*folder, TOOLS "bot.command('/cast 2') bot.command('/use Nobody')\n"
                                   "bot.wait(1) cut() bot.wait(30)");
    assert_exit_code(&run, 0);
    const char *unknown = strstr(run.err, "so the outcome is unknown");
    assert_non_null(unknown);
    assert_contains(unknown, "there is no such object");
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(a_payment_is_made_once_and_a_wait_keeps_its_time),
        lf_scratch_test(both_events_come_and_the_status_follows_them),
        lf_scratch_test(what_was_last_seen_can_be_read_until_the_next_entry),
        lf_scratch_test(only_the_objects_that_differ_are_added_or_removed),
        lf_scratch_test(a_request_that_is_out_is_unknown_and_one_that_is_queued_goes_later),
        lf_scratch_test(calls_that_are_made_meanwhile_wait_for_the_login),
        lf_scratch_test(chat_that_cannot_be_sent_is_not_lost_in_silence),
        lf_scratch_test(a_way_goes_on_and_a_run_does_not),
        lf_scratch_test(a_follower_goes_on),
        lf_scratch_test(a_movement_can_be_stopped_or_replaced_meanwhile),
        lf_scratch_test(a_script_can_end_or_fail_meanwhile),
        lf_scratch_test(a_typed_command_gets_its_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
