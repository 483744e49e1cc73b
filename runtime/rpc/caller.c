#include "rpc/caller.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "rpc/socket.h"

enum {
    READ_BYTES = 64 * 1024,
};

lf_status_t lf_rpc_caller_open(lf_rpc_caller_t *caller, const char *path, uint64_t limit_ns,
                               lf_error_t *error)
{
    *caller =
        (lf_rpc_caller_t){.descriptor = -1,
                          .path = path,
                          .deadline_ns = lf_time_after(lf_clock_ns(CLOCK_MONOTONIC), limit_ns)};
    return lf_rpc_connect(path, &caller->descriptor, error);
}

void lf_rpc_caller_close(lf_rpc_caller_t *caller)
{
    if (caller->descriptor >= 0)
        close(caller->descriptor);
    lf_writer_free(&caller->input);
    caller->descriptor = -1;
}

static lf_status_t await(const lf_rpc_caller_t *caller, short events, lf_error_t *error)
{
    struct pollfd wanted = {.fd = caller->descriptor, .events = events};
    for (uint64_t now_ns; (now_ns = lf_clock_ns(CLOCK_MONOTONIC)) < caller->deadline_ns;) {
        const uint64_t milliseconds = (caller->deadline_ns - now_ns) / LF_MILLISECOND + 1;
        if (poll(&wanted, 1, (int)LF_MIN(milliseconds, INT_MAX)) > 0)
            return LF_OK;
    }
    return lf_fail(error, LF_SYSTEM, "the time ran out, waiting for %s", caller->path);
}

// ---- Reading

static lf_status_t read_more(lf_rpc_caller_t *caller, lf_error_t *error)
{
    lf_writer_t *input = &caller->input;
    lf_array_cut(input->bytes, &input->size, 0, caller->taken, 1);
    caller->searched = input->size;
    caller->taken = 0;
    if (input->size > LF_RPC_CALLER_MAX_LINE_BYTES)
        return lf_fail(error, LF_TOO_LARGE, "%s has sent too long a line", caller->path);
    const lf_status_t status = await(caller, POLLIN, error);
    if (status != LF_OK)
        return status;
    const ssize_t size = read(caller->descriptor, lf_write_zeros(input, READ_BYTES), READ_BYTES);
    input->size -= READ_BYTES - (size_t)LF_MAX(size, 0);
    return size > 0 || (size < 0 && errno == EINTR)
               ? LF_OK
               : lf_fail(error, LF_NOT_FOUND, "the run at %s has closed the connection",
                         caller->path);
}

static const uint8_t *line_end(const lf_rpc_caller_t *caller)
{
    const size_t size = caller->input.size - caller->searched;
    return size ? memchr(caller->input.bytes + caller->searched, '\n', size) : NULL;
}

lf_status_t lf_rpc_read(lf_rpc_caller_t *caller, json_t **message, lf_error_t *error)
{
    const uint8_t *end;
    while (!(end = line_end(caller))) {
        const lf_status_t status = read_more(caller, error);
        if (status != LF_OK)
            return status;
    }
    const uint8_t *line = caller->input.bytes + caller->taken;
    caller->searched = caller->taken += (size_t)(end - line) + 1;
    *message = json_loadb((const char *)line, (size_t)(end - line), 0, NULL);
    return *message ? LF_OK
                    : lf_fail(error, LF_CORRUPT, "%s is not a control socket", caller->path);
}

// ---- Calling

// If the run has hung up, reading finds that out, and any reason that it gave.
static lf_status_t send_all(lf_rpc_caller_t *caller, const char *text, lf_error_t *error)
{
    for (size_t left = strlen(text); left;) {
        const lf_status_t status = await(caller, POLLOUT, error);
        if (status != LF_OK)
            return status;
        const ssize_t sent = send(caller->descriptor, text, left, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN && errno != EINTR)
            break;
        text += LF_MAX(sent, 0);
        left -= (size_t)LF_MAX(sent, 0);
    }
    return LF_OK;
}

static lf_status_t send_request(lf_rpc_caller_t *caller, const char *method, json_t *params,
                                lf_error_t *error)
{
    json_t *request = json_pack("{ss sI so so*}", "jsonrpc", "2.0", "id", ++caller->last_id,
                                "method", lf_json_text(method), "params", params);
    char *text = json_dumps(request, JSON_COMPACT), *line = lf_format("%s\n", text);
    const lf_status_t status = send_all(caller, line, error);
    free(line);
    free(text);
    json_decref(request);
    return status;
}

static lf_status_t read_answer(lf_rpc_caller_t *caller, const json_t *answer, json_t **result,
                               lf_error_t *error)
{
    const json_t *fault = json_object_get(answer, "error");
    const char *why = json_string_value(json_object_get(fault, "message"));
    if (why) {
        caller->code = (int)json_integer_value(json_object_get(fault, "code"));
        return lf_fail(error, LF_INVALID, "%s", why);
    }
    *result = json_incref(json_object_get(answer, "result"));
    return *result ? LF_OK : lf_fail(error, LF_CORRUPT, "%s is not a control socket", caller->path);
}

lf_status_t lf_rpc_call(lf_rpc_caller_t *caller, const char *method, json_t *params,
                        json_t **result, lf_error_t *error)
{
    caller->code = 0;
    lf_status_t status = send_request(caller, method, params, error);
    for (bool is_answered = false; status == LF_OK && !is_answered;) {
        json_t *message = NULL;
        status = lf_rpc_read(caller, &message, error);
        // An error in a line that could not be read has the id null.
        const json_t *id = json_object_get(message, "id");
        is_answered = json_is_null(id) || json_integer_value(id) == caller->last_id;
        if (is_answered)
            status = read_answer(caller, message, result, error);
        json_decref(message);
    }
    return status;
}
