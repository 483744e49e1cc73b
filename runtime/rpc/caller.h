// A blocking client of a control socket, which makes one call at a time:
//
//     lf_rpc_caller_t caller;
//     json_t *result;
//     if (lf_rpc_caller_open(&caller, path, LF_NEVER, &error) == LF_OK &&
//         lf_rpc_call(&caller, "where", json_pack("{si}", "client", 1), &result, &error) == LF_OK)
//         ...
//     lf_rpc_caller_close(&caller);
#pragma once

#include "base/duration.h"
#include "base/json.h"
#include "rpc/codes.h"

enum {
    LF_RPC_CALLER_MAX_LINE_BYTES = 64 * 1024 * 1024,
};

typedef struct lf_rpc_caller {
    int descriptor;
    int code; // of the error that answered the last call, or 0

    // Private.
    const char *path;
    uint64_t deadline_ns;
    json_int_t last_id;
    lf_writer_t input;
    size_t taken, searched; // of that
} lf_rpc_caller_t;

// All later waiting ends `limit_ns` from now, which may be LF_NEVER. It needs closing even after a
// failure.
lf_status_t lf_rpc_caller_open(lf_rpc_caller_t *caller, const char *path, uint64_t limit_ns,
                               lf_error_t *error);
void lf_rpc_caller_close(lf_rpc_caller_t *caller);

// Takes over `params`, which may be NULL, and gives a new reference. It passes over the events that
// come before the answer. An answer that is an error gives LF_INVALID, its message, and `code`.
lf_status_t lf_rpc_call(lf_rpc_caller_t *caller, const char *method, json_t *params,
                        json_t **result, lf_error_t *error);

// The next message, as a new reference. LF_NOT_FOUND means that the run has closed the connection.
lf_status_t lf_rpc_read(lf_rpc_caller_t *caller, json_t **message, lf_error_t *error);
