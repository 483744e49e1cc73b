#include "rpc/server.h"

#include <stdarg.h>

#include "base/assert.h"

typedef struct batch {
    lf_writer_t answers; // between commas
    size_t open;         // its unanswered requests, and one while it is being read
} batch_t;

struct lf_rpc_request {
    lf_rpc_server_t *server;
    batch_t *batch; // optional
    char *id;       // as JSON; NULL for a notification
    LIST_ENTRY(lf_rpc_request) among_requests;
};

char *lf_rpc_text(const json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII |
                                       JSON_REAL_PRECISION(LF_JSON_DOUBLE_DIGITS));
    LF_ASSERT(text);
    return text;
}

// ---- Answering

static void write_texts(lf_writer_t *writer, const char *const *texts)
{
    for (; *texts; texts++)
        lf_write_bytes(writer, *texts, strlen(*texts));
}

#define WRITE(writer, ...) write_texts(writer, (const char *const[]){__VA_ARGS__, NULL})

static void leave_batch(lf_rpc_server_t *server, batch_t *batch)
{
    if (!batch || --batch->open)
        return;
    if (batch->answers.size) {
        WRITE(&server->output, "[");
        lf_write_bytes(&server->output, batch->answers.bytes, batch->answers.size);
        WRITE(&server->output, "]\n");
    }
    server->held_bytes -= batch->answers.size;
    lf_writer_free(&batch->answers);
    free(batch);
}

// `id` is NULL for a notification.
static lf_rpc_request_t *new_request(lf_rpc_server_t *server, batch_t *batch, const json_t *id)
{
    lf_rpc_request_t *request = lf_alloc(sizeof *request);
    *request = (lf_rpc_request_t){server, batch, .id = id ? lf_rpc_text(id) : NULL};
    if (batch)
        batch->open++;
    server->unanswered++;
    LIST_INSERT_HEAD(&server->requests, request, among_requests);
    return request;
}

static void free_request(lf_rpc_request_t *request)
{
    LIST_REMOVE(request, among_requests);
    request->server->unanswered--;
    leave_batch(request->server, request->batch);
    free(request->id);
    free(request);
}

static void answer(lf_rpc_request_t *request, const char *member, const char *json)
{
    batch_t *batch = request->batch;
    lf_writer_t *writer = batch ? &batch->answers : &request->server->output;
    const size_t before = writer->size;
    if (request->id)
        WRITE(writer, batch && before ? "," : "", "{\"jsonrpc\":\"2.0\",\"id\":", request->id,
              ",\"", member, "\":", json, batch ? "}" : "}\n");
    if (batch)
        request->server->held_bytes += writer->size - before;
    free_request(request);
}

static void answer_with(lf_rpc_request_t *request, const char *member, json_t *value)
{
    char *text = lf_rpc_text(value);
    answer(request, member, text);
    free(text);
    json_decref(value);
}

void lf_rpc_succeed(lf_rpc_request_t *request, const char *result)
{
    answer(request, "result", result);
}

void lf_rpc_succeed_with(lf_rpc_request_t *request, json_t *result)
{
    answer_with(request, "result", result);
}

void lf_rpc_fail(lf_rpc_request_t *request, int code, const char *format, ...)
{
    char *why;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&why, format, arguments);
    va_end(arguments);
    LF_ASSERT(length >= 0);
    answer_with(request, "error", json_pack("{si so}", "code", code, "message", lf_json_text(why)));
    free(why);
}

void lf_rpc_notify(lf_rpc_server_t *server, const char *method, const char *params)
{
    WRITE(&server->output, "{\"jsonrpc\":\"2.0\",\"method\":\"", method, "\",\"params\":", params,
          "}\n");
}

// ---- Reading

// For an error that belongs to no request.
static lf_rpc_request_t *nameless(lf_rpc_server_t *server)
{
    return new_request(server, NULL, json_null());
}

static bool is_an_id(const json_t *id)
{
    return json_is_null(id) || json_is_number(id) ||
           (json_is_string(id) && json_string_length(id) <= LF_RPC_MAX_ID_BYTES);
}

// NULL if it is a request.
static const char *fault_in(const json_t *message)
{
    const char *version = json_string_value(json_object_get(message, "jsonrpc"));
    const json_t *id = json_object_get(message, "id"), *params = json_object_get(message, "params");
    if (!json_is_object(message))
        return "a request must be an object";
    if (!version || strcmp(version, "2.0") != 0)
        return "a request must have \"jsonrpc\": \"2.0\"";
    if (!json_is_string(json_object_get(message, "method")))
        return "\"method\" must be a string";
    if (id && !is_an_id(id))
        return "\"id\" must be a number, a short string or null";
    if (params && !json_is_object(params) && !json_is_array(params))
        return "\"params\" must be an object or an array";
    return NULL;
}

static void handle_request(lf_rpc_server_t *server, batch_t *batch, const json_t *message)
{
    const char *fault = fault_in(message);
    const json_t *id = json_object_get(message, "id");
    lf_rpc_request_t *request =
        new_request(server, batch, fault && !is_an_id(id) ? json_null() : id);
    if (fault)
        lf_rpc_fail(request, LF_RPC_INVALID_REQUEST, "%s", fault);
    else if (server->unanswered > LF_RPC_MAX_UNANSWERED)
        lf_rpc_fail(request, LF_RPC_TOO_MUCH, "a connection can have at most %d calls under way",
                    LF_RPC_MAX_UNANSWERED);
    else
        server->handler(server->context, request,
                        json_string_value(json_object_get(message, "method")),
                        json_object_get(message, "params"));
}

static void handle_batch(lf_rpc_server_t *server, const json_t *messages)
{
    const size_t count = json_array_size(messages);
    if (!count || count > LF_RPC_MAX_BATCH) {
        lf_rpc_fail(nameless(server), count ? LF_RPC_TOO_MUCH : LF_RPC_INVALID_REQUEST,
                    "a batch must have 1 to %d requests", LF_RPC_MAX_BATCH);
        return;
    }
    batch_t *batch = lf_alloc(sizeof *batch);
    batch->open = 1;
    for (size_t i = 0; i < count; i++)
        handle_request(server, batch, json_array_get(messages, i));
    leave_batch(server, batch);
}

// Asked before parsing, which takes stack for each level.
static bool is_too_deep(const char *text, size_t size)
{
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < size && depth <= LF_RPC_MAX_DEPTH; i++) {
        if (text[i] == '"')
            in_string = !in_string;
        else if (in_string)
            i += text[i] == '\\';
        else
            depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
    }
    return depth > LF_RPC_MAX_DEPTH;
}

// `text` is terminated, though it may hold zeros too.
static void handle_line(lf_rpc_server_t *server, const char *text, size_t size)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF"; // as a file of requests may begin
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
        text += strlen(byte_order_mark);
        size -= strlen(byte_order_mark);
    }
    if (strspn(text, " \t\r") == size)
        return;
    if (is_too_deep(text, size)) {
        lf_rpc_fail(nameless(server), LF_RPC_TOO_MUCH, "a line can be nested at most %d deep",
                    LF_RPC_MAX_DEPTH);
        return;
    }
    json_error_t fault;
    json_t *message = json_loadb(text, size, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &fault);
    if (!message)
        lf_rpc_fail(
            nameless(server), LF_RPC_PARSE_ERROR, "not JSON, at byte %d: %s", fault.position,
            json_error_code(&fault) == json_error_null_character ? "text cannot hold \\u0000"
                                                                 : fault.text);
    else if (json_is_array(message))
        handle_batch(server, message);
    else
        handle_request(server, NULL, message);
    json_decref(message);
}

size_t lf_rpc_server_take(lf_rpc_server_t *server, const void *bytes, size_t size)
{
    const char *end = memchr(bytes, '\n', size);
    const size_t length = end ? (size_t)(end - (const char *)bytes) : size;
    if (!server->is_overlong && server->line.size + length > LF_RPC_MAX_LINE_BYTES) {
        server->is_overlong = true;
        lf_rpc_fail(nameless(server), LF_RPC_TOO_MUCH, "a line can have at most %d bytes",
                    LF_RPC_MAX_LINE_BYTES);
    }
    if (!server->is_overlong)
        lf_write_bytes(&server->line, bytes, length);
    if (!end)
        return size;
    if (!server->is_overlong) {
        lf_write_u8(&server->line, 0);
        handle_line(server, (const char *)server->line.bytes, server->line.size - 1);
    }
    server->line.size = 0;
    server->is_overlong = false;
    return length + 1;
}

void lf_rpc_server_free(lf_rpc_server_t *server)
{
    for (lf_rpc_request_t *request = LIST_FIRST(&server->requests), *next; request;
         request = next) {
        next = LIST_NEXT(request, among_requests);
        free_request(request);
    }
    lf_writer_free(&server->line);
    lf_writer_free(&server->output);
}
