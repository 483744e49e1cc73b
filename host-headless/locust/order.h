// What a Locust master tells a worker. Each message is the MessagePack array [type, data, worker].
// Reading one is a pure function, safe on any bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    LF_ORDER_MAX_BYTES = 256 * 1024,
    LF_ORDER_MAX_DEPTH = 16, // of arrays and maps
    LF_ORDER_MAX_INDEX = 100000,
    LF_ORDER_MAX_CLASSES = 16,
    LF_ORDER_MAX_NAME_BYTES = 100,
};

typedef enum lf_order_kind {
    LF_ORDER_OTHER, // asks nothing of us, as a newer master's heartbeat does
    LF_ORDER_ACK,
    LF_ORDER_SPAWN,
    LF_ORDER_STOP,
    LF_ORDER_QUIT,
    LF_ORDER_RECONNECT,
} lf_order_kind_t;

// How many users of each of the locustfile's classes one worker is to run.
typedef struct lf_quota {
    struct {
        char name[LF_ORDER_MAX_NAME_BYTES + 1];
        uint32_t users;
    } classes[LF_ORDER_MAX_CLASSES];
    size_t class_count;
} lf_quota_t;

typedef struct lf_order {
    lf_order_kind_t kind;
    uint32_t index;   // ACK: from 0; a master never gives one to two workers
    lf_quota_t quota; // SPAWN
} lf_order_t;

lf_status_t lf_order_read(const uint8_t *bytes, size_t size, lf_order_t *order, lf_error_t *error);

uint64_t lf_quota_users(const lf_quota_t *quota);
