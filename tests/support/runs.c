#include "support/runs.h"

#include <signal.h>
#include <string.h>

lf_process_t lf_simulate(void *folder, const char *script)
{
    return LF_RUN("--sim", "1", "--script", lf_scratch_text(folder, "bot.lua", script));
}

void lf_assert_prints(void *folder, const char *script, const char *output)
{
    lf_process_t run = lf_simulate(folder, script);
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    lf_process_free(&run);
}

lf_process_t lf_serve(char address[32])
{
    lf_process_t server = lf_process_start(LF_ARGS(LF_HEADLESS, "serve", "--port", "0"));
    assert_int_equal(fscanf(server.output, "The sandbox is ready on %31s", address), 1);
    return server;
}

void lf_serve_stop(lf_process_t *server)
{
    kill(server->pid, SIGTERM);
    lf_process_wait(server);
    assert_exit_code(server, 0);
    lf_process_free(server);
}

static const char *text_of(const json_t *line, const char *key)
{
    const char *text = json_string_value(json_object_get(line, key));
    return text ? text : "";
}

// For each operation of each client, its route and its events, as "force: begin commit".
static json_t *operations_of(const json_t *trace)
{
    json_t *operations = json_object();
    size_t index;
    const json_t *line;
    json_array_foreach (trace, index, line) {
        if (!json_object_get(line, "op"))
            continue;
        char key[48];
        snprintf(key, sizeof key, "%lld/%lld", json_integer_value(json_object_get(line, "client")),
                 json_integer_value(json_object_get(line, "op")));
        const char *so_far = text_of(operations, key);
        json_object_set_new(operations, key,
                            json_sprintf("%s%s %s", so_far[0] ? so_far : text_of(line, "route"),
                                         so_far[0] ? "" : ":", text_of(line, "event")));
    }
    return operations;
}

static void assert_begins_and_ends_once(const char *operation)
{
    static const char *const endings[] = {" commit", " commit ack", " superseded", " cancelled",
                                          " rejected"};
    const char *rest = strchr(operation, ':');
    assert_non_null(rest);
    assert_int_equal(strncmp(rest, ": begin", strlen(": begin")), 0);
    rest += strlen(": begin");
    while (strncmp(rest, " deferred", strlen(" deferred")) == 0 ||
           strncmp(rest, " wake", strlen(" wake")) == 0)
        rest += 1 + strcspn(rest + 1, " ");
    for (size_t i = 0; i < LF_COUNT(endings); i++) {
        if (strcmp(rest, endings[i]) == 0)
            return;
    }
    fail_msg("an operation went '%s'", operation);
}

json_t *lf_trace_load(const char *path)
{
    json_t *trace = lf_cases_load(path);
    char *ledger = json_dumps(json_array_get(trace, json_array_size(trace) - 1), JSON_COMPACT);
    assert_string_equal(
        ledger,
        "{\"event\":\"ledger\",\"open\":0,\"parked\":0,\"pending_acks\":0,\"abandoned\":0}");
    free(ledger);

    json_t *operations = operations_of(trace);
    const char *key;
    const json_t *operation;
    json_object_foreach (operations, key, operation)
        assert_begins_and_ends_once(json_string_value(operation));
    json_decref(operations);
    return trace;
}

bool lf_trace_has(const json_t *trace, const char *route, const char *events)
{
    json_t *wanted = json_sprintf("%s: %s", route, events);
    json_t *operations = operations_of(trace);
    bool found = false;
    const char *key;
    const json_t *operation;
    json_object_foreach (operations, key, operation)
        found |= json_equal(operation, wanted);
    json_decref(operations);
    json_decref(wanted);
    return found;
}

void lf_assert_one_error(lf_process_t process, const char *words)
{
    assert_exit_code(&process, 1);
    assert_contains(process.err, words);
    const bool creates = strstr(process.err, " is being created\n") != NULL;
    assert_int_equal(lf_count_lines(process.err), 1 + creates);
    lf_process_free(&process);
}
