// Measures the server for a load test, as one client sees it: the time of each login, teleport and
// position echo, and the datagrams each way.
#pragma once

#include "geom/position.h"
#include "metrics/metrics.h"
#include "wire/messages/message.h"
#include "wire/transport.h"

enum {
    LF_LOAD_METER_MAX_REPORTS = 8, // past it each new one replaces the latest, which goes untimed
};

typedef struct lf_timed_report {
    lf_position_t position;
    uint64_t sent_ns;
} lf_timed_report_t;

// Set the first two, and zero the rest.
typedef struct lf_load_meter {
    lf_metrics_t *metrics; // NULL: it does nothing
    uint64_t arrival_ns;   // when the login or teleport began; LF_NEVER once the player is shown

    uint32_t player;
    bool in_world;
    size_t report_count;
    lf_timed_report_t reports[LF_LOAD_METER_MAX_REPORTS]; // that await an echo, oldest first
} lf_load_meter_t;

void lf_load_meter_datagram(const lf_load_meter_t *meter, bool sent, const uint8_t *bytes,
                            size_t size);
void lf_load_meter_report(lf_load_meter_t *meter, const lf_position_t *position, uint64_t now_ns);
void lf_load_meter_hear(lf_load_meter_t *meter, const lf_msg_t *message, uint64_t now_ns);
void lf_load_meter_end(const lf_load_meter_t *meter);
