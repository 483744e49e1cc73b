// The core, with a feature that it has never heard of, against the sandbox. This file's lf_features
// takes the place of the registry's.
#include "support/test.h"

#include "base/file.h"
#include "demo/open.h"
#include "pilot/events.h"
#include "pilot/features/registry.h"
#include "pilot/told.h"
#include "pilot/verb.h"
#include "pipeline.h"
#include "support/scratch.h"

// ---- The feature: an action that says a word some times, and waits to hear it each time

enum {
    WORD,
    TIMES,
};

typedef struct chants {
    lf_action_t *begun[4];
    size_t count;
} chants_t;

static const lf_feature_t chant_feature;

static const lf_event_type_t events[] = {
    {"echoed", {"word", "letters"}, LF_LEVEL_RESULT, "{word} has {letters}", .for_scripts = true},
};

static void on_speech(lf_bot_t *bot, const lf_msg_t *message)
{
    if (message->hear.sender == bot->scene.player_id)
        LF_RAISE(bot, &events[0], lf_text(message->hear.text),
                 lf_integer((int64_t)strlen(message->hear.text)));
}

static const char *check(lf_action_t *action)
{
    return strcmp(action->arguments[WORD].text, "taboo") == 0 ? "that word is taboo" : NULL;
}

static bool judge(lf_action_t *action, const lf_msg_t *message)
{
    if (message->type != LF_MSG_HEAR_SPEECH ||
        strcmp(message->hear.text, action->arguments[WORD].text) != 0)
        return false;
    action->result.too_busy = strcmp(message->hear.text, "busy") == 0;
    if (action->result.too_busy)
        lf_action_result_fail(&action->result, "too busy");
    return true;
}

static lf_action_request_t request(lf_action_t *action)
{
    return (lf_action_request_t){.message = {LF_MSG_TALK, .text = {action->arguments[WORD].text}},
                                 .judge = judge};
}

static bool repeats(lf_action_t *action)
{
    return ++*(int64_t *)action->state < action->arguments[TIMES].integer;
}

static void on_cancel(lf_action_t *action)
{
    lf_bot_print(action->bot, "calling off %s", action->arguments[WORD].text);
}

static const lf_action_type_t chant_action = {check,
                                              request,
                                              .state_size = sizeof(int64_t),
                                              .stoops = true,
                                              .repeats = repeats,
                                              .cancel = on_cancel};

static lf_result_t chant(lf_call_t *call)
{
    chants_t *chants = lf_feature_state(call->bot, &chant_feature);
    assert_in_range(chants->count, 0, LF_COUNT(chants->begun) - 1);
    chants->begun[chants->count++] =
        lf_action_begin(call->bot, &chant_action, call->arguments, call->listener);
    return LF_PENDING;
}

static lf_result_t hush(lf_call_t *call)
{
    const chants_t *chants = lf_feature_state(call->bot, &chant_feature);
    lf_action_cancel(chants->begun[call->arguments[0].integer - 1]);
    return LF_SUCCESS;
}

static lf_result_t mime(lf_call_t *call)
{
    LF_RAISE(call->bot, &events[0], lf_text("mime"), lf_integer(4));
    return LF_SUCCESS;
}

// ---- And a query, which says a word and gives its echo. "nothing" gets none.

static const char *check_query(lf_query_t *query)
{
    return strcmp(query->arguments[WORD].text, "taboo") == 0 ? "that word is taboo" : NULL;
}

static lf_msg_t request_echo(lf_query_t *query)
{
    if (strcmp(query->arguments[WORD].text, "nothing") == 0)
        return (lf_msg_t){LF_MSG_QUERY_HEALTH, .use = {0}};
    return (lf_msg_t){LF_MSG_TALK, .text = {query->arguments[WORD].text}};
}

static bool judge_echo(lf_query_t *query, const lf_msg_t *message)
{
    return message->type == LF_MSG_HEAR_SPEECH &&
           strcmp(message->hear.text, query->arguments[WORD].text) == 0;
}

static lf_value_t answer_echo(const lf_query_t *query, const lf_msg_t *last_word, lf_arena_t *arena)
{
    return LF_RECORD(arena, {"word", lf_text(last_word->hear.text)},
                     {"times", lf_integer(query->arguments[TIMES].integer)});
}

static void show_echo(lf_bot_t *bot, lf_value_t echo)
{
    lf_bot_print(bot, "the echo is %s", lf_value_field(echo, "word").text);
}

static const lf_query_type_t echo_query = {check_query, request_echo, judge_echo,
                                           .if_silent = "no echo", .answer = answer_echo};
static const lf_query_type_t verse_query = {check_query, request_echo, judge_echo,
                                            .takes_turns = true, .seconds = 3};

static const lf_verb_t verbs[] = {
    {.name = "echo",
     .parameters = {{"word", LF_PARAMETER_TEXT},
                    {"times", LF_PARAMETER_INTEGER, .optional = true, .is_option = true},
                    {"tone", LF_PARAMETER_TEXT, .optional = true, .is_option = true}},
     .command = {"echo", "WORD", "hear a word", .show = show_echo},
     .query = &echo_query},
    {.name = "verse",
     .parameters = {{"word", LF_PARAMETER_TEXT}},
     .command = {"verse", "WORD", "recite a word", .done = "recited"},
     .query = &verse_query},
    {.name = "mime", .run = mime},
    {.name = "chant",
     .parameters = {{"word", LF_PARAMETER_TEXT},
                    {"times", LF_PARAMETER_INTEGER, .optional = true, .least = 1, .most = 9}},
     .command = {"chant", "WORD[, TIMES]", "say a word"},
     .run = chant,
     .takes_time = true},
    {.name = "hush", .parameters = {{"which", LF_PARAMETER_INTEGER}}, .run = hush},
};

static const lf_notice_handler_t notices[] = {{LF_MSG_HEAR_SPEECH, on_speech}};

static const lf_feature_t chant_feature = {.verbs = LF_ROWS(verbs),
                                           .events = LF_ROWS(events),
                                           .notices = LF_ROWS(notices),
                                           .state_size = sizeof(chants_t)};

extern const lf_feature_t lf_scripting_feature, lf_client_feature, lf_login_feature,
    lf_calls_under_way_feature, lf_commands_feature, lf_console_feature, lf_movement_feature;

const lf_feature_t *const lf_features[] = {
    &lf_scripting_feature,
    &chant_feature,
    &lf_movement_feature,
    &lf_client_feature,
    &lf_login_feature,
    &lf_events_feature,
    &lf_actions_feature,
    &lf_commands_feature,
    &lf_console_feature,
    &lf_calls_under_way_feature,
    &lf_queries_feature,
    &lf_told_feature,
    NULL,
};

// ---- Running it

typedef struct run {
    lf_dat_t *dat;
    lf_pipeline_t pipeline;
    lf_files_t *files;
    const char *log;
} run_t;

static void type(run_t *run, const char *line)
{
    lf_pipeline_type(&run->pipeline, &(Lf__Typed){.line = lf_unconst(line), .in_turn = false});
}

// With a round trip of 0.2 s. It returns once the player stands in the world.
static void start(run_t *run, void *folder)
{
    lf_error_t error;
    assert_ok(lf_demo_open_unless(NULL, &run->dat, &error), &error);
    run->files = lf_files_new(&(lf_spool_policy_t){.simulated = true});
    const lf_pipeline_config_t config = {
        .output.files = run->files,
        .dat = run->dat,
        .simulated = true,
        .sandbox = {.demo_world = true},
        .session = {.account = "a", .password = "p", .faults.latency_ns = 100 * LF_MILLISECOND},
        .pilot = {.stay_ns = LF_NEVER, .quiet = true, .client_count = 1},
    };
    assert_ok(lf_pipeline_open(&run->pipeline, &config, &error), &error);
    assert_ok(lf_system_start(run->pipeline.system, &error), &error);
    run->log = lf_scratch_path(folder, "log");
    char *line = lf_format("/log %s", run->log);
    type(run, line);
    free(line);
    lf_pipeline_run(&run->pipeline, 10 * LF_SECOND);
}

static void finish_expecting(run_t *run, const char *words)
{
    lf_pipeline_run(&run->pipeline, 10 * LF_SECOND);
    assert_int_equal(lf_pipeline_close(&run->pipeline), 0);
    assert_true(lf_files_close(run->files));
    lf_dat_close(run->dat);
    char *log = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(run->log, SIZE_MAX, &log, &error), &error);
    assert_string_equal(log, words);
    free(log);
}

static void one_row_gives_the_call_and_the_event(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/lua bot.on('echoed', function(e) print(e.word, e.letters + 1) end)");
    type(&run, "/lua select(2, pcall(function() bot.chant('om', 10) end))");
    type(&run, "/lua bot.chant('om'), bot.chant('taboo')");
    finish_expecting(&run, "/lua:1: bad argument #2 to 'chant' (not from 1 to 9)\n"
                           "om has 2\nom\t3\ntrue\tfalse\tthat word is taboo\n");
}

static void a_handler_of_a_verbs_own_event_leaves_the_caller_its_limits(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/lua bot.on('echoed', function() print('heard') end)");
    type(&run, "/lua bot.mime() print((pcall(string.rep, 'x', 80 << 20)))");
    finish_expecting(&run, "mime has 4\nfalse\nheard\n");
}

static void one_row_gives_the_command(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/chant om, 1.5");
    type(&run, "/CHANT om , 2");
    type(&run, "/chant taboo");
    finish_expecting(&run, "to say a word, type /chant WORD[, TIMES]\n"
                           "om has 2\nthat word is taboo\nom has 2\n");
}

static void one_row_gives_the_windows_request(void **folder)
{
    run_t run;
    start(&run, *folder);
    Lf__VerbArgument word = {.text = lf_unconst("om")}, times = {.has_number = true, .number = 2};
    Lf__VerbArgument *arguments[] = {&word, &times};
    const Lf__VerbRequest requests[] = {
        {.verb = lf_unconst("sing")},
        {.verb = lf_unconst("chant")},
        {.verb = lf_unconst("chant"), .n_arguments = LF_COUNT(arguments), .arguments = arguments},
    };
    for (size_t i = 0; i < LF_COUNT(requests); i++)
        lf_send_verb_request(lf_system_host(run.pipeline.system),
                             lf_pipeline_pilot_of(&run.pipeline, 1), 1, &requests[i]);
    finish_expecting(&run, "there is no verb called sing\n"
                           "the arguments do not suit the verb chant\nom has 2\nom has 2\n");
}

static void a_repeating_action_lets_the_others_have_their_turns(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/lua 'a', bot.chant('a', 3)");
    type(&run, "/lua 'b', bot.chant('b')");
    finish_expecting(&run, "a has 1\nb has 1\nb\ttrue\na has 1\na has 1\na\ttrue\n");
}

static void a_cancelled_action_that_waits_is_never_sent(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/chant a");
    type(&run, "/chant b");
    type(&run, "/chant c");
    type(&run, "/lua bot.hush(2) bot.hush(1)");
    finish_expecting(&run, LF_WHY_CANCELLED "\n" LF_WHY_CANCELLED "\nc has 1\n");
}

static void a_cancelled_action_that_runs_gets_its_verdict_and_does_not_repeat(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/lua bot.chant('a', 9)");
    type(&run, "/lua bot.wait_for('echoed') bot.wait(0.15) bot.hush(1) bot.hush(1)");
    finish_expecting(&run, "a has 1\ncalling off a\na has 1\ntrue\n");
}

static void a_cancelled_action_is_not_sent_again_when_the_player_was_busy(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/chant a");
    type(&run, "/chant busy");
    type(&run, "/lua bot.wait_for('echoed') bot.wait(0.15) bot.hush(2)");
    finish_expecting(&run, "a has 1\ncalling off busy\nbusy has 4\ntoo busy\n");
}

static void queries_are_out_at_once_and_each_gets_one_answer(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/lua t = bot.time()");
    type(&run, "/echo nothing");
    type(&run, "/echo a");
    type(&run, "/echo taboo");
    type(&run, "/lua bot.echo('a', {tone = 'low', times = 2}).times, bot.time() - t < 0.3");
    finish_expecting(&run,
                     "that word is taboo\na has 1\nthe echo is a\na has 1\n2\ttrue\nno echo\n");
}

static void a_query_that_takes_turns_waits_out_the_one_before(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/verse nothing");
    type(&run, "/verse b");
    type(&run, "/echo a");
    finish_expecting(&run, "a has 1\nthe echo is a\n" LF_WHY_NO_ANSWER "\nb has 1\nrecited\n");
}

static void a_wrong_option_is_an_error_that_names_it(void **folder)
{
    run_t run;
    start(&run, *folder);
    type(&run, "/lua bot.echo('a', {tims = 2})");
    type(&run, "/lua bot.echo('a', {2})");
    type(&run, "/lua bot.echo('a', {times = {}})");
    type(&run, "/lua bot.echo('a', 2)");
    finish_expecting(&run, "/lua:1: bad argument #2 to 'echo' (there is no option 'tims')\n"
                           "/lua:1: bad argument #2 to 'echo' (options are given by name)\n"
                           "/lua:1: bad argument #2 to 'echo' (times: number expected)\n"
                           "/lua:1: bad argument #2 to 'echo' (table expected, got number)\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(one_row_gives_the_call_and_the_event),
        lf_scratch_test(a_handler_of_a_verbs_own_event_leaves_the_caller_its_limits),
        lf_scratch_test(one_row_gives_the_command),
        lf_scratch_test(one_row_gives_the_windows_request),
        lf_scratch_test(a_repeating_action_lets_the_others_have_their_turns),
        lf_scratch_test(a_cancelled_action_that_waits_is_never_sent),
        lf_scratch_test(a_cancelled_action_that_runs_gets_its_verdict_and_does_not_repeat),
        lf_scratch_test(a_cancelled_action_is_not_sent_again_when_the_player_was_busy),
        lf_scratch_test(queries_are_out_at_once_and_each_gets_one_answer),
        lf_scratch_test(a_query_that_takes_turns_waits_out_the_one_before),
        lf_scratch_test(a_wrong_option_is_an_error_that_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
