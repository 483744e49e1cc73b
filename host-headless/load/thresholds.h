// The most that a load test may measure and still pass, as in "echo.p99=250,failures=1%".
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "metrics/metrics.h"

enum {
    LF_MAX_THRESHOLDS = 32,
};

typedef struct lf_threshold {
    char name[32];
    lf_timing_t timing; // LF_TIMINGS for the failures
    double share;       // of a percentile; 0 for the waits that were unanswered
    double most;        // milliseconds for a percentile, and otherwise a count
} lf_threshold_t;

typedef struct lf_thresholds {
    lf_threshold_t items[LF_MAX_THRESHOLDS];
    size_t count;
    bool counts_failures;
} lf_thresholds_t;

// A percentage of failures is of `clients`.
lf_status_t lf_thresholds_parse(const char *text, uint64_t clients, lf_thresholds_t *thresholds,
                                lf_error_t *error);

// NaN for a percentile of nothing.
double lf_threshold_measure(const lf_threshold_t *threshold, const lf_readings_t *readings);

// What was never measured has not been shown to hold.
static inline bool lf_threshold_holds(const lf_threshold_t *threshold,
                                      const lf_readings_t *readings)
{
    return lf_threshold_measure(threshold, readings) <= threshold->most;
}

// Prints an error for each that does not.
bool lf_thresholds_check(const lf_thresholds_t *thresholds, const lf_readings_t *readings);
