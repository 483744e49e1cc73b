// A live run with a control socket, against the sandbox in its process.
#pragma once

#include "rpc/caller.h"
#include "support/runs.h"

typedef struct lf_served {
    lf_process_t process;
    const char *path;
} lf_served_t;

// Returns once the socket exists. `options` are those of `run`.
lf_served_t lf_served_start(void *folder, const char *const *options);

// Fails unless the run ends well at a SIGTERM, and removes its socket. Gives its standard error,
// which the caller frees.
char *lf_served_stop(lf_served_t *served);

// `events` is the JSON of what it is to hear, or NULL to leave that as it is.
lf_rpc_caller_t lf_served_connect(const lf_served_t *served, const char *events);

// JSON, in which an apostrophe stands for a double quote.
json_t *lf_json(const char *text);

// Fails unless the call succeeds.
json_t *lf_result_of(lf_rpc_caller_t *caller, const char *method, const char *params);
void lf_assert_gives(lf_rpc_caller_t *caller, const char *method, const char *params,
                     const char *result);
void lf_assert_fails(lf_rpc_caller_t *caller, const char *method, const char *params, int code,
                     const char *words);

// Sends text as it is, but for its apostrophes.
void lf_send_raw(const lf_rpc_caller_t *caller, const char *text);
json_t *lf_next_message(lf_rpc_caller_t *caller);

// Both release the first.
void lf_assert_json(json_t *got, const char *wanted);
void lf_assert_json_has(json_t *got, const char *part_of_its_text);
