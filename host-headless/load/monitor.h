// Watches a load test from the host's thread: its progress line, its warning that the generator
// lags, its report and its metrics.
#pragma once

#include <time.h>

#include "base/sink.h"
#include "host-headless/load/prometheus.h"
#include "host-headless/load/report.h"

typedef struct lf_monitor_options {
    const char *server;
    uint64_t clients;
    const char *report;  // optional: a path, for HTML if it ends in .html or .htm, else for JSON
    uint16_t port;       // optional: for Prometheus
    bool quiet;          // no progress line, and no summary
    const char *command; // for the report
    lf_thresholds_t thresholds;
} lf_monitor_options_t;

typedef struct lf_monitor {
    lf_monitor_options_t options;
    time_t started;
    lf_metrics_t *metrics;
    lf_prometheus_t *prometheus;
    lf_timeline_t timeline;
    lf_timeline_mark_t last_sample;
    double logged_at, warned_at; // seconds of real time
} lf_monitor_t;

// It needs closing even after a failure.
lf_status_t lf_monitor_open(lf_monitor_t *monitor, const lf_monitor_options_t *options,
                            lf_error_t *error);

// Call at least once a second, with the run's clock.
void lf_monitor_sample(lf_monitor_t *monitor, uint64_t now_ns);

// Prints the summary, and writes the report, if there is one, to its sink. False if a threshold
// was passed.
bool lf_monitor_finish(lf_monitor_t *monitor, uint64_t now_ns, lf_sink_t *report);

// Once no actor writes to its metrics.
void lf_monitor_close(lf_monitor_t *monitor);
