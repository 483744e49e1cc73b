// Lines that are piped to `run --console`.
#include <string.h>
#include <unistd.h>

#include "support/runs.h"

#define TYPE(folder, lines, ...)                                                                   \
    lf_process_run(LF_ARGS("sh", "-c", "cd \"${0%/*}\" && exec \"$@\" <\"$0\"",                    \
                           lf_scratch_text(folder, "typed", lines), LF_HEADLESS, "run",            \
                           "--console", __VA_ARGS__))

static void assert_shows(void *folder, const char *lines, const char *output, const char *warning)
{
    lf_process_t run = TYPE(folder, lines, "--sim", "1");
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    assert_contains(run.err, warning);
    lf_process_free(&run);
}

static void lines_are_chat_and_commands_in_any_case_and_encoding(void **folder)
{
    assert_shows(*folder,
                 "\xEF\xBB\xBFhello\r\n\r\n  caf\xE9 \n:waves\n@T wanderer , a, b\n/r yes\n/F all\n"
                 "/who\n/tell nobody\n/Teleloc 0xC95B0001 10 10 12\n/LOC",
                 "You say, \"hello\"\nYou say, \"café\"\nWanderer waves\n"
                 "Wanderer tells you, \"a, b\"\nWanderer tells you, \"yes\"\n"
                 "[fellowship] You say, \"all\"\nNo other player is in sight.\n"
                 "Your location is: 0xC95B0001 [10.000000 10.000000 12.004999] 1.000000 0.000000 "
                 "0.000000 0.000000\n",
                 "type /tell NAME, TEXT");
}

static void the_surroundings_and_the_character_can_be_listed(void **folder)
{
    lf_process_t run =
        TYPE(*folder, "/look portal\n/look warden\n/look xyzzy\n/look\n/attributes\n/skills\n",
             "--sim", "1");
    assert_exit_code(&run, 0);
    assert_contains(run.out,
                    " m away\nPortal to Farfield (portal), 39 m away\nWarden Maud (creature), ");
    assert_contains(run.out, " m away\nNothing of the kind is in sight.\n");
    assert_contains(run.out, " more, farther off.\n");
    assert_contains(run.out, " 100 quickness\n");
    assert_contains(run.out, " run, specialized\n");
    lf_process_free(&run);
}

static void each_piped_command_waits_for_the_one_before(void **folder)
{
    assert_shows(*folder,
                 "/take iron ring\n/wield Iron Ring\n/give pyreal, nobody\n/cast 2\n/inventory\n"
                 "/lua bot.wait(10)\n/status\n",
                 "You put Iron Ring in your pack.\nYou equip Iron Ring.\n"
                 "You say, \"Malar Cazael\"\nYou cast Strength Self I on yourself\n"
                 "1 Iron Ring (wielded)\n1 Training Wand (wielded)\n100 Pyreal\n"
                 "Health 35/35, stamina 70/70, mana 30/30; playing\n",
                 "there is no such target");
}

static void a_piped_line_waits_for_the_teleport_that_the_last_one_asked_for(void **folder)
{
    assert_shows(*folder,
                 "/teleloc 0xC95B0001 10 10 12\n/lua bot.position().x\n"
                 "/teleloc 0xC95B0001 20 10 12\n/lua bot.position().x\n"
                 "/force 0xC95B0001 15 10 12\n/lua bot.position().x\n",
                 "10.0\n20.0\n15.0\n", "");
}

static void following_holds_up_no_line_but_outlasts_the_input(void **folder)
{
    assert_shows(*folder,
                 "/follow Warden Maud\n/lua bot.wait(9)\n"
                 "/lua bot.distance(bot.find('Warden Maud')) < 3\n/lua bot.stop()\n",
                 "true\n", "");
    assert_shows(*folder,
                 "/lua bot.on('chat', function() bot.wait(60) print('late') bot.stop() end)\n"
                 "/follow Warden Maud\nhello\n",
                 "You say, \"hello\"\nlate\n", "");
}

static void typed_lua_prints_its_value_and_its_error_ends_nothing(void **folder)
{
    assert_shows(*folder, "/lua x = 20\n/lua error('no')\n/lua x +\n/lua x + 1, bot.face(0)\n",
                 "21\ttrue\n", "/lua:1: no");

    const char *script = lf_scratch_text(*folder, "bot.lua", "mine = 7 bot.wait(3) print('end')");
    lf_process_t run = TYPE(*folder, "/lua error()\n/lua mine\n", "--sim", "1", "--script", script);
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, "7\nend\n");
    lf_process_free(&run);
}

static void heard_words_that_a_script_types_run_no_lua_and_touch_no_file(void **folder)
{
    assert_shows(*folder,
                 "/lua bot.on('tell', function(tell) bot.command(tell.text) end)\n"
                 "/t wanderer, /lua print(1)\n/t wanderer, @LOG heard\n/t wanderer, /quit\n"
                 "/t wanderer, /vt start\n/log typed.log\nkept\n",
                 "Wanderer tells you, \"/lua print(1)\"\nWanderer tells you, \"@LOG heard\"\n"
                 "Wanderer tells you, \"/quit\"\nWanderer tells you, \"/vt start\"\n"
                 "You say, \"kept\"\n",
                 "/lua can only be typed by the user");
    assert_int_equal(access(lf_scratch_path(*folder, "heard"), F_OK), -1);
    lf_process_t log = lf_process_run(LF_ARGS("cat", lf_scratch_path(*folder, "typed.log")));
    assert_contains(log.out, "You say, \"kept\"\n");
    lf_process_free(&log);
}

static void heard_words_cannot_steer_a_terminal_or_break_json(void **folder)
{
    static const char lines[] =
        "/lua bot.on('chat', function(c) io.write(c.text, '\\n') io.stdout:write(c.text, '\\n') "
        "io.stderr:write(c.text) end)\n"
        "/lua _ = bot.say('\\27[2J\\a\\nx')\n";
    assert_shows(*folder, lines,
                 "You say, \"\\x1b[2J\\x07\\nx\"\n\\x1b[2J\\x07\nx\n\\x1b[2J\\x07\nx\n",
                 "warning: \\x1b[2J\\x07\n");

    lf_process_t run = TYPE(*folder, lines, "--sim", "1", "--json");
    json_decref(lf_cases_load(lf_scratch_text(*folder, "events", run.out)));
    assert_contains(run.out, "\"event\":\"print\",\"text\":\"\\u001B[2J\\u0007\"}\n");
    lf_process_free(&run);
}

static void who_lists_the_other_players_and_every_client_hears_a_line(void **folder)
{
    lf_process_t run =
        TYPE(*folder, "/lua bot.wait(0.5)\n/who\n", "--clients", "2", "--shards", "2");
    assert_exit_code(&run, 0);
    assert_contains(run.out, "client 1: Wanderer2, 0 m away\n");
    assert_contains(run.out, "client 2: Wanderer1, 0 m away\n");
    lf_process_free(&run);
}

static void piped_lines_may_be_utf16_in_either_order(void **folder)
{
    // One byte of the dot above is that of a line feed.
    const char *typed = lf_scratch_text(*folder, "typed", "\uFEFF:é\r\n/lua #'Ċ'\r\nlast");
    static const char *const encodings[] = {"UTF-16BE", "UTF-16LE"};
    for (size_t i = 0; i < LF_COUNT(encodings); i++) {
        lf_process_t run = lf_process_run(
            LF_ARGS("sh", "-c", "iconv -f UTF-8 -t $2 \"$1\" | \"$0\" run --sim 1 --console",
                    LF_HEADLESS, typed, encodings[i]));
        assert_string_equal(run.out, "Wanderer é\n2\nYou say, \"last\"\n");
        lf_process_free(&run);
    }
}

static void piped_utf16_without_a_mark_is_ignored_with_advice(LF_UNUSED void **state)
{
    lf_process_t run = lf_process_run(LF_ARGS(
        "sh", "-c", "echo hello | iconv -f UTF-8 -t UTF-16LE | \"$0\" run --sim 1 --console",
        LF_HEADLESS));
    assert_string_equal(run.out, "");
    assert_contains(run.err, "UTF-16 without a byte-order mark; save it as UTF-8");
    lf_process_free(&run);
}

static void typed_lua_spells_tables_out(void **folder)
{
    assert_shows(
        *folder,
        "/lua {7, 'a\\n', id = 1, [true] = {}}, 'plain', nil\n/lua t = {} t[1] = t\n/lua t\n",
        "{7, \"a\\n\", [true] = {}, id = 0x00000001}\tplain\tnil\n{{{{{...}}}}}\n", "");
}

static void quitting_does_not_wait_for_a_lost_connection(void **folder)
{
    lf_process_t run = TYPE(*folder, "@disconnect\n/quit\n", "--sim", "1", "--json");
    assert_exit_code(&run, 0);
    const char *loss = strstr(run.out, "\"disconnected\"");
    assert_non_null(loss);
    assert_null(strstr(loss, "\"entered\""));
    lf_process_free(&run);
}

static void stop_waits_for_no_command_whichever_way_it_is_typed(void **folder)
{
    assert_shows(*folder, "/goto 42.5N, 33.6E\n@STOP\n", "", "the movement was stopped");
}

static void a_path_may_have_quotes_and_a_tilde(void **folder)
{
    lf_scratch_text(*folder, "my route.nav", "uTank2 NAV 1.2\n4\n1\n4\n0\n0\n0\n0\nhello\n");
    lf_process_t run = lf_process_run(LF_ARGS(
        "sh", "-c", "HOME=${1%/*}; \"$0\" run --sim 1 --console <\"$1\" >&2; cat ~/chat.log",
        LF_HEADLESS,
        lf_scratch_text(*folder, "typed", "/log ~/chat.log\n/route \"~/my route.nav\"")));
    assert_contains(run.out, "You say, \"hello\"\n");
    lf_process_free(&run);
}

static void stop_overtakes_every_line_and_drops_those_that_move_or_act(void **folder)
{
    assert_shows(*folder,
                 "/goto 42.5N, 33.6E\nhello\n/goto 41.8N, 33.6E\n/drop Pyreal\n/mp\n/lua 1\n/stop\n"
                 "/lua bot.wait(20)\n/lua bot.distance('0xA9B40019 84 7 94') < 1\n/inventory\n",
                 "You say, \"hello\"\n1\ntrue\n1 Training Wand\n100 Pyreal\n",
                 "stopped before its turn: /drop Pyreal");
    assert_shows(
        *folder,
        "/follow Warden Maud\n/lua bot.wait(9) print(bot.distance('Warden Maud') > 4)\n/stop\n",
        "true\n", "");
}

static void stop_cancels_the_actions_that_wait_but_not_later_ones(void **folder)
{
    assert_shows(*folder,
                 "/lua print(bot.give('Pyreal', 'Warden Maud'))\n"
                 "/stop\n/lua bot.pick_up('Apple')\n/inventory\n",
                 "false\tthe action was cancelled\ntrue\n1 Apple\n1 Training Wand\n100 Pyreal\n",
                 "");
}

static void lua_that_was_typed_before_a_stop_no_longer_acts(void **folder)
{
    static const char *const inputs[] = {
        "/lua bot.go_to('42.5N, 33.6E') bot.drop('Pyreal')\n/stop\n/inventory\n",
        "/goto 42.5N, 33.6E\n/lua bot.drop('Pyreal')\n/stop\n/inventory\n",
        "/lua while true do bot.run(1) end\n/stop\n/inventory\n",
    };
    for (size_t i = 0; i < LF_COUNT(inputs); i++)
        assert_shows(*folder, inputs[i], "1 Training Wand\n100 Pyreal\n",
                     "/stop has ended this line");
}

static void an_empty_argument_is_not_one_that_is_left_out(void **folder)
{
    assert_shows(*folder,
                 "/drop Pyreal,\n/give Pyreal, Warden Maud, \n/cast 2,\n/cast Strength Self I,\n"
                 "/lua #bot.enchantments()\n/inventory\n",
                 "0\n1 Training Wand\n100 Pyreal\n", "to drop an item, type /drop NAME[, COUNT]");
}

// The lines answer each loss, so one that comes after the next login costs only another round.
static void stop_cancels_what_waits_for_a_lost_connection(void **folder)
{
    const char *script =
        lf_scratch_text(*folder, "bot.lua",
                        "for _ = 1, 3 do\n"
                        "  bot.command('@disconnect') bot.wait_for('disconnected')\n"
                        "  print('cut') local _, why = bot.use('Nobody')\n"
                        "  if bot.status() == 'disconnected' then return print(why) end\n"
                        "end");
    lf_process_t run = lf_process_run(
        LF_ARGS("sh", "-c",
                ("mkfifo \"$1\"; \"$0\" run --sim 1 --console --quiet --script \"$2\" 0<>\"$1\" |\n"
                 "while read -r line && [ \"$line\" = cut ] || ! echo \"$line\"; do\n"
                 "  printf '/peace\\n/stop\\n' 1<>\"$1\"\n"
                 "done"),
                LF_HEADLESS, lf_scratch_path(*folder, "pipe"), script));
    assert_string_equal(run.out, "the action was cancelled\n");
    lf_process_free(&run);
}

// Each writer waits for its answer, so that the pipe has none in between.
static void a_named_pipe_is_heard_from_each_writer_in_turn(void **folder)
{
    lf_process_t run = lf_process_run(
        LF_ARGS("sh", "-c",
                ("mkfifo \"$1\"; \"$0\" run --sim 1 --console --quiet <\"$1\" | {\n"
                 "  printf '/lua 1' >\"$1\"; read -r a\n"
                 "  printf '/lua 2' | iconv -t UTF-16 1<>\"$1\"; read -r b\n"
                 "  printf '/lua 3\\n/quit\\n' 1<>\"$1\"; read -r c; echo $a $b $c; }"),
                LF_HEADLESS, lf_scratch_path(*folder, "pipe")));
    assert_string_equal(run.out, "1 2 3\n");
    lf_process_free(&run);
}

static void neither_say_nor_plain_text_sends_a_command(void **folder)
{
    assert_shows(*folder, "/say @myloc\n/s   @myloc\n\x01@myloc\n\xAD@myloc\n", "", "bot.command");
}

static void what_where_prints_for_map_coordinates_is_on_the_ground(void **folder)
{
    lf_process_t where = lf_process_run(LF_ARGS(LF_HEADLESS, "where", "42.0N, 33.6E"));
    where.out[strcspn(where.out, "\n")] = '\0';
    char *lines = lf_format("/goto %s\n/lua bot.distance('42.0N, 33.6E') < 1\n", where.out);
    assert_shows(*folder, lines, "You have arrived.\ntrue\n", "");

    lf_process_t run =
        TYPE(*folder, "/lua bot.position().z > 90\n", "--sim", "1", "--start", where.out);
    assert_string_equal(run.out, "true\n");
    lf_process_free(&run);
    lf_process_free(&where);
    free(lines);
}

static void a_pasted_command_may_have_no_break_spaces(void **folder)
{
    assert_shows(*folder, "\u00A0/tell\u00A0Wanderer,\u00A0hi\n5\u00A0m\n",
                 "Wanderer tells you, \"hi\"\nYou say, \"5\u00A0m\"\n", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(lines_are_chat_and_commands_in_any_case_and_encoding),
        lf_scratch_test(the_surroundings_and_the_character_can_be_listed),
        lf_scratch_test(each_piped_command_waits_for_the_one_before),
        lf_scratch_test(a_piped_line_waits_for_the_teleport_that_the_last_one_asked_for),
        lf_scratch_test(following_holds_up_no_line_but_outlasts_the_input),
        lf_scratch_test(typed_lua_prints_its_value_and_its_error_ends_nothing),
        lf_scratch_test(heard_words_that_a_script_types_run_no_lua_and_touch_no_file),
        lf_scratch_test(heard_words_cannot_steer_a_terminal_or_break_json),
        lf_scratch_test(who_lists_the_other_players_and_every_client_hears_a_line),
        lf_scratch_test(piped_lines_may_be_utf16_in_either_order),
        cmocka_unit_test(piped_utf16_without_a_mark_is_ignored_with_advice),
        lf_scratch_test(typed_lua_spells_tables_out),
        lf_scratch_test(quitting_does_not_wait_for_a_lost_connection),
        lf_scratch_test(stop_waits_for_no_command_whichever_way_it_is_typed),
        lf_scratch_test(a_path_may_have_quotes_and_a_tilde),
        lf_scratch_test(stop_overtakes_every_line_and_drops_those_that_move_or_act),
        lf_scratch_test(stop_cancels_the_actions_that_wait_but_not_later_ones),
        lf_scratch_test(lua_that_was_typed_before_a_stop_no_longer_acts),
        lf_scratch_test(an_empty_argument_is_not_one_that_is_left_out),
        lf_scratch_test(stop_cancels_what_waits_for_a_lost_connection),
        lf_scratch_test(a_named_pipe_is_heard_from_each_writer_in_turn),
        lf_scratch_test(neither_say_nor_plain_text_sends_a_command),
        lf_scratch_test(what_where_prints_for_map_coordinates_is_on_the_ground),
        lf_scratch_test(a_pasted_command_may_have_no_break_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
