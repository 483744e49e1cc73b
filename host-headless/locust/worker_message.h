// Packs the data of the messages that a worker sends to a Locust master. Each call packs one value.
#pragma once

#include <msgpack.h>

#include "host-headless/locust/master_message.h"
#include "metrics/metrics.h"

// What has been measured between two readings.
typedef struct lf_interval {
    const lf_readings_t *earlier, *later;
    double unix_seconds; // at its end
} lf_interval_t;

// It must be UTF-8.
void lf_worker_message_text(msgpack_packer *packer, const char *text);

// Of "heartbeat".
void lf_worker_message_heartbeat(msgpack_packer *packer, const char *state, double cpu_percent,
                                 uint64_t memory_bytes);

// Of "spawning_complete". The running clients are shared out over the quota's classes, in order.
void lf_worker_message_users(msgpack_packer *packer, const lf_quota_t *quota, uint32_t running);

// Of "stats". Each login, teleport and echo is a request of that name. Each failure is a failed
// request, named "failure", that has no time.
void lf_worker_message_stats(msgpack_packer *packer, const lf_quota_t *quota, uint32_t running,
                             const lf_interval_t *interval);
