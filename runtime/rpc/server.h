// The server's side of one connection of JSON-RPC 2.0, a message a line. It turns bytes into
// requests, and answers into bytes, and does no I/O. Requests may be answered in any order.
#pragma once

#include <sys/queue.h>

#include "base/json.h"
#include "rpc/codes.h"

enum {
    LF_RPC_MAX_LINE_BYTES = 256 * 1024,
    LF_RPC_MAX_DEPTH = 40, // of brackets and braces
    LF_RPC_MAX_BATCH = 100,
    LF_RPC_MAX_ID_BYTES = 256,
    LF_RPC_MAX_UNANSWERED = 4096,
};

typedef struct lf_rpc_request lf_rpc_request_t;

// `params` is an object, an array or NULL, and lasts for the call. The request must be answered
// once, now or later, even if it is a notification.
typedef void lf_rpc_handler_t(void *context, lf_rpc_request_t *request, const char *method,
                              json_t *params);

// Set the first two, and zero the rest. It must not move.
typedef struct lf_rpc_server {
    lf_rpc_handler_t *handler;
    void *context;
    lf_writer_t output; // whole lines, for the owner to send and remove
    size_t held_bytes;  // of answers that wait for the rest of their batch
    size_t unanswered;

    // Private.
    lf_writer_t line;
    bool is_overlong;
    LIST_HEAD(, lf_rpc_request) requests;
} lf_rpc_server_t;

// Takes bytes up to the end of one line, handles that line, and gives their number.
size_t lf_rpc_server_take(lf_rpc_server_t *server, const void *bytes, size_t size);

// These end the request. `result` is JSON on one line.
void lf_rpc_succeed(lf_rpc_request_t *request, const char *result);
void lf_rpc_fail(lf_rpc_request_t *request, int code, const char *format, ...) LF_PRINTF(3, 4);

// The same for a value, which it releases.
void lf_rpc_succeed_with(lf_rpc_request_t *request, json_t *result);

// `method` needs no escapes, and `params` is a JSON object on one line.
void lf_rpc_notify(lf_rpc_server_t *server, const char *method, const char *params);

// A value as it is sent: exact, ASCII and on one line. Release it with free().
char *lf_rpc_text(const json_t *value);

// Frees the requests that are unanswered too.
void lf_rpc_server_free(lf_rpc_server_t *server);
