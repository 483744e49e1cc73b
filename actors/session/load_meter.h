// Measures the server for a load test, as one client sees it: the time of each login, teleport and
// position echo, and the datagrams each way. A wait that is overdue shows at once, and one that
// never ends is timed until it is given up.
#pragma once

#include "base/array.h"
#include "geom/position.h"
#include "metrics/metrics.h"
#include "wire/messages/message.h"

typedef struct lf_timed_wait {
    uint64_t began_ns;
    bool is_overdue;
    bool spans_stall; // so its time says nothing of the server
} lf_timed_wait_t;

typedef struct lf_timed_report {
    lf_position_t position;
    lf_timed_wait_t wait;
} lf_timed_report_t;

// Set the first, and zero the rest.
typedef struct lf_load_meter {
    lf_metrics_t *metrics; // NULL: it does nothing

    uint32_t player;
    uint16_t force_stamp;
    bool in_world;
    bool is_arriving; // by a login or a teleport, until the player is shown
    lf_timed_wait_t arrival;
    lf_position_t last_reported;
    LF_ARRAY(lf_timed_report_t) reports; // that await an echo, oldest first
    size_t overdue_reports;
} lf_load_meter_t;

// The login begins.
void lf_load_meter_begin(lf_load_meter_t *meter, uint64_t now_ns);

void lf_load_meter_sent(const lf_load_meter_t *meter, const uint8_t *bytes, size_t size);
void lf_load_meter_received(const lf_load_meter_t *meter, const uint8_t *bytes, size_t size,
                            bool is_news);
void lf_load_meter_report(lf_load_meter_t *meter, const lf_position_t *position, uint64_t now_ns);
void lf_load_meter_hear(lf_load_meter_t *meter, const lf_msg_t *message, uint64_t now_ns);

// Call at lf_load_meter_due_ns(). Other calls do no harm.
void lf_load_meter_tick(lf_load_meter_t *meter, uint64_t now_ns);
uint64_t lf_load_meter_due_ns(const lf_load_meter_t *meter);

// This process has stood still for seconds. The waits that are under way go untimed.
void lf_load_meter_stalled(lf_load_meter_t *meter);

// The client is at the character list, or on its way there. Nothing is timed until the next login.
void lf_load_meter_pause(lf_load_meter_t *meter, uint64_t now_ns);

// The connection has ended. A refusal answers a login, though it is no time of one.
void lf_load_meter_end(lf_load_meter_t *meter, bool is_refusal, uint64_t now_ns);

void lf_load_meter_free(lf_load_meter_t *meter);
