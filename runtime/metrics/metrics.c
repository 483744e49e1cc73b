#include "metrics/metrics.h"

#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"

enum {
    STEP_BITS = 4,
    STEPS = 1 << STEP_BITS, // buckets to a doubling
};

// A lock that is taken for a few nanoseconds, a few times a datagram, keeps each reading whole.
struct lf_metrics {
    pthread_mutex_t lock;
    lf_readings_t readings;
};

lf_metrics_t *lf_metrics_new(void)
{
    lf_metrics_t *metrics = lf_alloc(sizeof *metrics);
    pthread_mutex_init(&metrics->lock, NULL);
    return metrics;
}

void lf_metrics_free(lf_metrics_t *metrics)
{
    if (metrics)
        pthread_mutex_destroy(&metrics->lock);
    free(metrics);
}

void lf_metrics_count(lf_metrics_t *metrics, lf_counter_t counter, uint64_t amount)
{
    if (!metrics)
        return;
    pthread_mutex_lock(&metrics->lock);
    metrics->readings.counts[counter] += amount;
    pthread_mutex_unlock(&metrics->lock);
}

static size_t bucket_of(uint64_t microseconds)
{
    if (microseconds < STEPS)
        return microseconds;
    const int shift = 63 - __builtin_clzll(microseconds) - STEP_BITS;
    return LF_MIN((size_t)shift * STEPS + (microseconds >> shift), LF_HISTOGRAM_BUCKETS - 1);
}

uint64_t lf_histogram_bound_us(size_t bucket)
{
    if (bucket < STEPS)
        return bucket;
    return ((bucket % STEPS + STEPS + 1) << (bucket / STEPS - 1)) - 1;
}

static void add_time(lf_metrics_t *metrics, lf_timing_t timing, uint64_t duration_ns,
                     bool is_unanswered)
{
    if (!metrics)
        return;
    lf_histogram_t *histogram = &metrics->readings.times[timing];
    pthread_mutex_lock(&metrics->lock);
    histogram->count++;
    histogram->unanswered += is_unanswered;
    histogram->sum_us += duration_ns / 1000;
    histogram->buckets[bucket_of(duration_ns / 1000)]++;
    pthread_mutex_unlock(&metrics->lock);
}

void lf_metrics_time(lf_metrics_t *metrics, lf_timing_t timing, uint64_t duration_ns)
{
    add_time(metrics, timing, duration_ns, false);
}

void lf_metrics_time_unanswered(lf_metrics_t *metrics, lf_timing_t timing, uint64_t duration_ns)
{
    add_time(metrics, timing, duration_ns, true);
}

void lf_metrics_overdue(lf_metrics_t *metrics, lf_timing_t timing, int change)
{
    if (!metrics)
        return;
    pthread_mutex_lock(&metrics->lock);
    metrics->readings.overdue[timing] += change;
    pthread_mutex_unlock(&metrics->lock);
}

static lf_cause_t *find_cause(lf_readings_t *readings, const char *text)
{
    for (size_t i = 0; i < readings->cause_count; i++) {
        if (strncmp(readings->causes[i].text, text, LF_CAUSE_BYTES - 1) == 0)
            return &readings->causes[i];
    }
    if (readings->cause_count < LF_MAX_CAUSES)
        readings->cause_count++;
    lf_cause_t *cause = &readings->causes[readings->cause_count - 1];
    snprintf(cause->text, sizeof cause->text, "%s",
             readings->cause_count < LF_MAX_CAUSES ? text : "other causes");
    return cause;
}

void lf_metrics_fail(lf_metrics_t *metrics, const char *cause)
{
    if (!metrics)
        return;
    pthread_mutex_lock(&metrics->lock);
    metrics->readings.counts[LF_COUNT_FAILURES]++;
    find_cause(&metrics->readings, cause)->count++;
    pthread_mutex_unlock(&metrics->lock);
}

void lf_metrics_read(lf_metrics_t *metrics, lf_readings_t *readings)
{
    pthread_mutex_lock(&metrics->lock);
    *readings = metrics->readings;
    pthread_mutex_unlock(&metrics->lock);
}

lf_histogram_t lf_histogram_since(const lf_histogram_t *later, const lf_histogram_t *earlier)
{
    lf_histogram_t gain = {later->count - earlier->count, later->sum_us - earlier->sum_us,
                           .unanswered = later->unanswered - earlier->unanswered};
    for (size_t i = 0; i < LF_HISTOGRAM_BUCKETS; i++)
        gain.buckets[i] = later->buckets[i] - earlier->buckets[i];
    return gain;
}

double lf_histogram_percentile_ms(const lf_histogram_t *histogram, double share)
{
    uint64_t so_far = 0;
    for (size_t i = 0; i < LF_HISTOGRAM_BUCKETS; i++) {
        so_far += histogram->buckets[i];
        if (so_far && (double)so_far >= share * (double)histogram->count)
            return (double)lf_histogram_bound_us(i) / 1000;
    }
    return NAN;
}
