// Serves a run's metrics in Prometheus' text format, on loopback, from a thread of its own.
#pragma once

#include "base/error.h"
#include "metrics/metrics.h"

typedef struct MHD_Daemon lf_prometheus_t;

// `metrics` must outlast it.
lf_status_t lf_prometheus_start(lf_metrics_t *metrics, uint16_t port, lf_prometheus_t **server,
                                lf_error_t *error);

void lf_prometheus_stop(lf_prometheus_t *server); // takes NULL too
