// What a Locust master tells a worker. Each message is the MessagePack array [type, data, worker].
// Reading one is a pure function, safe on any bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    LF_MASTER_MESSAGE_MAX_BYTES = 256 * 1024,
    LF_MASTER_MESSAGE_MAX_DEPTH = 16, // of arrays and maps
    LF_MASTER_MESSAGE_MAX_INDEX = 100000,
    LF_MASTER_MESSAGE_MAX_CLASSES = 16,
    LF_MASTER_MESSAGE_MAX_NAME_BYTES = 100,
};

typedef enum lf_master_message_kind {
    LF_MASTER_MESSAGE_OTHER, // asks nothing of us, as a newer master's heartbeat does
    LF_MASTER_MESSAGE_ACK,
    LF_MASTER_MESSAGE_SPAWN,
    LF_MASTER_MESSAGE_STOP,
    LF_MASTER_MESSAGE_QUIT,
    LF_MASTER_MESSAGE_RECONNECT,
} lf_master_message_kind_t;

// How many users of each of the locustfile's classes one worker is to run.
typedef struct lf_quota {
    struct {
        char name[LF_MASTER_MESSAGE_MAX_NAME_BYTES + 1];
        uint32_t users;
    } classes[LF_MASTER_MESSAGE_MAX_CLASSES];
    size_t class_count;
} lf_quota_t;

typedef struct lf_master_message {
    lf_master_message_kind_t kind;
    uint32_t index;   // ACK: from 0; a master never gives one to two workers
    lf_quota_t quota; // SPAWN
} lf_master_message_t;

lf_status_t lf_master_message_read(const uint8_t *bytes, size_t size, lf_master_message_t *order,
                                   lf_error_t *error);

uint64_t lf_quota_users(const lf_quota_t *quota);
