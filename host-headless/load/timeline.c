#include "host-headless/load/timeline.h"

#include <math.h>

#include "base/resources.h"

// Samples come a second apart, give or take this much.
#define SLACK_SECONDS 0.5

lf_timeline_point_t lf_timeline_mark_advance(lf_timeline_mark_t *mark,
                                             const lf_readings_t *readings, double seconds)
{
    const double length = LF_MAX(seconds - mark->seconds, 1e-3);
    const double cpu_seconds = lf_process_cpu_seconds();
    lf_timeline_point_t point = {.seconds = seconds,
                                 .in_world = (double)lf_readings_in_world(readings),
                                 .cores = (cpu_seconds - mark->cpu_seconds) / length,
                                 .memory_mb = lf_process_memory(0).anonymous_mb};
    for (size_t i = 0; i < LF_COUNTERS; i++)
        point.rates[i] = (double)(readings->counts[i] - mark->readings.counts[i]) / length;
    for (size_t i = 0; i < LF_TIMINGS; i++) {
        const lf_histogram_t gain =
            lf_histogram_since(&readings->times[i], &mark->readings.times[i]);
        point.median_ms[i] = lf_histogram_percentile_ms(&gain, 0.5);
        point.p99_ms[i] = lf_histogram_percentile_ms(&gain, 0.99);
        point.overdue[i] = (double)readings->overdue[i];
    }
    *mark = (lf_timeline_mark_t){*readings, seconds, cpu_seconds};
    return point;
}

// The worse of two percentiles stands for both, so that no spike is lost.
static lf_timeline_point_t merge(const lf_timeline_point_t *first, lf_timeline_point_t second)
{
    for (size_t i = 0; i < LF_COUNTERS; i++)
        second.rates[i] = (first->rates[i] + second.rates[i]) / 2;
    for (size_t i = 0; i < LF_TIMINGS; i++) {
        second.median_ms[i] = fmax(first->median_ms[i], second.median_ms[i]);
        second.p99_ms[i] = fmax(first->p99_ms[i], second.p99_ms[i]);
        second.overdue[i] = fmax(first->overdue[i], second.overdue[i]);
    }
    second.cores = (first->cores + second.cores) / 2;
    return second;
}

void lf_timeline_offer(lf_timeline_t *timeline, const lf_readings_t *readings, double seconds,
                       bool is_last)
{
    if (!is_last && seconds < timeline->mark.seconds + timeline->interval_seconds - SLACK_SECONDS)
        return;
    LF_ARRAY_PUSH(&timeline->points, lf_timeline_mark_advance(&timeline->mark, readings, seconds));
    if (timeline->points.count < LF_TIMELINE_MAX_POINTS)
        return;
    lf_timeline_point_t *points = timeline->points.items;
    timeline->points.count /= 2;
    for (size_t i = 0; i < timeline->points.count; i++)
        points[i] = merge(&points[2 * i], points[2 * i + 1]);
    timeline->interval_seconds = 2 * LF_MAX(timeline->interval_seconds, 1);
}

void lf_timeline_free(lf_timeline_t *timeline)
{
    LF_ARRAY_FREE(&timeline->points);
}
