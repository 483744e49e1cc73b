// Calls and events on the control socket of a real run.
#include "served.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "control/control.h"
#include "pilot/control_calls.h"
#include "rpc/server.h"

#define REQUEST(id, method, params)                                                                \
    "{'jsonrpc':'2.0','id':" #id ",'method':'" method "','params':" params "}\n"

// Two clients in two shards, which the first group of tests shares.
static lf_served_t run;

static int start_run(void **state)
{
    if (lf_scratch_setup(state))
        return -1;
    run = lf_served_start(*state, LF_ARGS("--clients", "2", "--shards", "2"));
    // These are sent before the clients are in the world, and wait for that.
    lf_rpc_caller_t caller = lf_served_connect(&run, "[]");
    lf_assert_json_has(lf_result_of(&caller, "player", "{'client':1}"), "'name':");
    lf_assert_json_has(lf_result_of(&caller, "player", "{'client':2}"), "'name':");
    lf_rpc_caller_close(&caller);
    return 0;
}

// Passes over all other messages.
static json_t *next_event(lf_rpc_caller_t *caller, const char *name)
{
    for (;;) {
        json_t *message = lf_next_message(caller);
        const char *method = json_string_value(json_object_get(message, "method"));
        if (method && strcmp(method, name) == 0)
            return message;
        json_decref(message);
    }
}

static void a_failure_is_told_from_a_wrong_call(LF_UNUSED void **state)
{
    static const struct {
        const char *method, *params;
        int code;
        const char *words;
    } cases[] = {
        {"go_to", "{'client':1,'args':['Nobody']}", LF_RPC_FAILED, "Nobody"},
        {"go_to", "{'client':1,'args':['0x00070100 [30 -21 0]',{'portals':true}]}", LF_RPC_FAILED,
         "no known portal"},
        {"go_to", "{'client':1,'args':['0x00070100 [30 -21 0]',2,{'portals':true}]}", LF_RPC_FAILED,
         "no known portal"},
        {"say", "{'client':1,'args':['@die']}", LF_RPC_FAILED, "for a command"},
        {"command", "{'client':1,'args':['/lua os.exit()']}", LF_RPC_FAILED, "only be typed"},
        {"command", "{'client':1,'args':['/ub bc /lua x=1']}", LF_RPC_FAILED, "only be typed"},
        {"lua", "['x=1']", LF_RPC_NO_SUCH_METHOD, "no method"},
        {"say", "['hello']", LF_RPC_INVALID_PARAMS, "must name one"},
        {"say", "{'client':3}", LF_RPC_INVALID_PARAMS, "no client 3"},
        {"say", "{'client':1.5}", LF_RPC_INVALID_PARAMS, "no client"},
        {"say", "{'client':1,'text':'a'}", LF_RPC_INVALID_PARAMS, "takes only"},
        {"say", "{'client':1,'args':[5]}", LF_RPC_INVALID_PARAMS, "'text' to say: string expected"},
        {"time", "{'client':1,'args':[5]}", LF_RPC_INVALID_PARAMS, "too many"},
        {"give", "{'client':1,'args':['a','b',null]}", LF_RPC_INVALID_PARAMS, "number expected"},
        {"attack", "{'client':1,'args':['a',{'powr':1}]}", LF_RPC_INVALID_PARAMS, "'powr'"},
        {"attack", "{'client':1,'args':['a',{'power':2}]}", LF_RPC_INVALID_PARAMS, "'power'"},
        {"send", "{'client':1,'args':[2,[null]]}", LF_RPC_INVALID_PARAMS, "null"},
        {"rpc.subscribe", "[['chatter']]", LF_RPC_INVALID_PARAMS, "no event"},
    };
    lf_rpc_caller_t caller = lf_served_connect(&run, "[]");
    for (size_t i = 0; i < LF_COUNT(cases); i++)
        lf_assert_fails(&caller, cases[i].method, cases[i].params, cases[i].code, cases[i].words);
    lf_assert_gives(&caller, "find", "{'client':2,'args':['Nobody']}", "null");
    lf_assert_json_has(lf_result_of(&caller, "clients", "[]"), "{'client':2,'name':'2'");
    lf_assert_json_has(lf_result_of(&caller, "rpc.methods", "['face']"), "'takes_time':true");
    lf_assert_json_has(lf_result_of(&caller, "rpc.events", "[]"), "{'name':'tell','fields':['id'");
    lf_rpc_caller_close(&caller);
}

static json_t *call_with(lf_rpc_caller_t *caller, const char *method, json_t *argument)
{
    json_t *result = NULL;
    lf_error_t error;
    assert_ok(lf_rpc_call(caller, method, json_pack("{si s[O]}", "client", 1, "args", argument),
                          &result, &error),
              &error);
    return result;
}

static void results_can_be_given_back_as_arguments(LF_UNUSED void **state)
{
    lf_rpc_caller_t caller = lf_served_connect(&run, "[]");
    json_t *position = lf_result_of(&caller, "position", "{'client':1}");
    char *cell = lf_format("%s [", json_string_value(json_object_get(position, "cell")));
    lf_assert_json_has(call_with(&caller, "loc", position), cell);
    json_t *items = lf_result_of(&caller, "inventory", "{'client':1}");
    json_t *item = json_array_get(items, 0), *id = json_object_get(item, "id");
    const char *name = json_string_value(json_object_get(item, "name"));
    lf_assert_json_has(call_with(&caller, "appraise", item), name);
    lf_assert_json_has(call_with(&caller, "appraise", id), name);
    json_t *sheets = call_with(&caller, "appraise", items);
    assert_int_equal(json_array_size(sheets), json_array_size(items));
    json_decref(sheets);
    json_decref(items);
    json_decref(position);
    free(cell);
    lf_rpc_caller_close(&caller);
}

static void a_connection_hears_all_events_until_it_chooses(LF_UNUSED void **state)
{
    lf_rpc_caller_t all = lf_served_connect(&run, NULL), caller = lf_served_connect(&run, "[]");
    lf_rpc_caller_t choosy = lf_served_connect(&run, "['message'],[2]");
    json_decref(lf_result_of(&all, "clients", "[]"));
    lf_assert_gives(&caller, "send", "{'client':2,'args':[1,'first']}", "true");
    lf_assert_json_has(next_event(&all, "message"),
                       "'client':1,'from':2,'name':'2','value':'first'");
    lf_assert_gives(&caller, "send", "{'client':1,'args':[2,{'b':[0.5,'0x00000001'],'a':true}]}",
                    "true");
    lf_assert_json_has(lf_next_message(&choosy), "'value':{'a':true,'b':[0.5,'0x00000001']}");
    lf_rpc_caller_close(&all);
    lf_rpc_caller_close(&caller);
    lf_rpc_caller_close(&choosy);
}

static void a_call_is_answered_when_it_ends_and_others_pass_it(LF_UNUSED void **state)
{
    lf_rpc_caller_t caller = lf_served_connect(&run, "[]");
    lf_send_raw(&caller, REQUEST(1, "run", "{'client':2,'args':[600]}")
                             REQUEST(2, "status", "{'client':2}"));
    lf_assert_json(lf_next_message(&caller), "{'jsonrpc':'2.0','id':2,'result':'playing'}");

    // It has ended its side, and without a line break, but still gets its answers.
    lf_send_raw(&caller, "{'jsonrpc':'2.0','method':'stop','params':{'client':2}}");
    shutdown(caller.descriptor, SHUT_WR);
    lf_assert_json_has(lf_next_message(&caller), "'id':1,'error':{'code':1");
    json_t *message;
    assert_int_equal(lf_rpc_read(&caller, &message, NULL), LF_NOT_FOUND);
    lf_rpc_caller_close(&caller);
}

static void all_that_a_writer_sent_is_done_though_it_has_gone(LF_UNUSED void **state)
{
    lf_rpc_caller_t reader = lf_served_connect(&run, "['message']");
    lf_rpc_caller_t writer = lf_served_connect(&run, NULL);
    for (int i = 0; i < 4 * LF_CONTROL_PAUSE_CALLS; i++) {
        char *line = lf_format(REQUEST(1, "send", "{'client':1,'args':[2,%d]}"), i);
        lf_send_raw(&writer, line);
        free(line);
    }
    lf_rpc_caller_close(&writer);
    for (int i = 0; i < 4 * LF_CONTROL_PAUSE_CALLS; i++) {
        char *value = lf_format("'value':%d}", i);
        lf_assert_json_has(lf_next_message(&reader), value);
        free(value);
    }
    lf_rpc_caller_close(&reader);
}

static void a_reader_that_stalls_is_cut_off_and_holds_up_nobody(LF_UNUSED void **state)
{
    enum {
        ACCENTS = 30000, // each of which is six bytes as it is sent
    };
    lf_rpc_caller_t stalled = lf_served_connect(&run, "['message']");
    lf_rpc_caller_t caller = lf_served_connect(&run, "[]");
    static char text[2 * ACCENTS + 1];
    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = "\xC3\xA9"[i % 2];
    char *params = lf_format("{'client':1,'args':[1,'%s']}", text);
    struct pollfd hang_up = {.fd = stalled.descriptor};
    size_t sent = 0;
    for (; poll(&hang_up, 1, 0) == 0; sent += 6 * (size_t)ACCENTS) {
        assert_true(sent < 2 * (size_t)LF_CONTROL_MAX_WAITING_BYTES);
        lf_assert_gives(&caller, "send", params, "true");
    }
    assert_true(sent > LF_CONTROL_MAX_WAITING_BYTES);
    free(params);
    lf_rpc_caller_close(&stalled);
    lf_rpc_caller_close(&caller);
}

#define CALL(...) lf_process_run(LF_ARGS(LF_HEADLESS, "call", run.path, __VA_ARGS__))

static void assert_ends(lf_process_t process, int exit_code, const char *out, const char *err)
{
    assert_exit_code(&process, exit_code);
    assert_string_equal(process.out, out);
    assert_contains(process.err, err);
    lf_process_free(&process);
}

static void the_shell_gets_json_and_exit_codes(void **state)
{
    assert_ends(CALL("status", "--client", "2"), 0, "\"playing\"\n", "");
    assert_ends(CALL("face", "90", "--client", "1"), 0, "true\n", "");
    assert_ends(CALL("--client", "1", "say", "42"), 0, "true\n", "");
    assert_ends(CALL("--client", "1", "say", "@die"), 1, "false\n", "for a command");
    assert_ends(CALL("--client", "1", "face", "north"), 2, "", "number expected");
    assert_ends(CALL("dance"), 2, "", "no method");
    assert_ends(CALL("--follow", "chatter"), 2, "", "no event");
    assert_ends(CALL("--follow", "died", "--timeout", "0.01"), 3, "", "time ran out");
    assert_ends(lf_process_run(LF_ARGS(LF_HEADLESS, "call", lf_scratch_path(*state, "no"), "time")),
                3, "", "no run is listening");
    assert_ends(LF_RUN("--control", run.path, "--sim", "1"), 2, "", "real time");
    assert_ends(LF_RUN("--control", run.path), 1, "", "in use");

    lf_process_t follower = lf_process_start(
        LF_ARGS("sh", "-c", "exec \"$0\" call \"$1\" --follow message --count 1 2>&1", LF_HEADLESS,
                run.path));
    char line[100];
    assert_non_null(fgets(line, sizeof line, follower.output));
    assert_ends(CALL("--client", "1", "send", "2", "{\"a\": 1}"), 0, "true\n", "");
    lf_process_wait(&follower);
    assert_exit_code(&follower, 0);
    assert_contains(follower.out, "\"client\":2,\"event\":\"message\",\"from\":1");
    assert_contains(follower.out, "\"value\":{\"a\":1}}\n");
    lf_process_free(&follower);
}

static void the_shell_completes_methods(LF_UNUSED void **state)
{
    static const char script[] = "source \"$0\"; COMP_WORDS=(\"$1\" call \"$2\" restart_c)\n"
                                 "COMP_CWORD=3; _landfall \"$1\" restart_c \"$2\"\n"
                                 "echo \"${COMPREPLY[@]}\"";
    assert_ends(
        lf_process_run(LF_ARGS("bash", "-c", script, (LF_SOURCE_DIR "/packaging/completion.bash"),
                               LF_HEADLESS, run.path)),
        0, "restart_client\n", "");
}

static void the_end_of_the_run_answers_what_is_under_way(LF_UNUSED void **state)
{
    lf_rpc_caller_t caller = lf_served_connect(&run, "[]");
    lf_send_raw(&caller, REQUEST(1, "run", "{'client':2,'args':[600]}")
                             REQUEST(2, "status", "{'client':2}"));
    lf_assert_json_has(lf_next_message(&caller), "'id':2");
    char *errors = lf_served_stop(&run);
    assert_contains(errors, "it has left 16 MiB unread");
    free(errors);
    lf_assert_json_has(lf_next_message(&caller), "'id':1,'error':{'code':1");
    lf_rpc_caller_close(&caller);
}

// ---- With runs of their own

static void a_rosters_clients_are_named_started_and_stopped(void **state)
{
    const char *roster =
        lf_scratch_text(*state, "family.ini", "version = 1\n[Ann]\nstart = no\n[Bob]\n");
    lf_served_t served = lf_served_start(*state, LF_ARGS("--roster", roster));
    lf_rpc_caller_t caller = lf_served_connect(&served, "[]");
    lf_rpc_caller_t reader = lf_served_connect(&served, "['client_ended']");
    lf_assert_fails(&caller, "status", "{'client':'ann'}", LF_RPC_FAILED, "not running");
    lf_assert_gives(&caller, "start_client", "['Ann']", "true");
    lf_assert_gives(&caller, "status", "{'client':'Ann'}", "'playing'");
    lf_assert_gives(&caller, "stop_client", "['Bob']", "true");
    lf_assert_json_has(lf_next_message(&reader), "'name':'Bob'");
    lf_assert_json_has(lf_result_of(&caller, "clients", "[]"), "'name':'Bob','status':'stopped'");
    lf_rpc_caller_close(&caller);
    lf_rpc_caller_close(&reader);
    free(lf_served_stop(&served));
}

// The second client's turn to log in is far off.
static void connections_and_waiting_calls_have_limits(void **state)
{
    lf_served_t served = lf_served_start(*state, LF_ARGS("--clients", "2", "--join-rate", "0.001"));
    lf_rpc_caller_t callers[LF_CONTROL_MAX_CONNECTIONS];
    for (size_t i = 0; i < LF_COUNT(callers); i++)
        callers[i] = lf_served_connect(&served, "[]");
    lf_rpc_caller_t extra = lf_served_connect(&served, NULL);
    lf_assert_fails(&extra, "clients", "[]", LF_RPC_TOO_MUCH, "at most 64 connections");
    lf_rpc_caller_close(&extra);

    for (int i = 0; i < LF_CONTROL_CALLS_MAX_WAITING; i++)
        lf_send_raw(&callers[0], REQUEST(0, "face", "{'client':2,'args':[0]}"));
    lf_send_raw(&callers[0], REQUEST(9, "face", "{'client':2,'args':[0]}"));
    lf_assert_json_has(lf_next_message(&callers[0]), "'id':9,'error':{'code':-32000");
    lf_assert_gives(&callers[1], "stop_client", "[2]", "true");
    for (int i = 0; i < LF_CONTROL_CALLS_MAX_WAITING; i++)
        lf_assert_json_has(lf_next_message(&callers[0]), "the client is not running");
    for (size_t i = 0; i < LF_COUNT(callers); i++)
        lf_rpc_caller_close(&callers[i]);
    free(lf_served_stop(&served));
}

int main(void)
{
    const struct CMUnitTest shared[] = {
        cmocka_unit_test(a_failure_is_told_from_a_wrong_call),
        cmocka_unit_test(results_can_be_given_back_as_arguments),
        cmocka_unit_test(a_connection_hears_all_events_until_it_chooses),
        cmocka_unit_test(a_call_is_answered_when_it_ends_and_others_pass_it),
        cmocka_unit_test(all_that_a_writer_sent_is_done_though_it_has_gone),
        cmocka_unit_test(a_reader_that_stalls_is_cut_off_and_holds_up_nobody),
        cmocka_unit_test(the_shell_gets_json_and_exit_codes),
        cmocka_unit_test(the_shell_completes_methods),
        cmocka_unit_test(the_end_of_the_run_answers_what_is_under_way),
    };
    const struct CMUnitTest alone[] = {
        lf_scratch_test(a_rosters_clients_are_named_started_and_stopped),
        lf_scratch_test(connections_and_waiting_calls_have_limits),
    };
    return cmocka_run_group_tests(shared, start_run, lf_scratch_teardown) +
           cmocka_run_group_tests(alone, NULL, NULL);
}
