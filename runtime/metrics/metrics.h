// What a run measures of the server and of itself. Actors only write, so measuring changes no run;
// any thread may read. Each call that writes does nothing when given NULL.
#pragma once

#include <stddef.h>
#include <stdint.h>

// names.c says what each counter and timing means.
typedef enum lf_counter {
    LF_COUNT_LOGINS,
    LF_COUNT_EXITS,
    LF_COUNT_FAILURES,
    LF_COUNT_SENT,
    LF_COUNT_RESENT,
    LF_COUNT_RECEIVED,
    LF_COUNT_RECOVERED,
    LF_COUNT_BODY_UPDATES,
    LF_COUNT_TICKS_DROPPED,
    LF_COUNT_MALFORMED,
    LF_COUNT_UNKNOWN,
    LF_COUNTERS,
} lf_counter_t;

typedef enum lf_timing {
    LF_TIME_LOGIN,
    LF_TIME_TELEPORT,
    LF_TIME_ECHO,
    LF_TIME_TICK_LAG,
    LF_TIMINGS,
} lf_timing_t;

enum {
    LF_HISTOGRAM_BUCKETS = 512, // 16 to each doubling, so a percentile is at most 6.25% too high
    LF_MAX_CAUSES = 32,         // the last stands for all further ones
    LF_CAUSE_BYTES = 200,
    LF_OVERDUE_SECONDS = 5, // of a wait for the server
};

typedef struct lf_histogram {
    uint64_t count, sum_us;
    uint64_t buckets[LF_HISTOGRAM_BUCKETS];
    uint64_t unanswered; // of the count: waits that were given up, at the time that they had taken
} lf_histogram_t;

typedef struct lf_cause {
    char text[LF_CAUSE_BYTES];
    uint64_t count;
} lf_cause_t;

// Everything since the start.
typedef struct lf_readings {
    uint64_t counts[LF_COUNTERS];
    lf_histogram_t times[LF_TIMINGS];
    int64_t overdue[LF_TIMINGS];      // waits that still go on
    lf_cause_t causes[LF_MAX_CAUSES]; // of the failures
    size_t cause_count;
} lf_readings_t;

typedef struct lf_metrics lf_metrics_t;

lf_metrics_t *lf_metrics_new(void);
void lf_metrics_free(lf_metrics_t *metrics); // takes NULL too

void lf_metrics_count(lf_metrics_t *metrics, lf_counter_t counter, uint64_t amount);
void lf_metrics_time(lf_metrics_t *metrics, lf_timing_t timing, uint64_t duration_ns);
void lf_metrics_time_unanswered(lf_metrics_t *metrics, lf_timing_t timing, uint64_t duration_ns);
void lf_metrics_overdue(lf_metrics_t *metrics, lf_timing_t timing, int change);
void lf_metrics_fail(lf_metrics_t *metrics, const char *cause);

void lf_metrics_read(lf_metrics_t *metrics, lf_readings_t *readings);

static inline uint64_t lf_readings_in_world(const lf_readings_t *readings)
{
    return readings->counts[LF_COUNT_LOGINS] - readings->counts[LF_COUNT_EXITS];
}

// In snake case, as reports spell them.
const char *lf_counter_name(lf_counter_t counter);
const char *lf_timing_name(lf_timing_t timing);

// In a sentence.
const char *lf_counter_meaning(lf_counter_t counter);
const char *lf_timing_meaning(lf_timing_t timing);

// What `later` has gained since `earlier`.
lf_histogram_t lf_histogram_since(const lf_histogram_t *later, const lf_histogram_t *earlier);

// The greatest duration that a bucket holds.
uint64_t lf_histogram_bound_us(size_t bucket);

// The milliseconds that this share of the durations does not exceed; NaN if there are none.
double lf_histogram_percentile_ms(const lf_histogram_t *histogram, double share);
