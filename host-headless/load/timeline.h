// A load test over time, in a bounded number of points.
#pragma once

#include <stdbool.h>

#include "base/array.h"
#include "metrics/metrics.h"

// Ticks that start later than this show that the generator, not the server, is the bottleneck.
#define LF_LAGGING_MS 100.0

enum {
    LF_TIMELINE_MAX_POINTS = 600, // then every other one goes, and the interval doubles
};

// One interval, which ends at `seconds`.
typedef struct lf_timeline_point {
    double seconds;
    double in_world;
    double rates[LF_COUNTERS];                        // a second
    double median_ms[LF_TIMINGS], p99_ms[LF_TIMINGS]; // NaN if nothing was timed
    double overdue[LF_TIMINGS];                       // at its end
    double cores;                                     // CPU time over the interval's length
    double memory_mb;                                 // anonymous and resident
} lf_timeline_point_t;

// The start of an interval.
typedef struct lf_timeline_mark {
    lf_readings_t readings;
    double seconds, cpu_seconds;
} lf_timeline_mark_t;

// Zeroed, it is empty, and counts from the start of the process.
typedef struct lf_timeline {
    LF_ARRAY(lf_timeline_point_t) points;
    lf_timeline_mark_t mark;
    double interval_seconds;
} lf_timeline_t;

// The interval from the mark to these readings, to which the mark then moves.
lf_timeline_point_t lf_timeline_mark_advance(lf_timeline_mark_t *mark,
                                             const lf_readings_t *readings, double seconds);

// Adds a point if an interval has passed, or if it is the last.
void lf_timeline_offer(lf_timeline_t *timeline, const lf_readings_t *readings, double seconds,
                       bool is_last);

void lf_timeline_free(lf_timeline_t *timeline);
