#include "served.h"

#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <unistd.h>

#include "rpc/server.h"

#define PATIENCE_NS (300 * LF_SECOND) // only so that a fault fails, and does not hang

lf_served_t lf_served_start(void *folder, const char *const *options)
{
    lf_served_t served = {.path = lf_scratch_path(folder, "socket")};
    const char *arguments[32] = {LF_HEADLESS, "run", "--control", served.path};
    for (size_t i = 0; options[i]; i++)
        arguments[4 + i] = options[i];
    const int changes = inotify_init1(IN_CLOEXEC);
    assert_true(inotify_add_watch(changes, folder, IN_CREATE) >= 0);
    served.process = lf_process_start(arguments);
    struct pollfd waits[] = {{.fd = changes, .events = POLLIN},
                             {.fd = fileno(served.process.output)}};
    while (access(served.path, F_OK) != 0) {
        char change[4096];
        assert_true(poll(waits, LF_COUNT(waits), -1) > 0 && !waits[1].revents);
        assert_true(read(changes, change, sizeof change) > 0);
    }
    close(changes);
    return served;
}

char *lf_served_stop(lf_served_t *served)
{
    kill(served->process.pid, SIGTERM);
    lf_process_wait(&served->process);
    assert_exit_code(&served->process, 0);
    assert_int_not_equal(access(served->path, F_OK), 0);
    char *errors = lf_strdup(served->process.err);
    lf_process_free(&served->process);
    return errors;
}

lf_rpc_caller_t lf_served_connect(const lf_served_t *served, const char *events)
{
    lf_rpc_caller_t caller;
    lf_error_t error;
    assert_ok(lf_rpc_caller_open(&caller, served->path, PATIENCE_NS, &error), &error);
    if (events) {
        char *params = lf_format("[%s]", events);
        lf_assert_gives(&caller, "rpc.subscribe", params, "true");
        free(params);
    }
    return caller;
}

static char *with_quotes(const char *text)
{
    char *copy = lf_strdup(text);
    for (char *at = copy; (at = strchr(at, '\''));)
        *at = '"';
    return copy;
}

json_t *lf_json(const char *text)
{
    char *copy = with_quotes(text);
    json_t *json = json_loads(copy, JSON_DECODE_ANY, NULL);
    free(copy);
    assert_non_null(json);
    return json;
}

json_t *lf_result_of(lf_rpc_caller_t *caller, const char *method, const char *params)
{
    json_t *result = NULL;
    lf_error_t error;
    assert_ok(lf_rpc_call(caller, method, lf_json(params), &result, &error), &error);
    return result;
}

void lf_assert_gives(lf_rpc_caller_t *caller, const char *method, const char *params,
                     const char *result)
{
    lf_assert_json(lf_result_of(caller, method, params), result);
}

void lf_assert_fails(lf_rpc_caller_t *caller, const char *method, const char *params, int code,
                     const char *words)
{
    json_t *result = NULL;
    lf_error_t error;
    assert_int_equal(lf_rpc_call(caller, method, lf_json(params), &result, &error), LF_INVALID);
    assert_contains(error.text, words);
    assert_int_equal(caller->code, code);
}

void lf_send_raw(const lf_rpc_caller_t *caller, const char *text)
{
    char *copy = with_quotes(text);
    assert_int_equal(send(caller->descriptor, copy, strlen(copy), MSG_NOSIGNAL), strlen(copy));
    free(copy);
}

json_t *lf_next_message(lf_rpc_caller_t *caller)
{
    json_t *message = NULL;
    lf_error_t error;
    assert_ok(lf_rpc_read(caller, &message, &error), &error);
    return message;
}

void lf_assert_json(json_t *got, const char *wanted)
{
    json_t *expected = lf_json(wanted);
    if (!json_equal(got, expected))
        fail_msg("%s is not %s", lf_rpc_text(got), wanted);
    json_decref(expected);
    json_decref(got);
}

void lf_assert_json_has(json_t *got, const char *part_of_its_text)
{
    char *text = lf_rpc_text(got), *part = with_quotes(part_of_its_text);
    assert_contains(text, part);
    free(text);
    free(part);
    json_decref(got);
}
