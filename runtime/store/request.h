// What can be asked of a store: bytes under a key, for one owner on one server.
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "base/writer.h"

enum {
    LF_STORE_VERSION = 1,
    LF_STORE_MAX_KEY_BYTES = 255,
    LF_STORE_MAX_VALUE_BYTES = 1024 * 1024,
    LF_STORE_MAX_BYTES = 256 * 1024 * 1024,
    LF_STORE_MAX_LISTED_KEYS = 100000,
    LF_STORE_LOCK_SECONDS = 10, // that a request waits for another process
};

typedef enum lf_store_operation {
    LF_STORE_GET,
    LF_STORE_SET,
    LF_STORE_REPLACE, // a set, but only if the key still has what is in `found`
    LF_STORE_CHANGE,  // a set of what `change` makes of the entry, with no other writer between
    LF_STORE_KEYS,    // those that begin with `key`: `found` gets them in order, each terminated
} lf_store_operation_t;

struct lf_store_request;

// On the store's thread, with the entry in `found`: it puts the new one in `value`, or fails.
typedef lf_status_t lf_store_change_t(struct lf_store_request *request);

// Throughout, no bytes stand for no entry.
typedef struct lf_store_request {
    lf_store_operation_t operation;
    char *server, *owner, *key; // the first two are read in any letter case
    lf_writer_t value;
    lf_store_change_t *change;

    lf_status_t status; // after a failure the store is as it was
    lf_error_t error;
    lf_writer_t found;
    bool is_outdated; // a replace has found something else, which is now in `found`
} lf_store_request_t;
