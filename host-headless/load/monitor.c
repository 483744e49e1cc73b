#include "host-headless/load/monitor.h"

#include <inttypes.h>
#include <math.h>

#include "base/assert.h"
#include "base/clock.h"
#include "base/log.h"

#define LOG_EVERY_SECONDS 10.0 // where there is no terminal to show one line in place
#define WARN_EVERY_SECONDS 60.0

lf_status_t lf_monitor_open(lf_monitor_t *monitor, const lf_monitor_options_t *options,
                            lf_error_t *error)
{
    *monitor = (lf_monitor_t){.options = *options,
                              .started = time(NULL),
                              .metrics = lf_metrics_new(),
                              .logged_at = lf_clock_seconds(CLOCK_MONOTONIC),
                              .warned_at = -INFINITY};
    return options->port
               ? lf_prometheus_start(monitor->metrics, options->port, &monitor->prometheus, error)
               : LF_OK;
}

typedef struct duration_text {
    char text[24];
} duration_text_t;

static duration_text_t milliseconds(double value)
{
    duration_text_t shown = {"-"};
    if (!isnan(value))
        snprintf(shown.text, sizeof shown.text, "%.*f ms", value < 10, value);
    return shown;
}

// A wait that is overdue has taken at least that long, whatever the others took.
static duration_text_t echo_text(const lf_timeline_point_t *point)
{
    duration_text_t shown = milliseconds(point->p99_ms[LF_TIME_ECHO]);
    if (point->overdue[LF_TIME_ECHO] > 0 &&
        !(point->p99_ms[LF_TIME_ECHO] > LF_OVERDUE_SECONDS * 1000))
        snprintf(shown.text, sizeof shown.text, "over %d ms", LF_OVERDUE_SECONDS * 1000);
    return shown;
}

// Release it with free().
static char *progress_line(const lf_timeline_point_t *point, const lf_readings_t *readings,
                           uint64_t clients)
{
    char *line = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&line, &size);
    LF_ASSERT(stream);
    const uint64_t failures = readings->counts[LF_COUNT_FAILURES];
    fprintf(stream,
            "%.0f s: %.0f of %" PRIu64 " in the world, %" PRIu64 " failure%s, echo %s, own lag %s",
            point->seconds, point->in_world, clients, failures, lf_plural(failures),
            echo_text(point).text, milliseconds(point->p99_ms[LF_TIME_TICK_LAG]).text);
    for (lf_timing_t timing = 0; timing < LF_TIMINGS; timing++) {
        const uint64_t missing =
            (uint64_t)readings->overdue[timing] + readings->times[timing].unanswered;
        if (missing)
            fprintf(stream, ", %" PRIu64 " %s%s%s unanswered", missing, lf_timing_name(timing),
                    timing == LF_TIME_ECHO && missing > 1 ? "e" : "", lf_plural(missing));
    }
    fclose(stream);
    return line;
}

static void show_progress(lf_monitor_t *monitor, const char *line)
{
    if (lf_log_status(line) ||
        lf_clock_seconds(CLOCK_MONOTONIC) < monitor->logged_at + LOG_EVERY_SECONDS)
        return;
    monitor->logged_at = lf_clock_seconds(CLOCK_MONOTONIC);
    lf_log("%s", line);
}

static void warn_if_lagging(lf_monitor_t *monitor, const lf_timeline_point_t *point)
{
    const double lag_ms = point->p99_ms[LF_TIME_TICK_LAG];
    if (!(lag_ms > LF_LAGGING_MS) ||
        lf_clock_seconds(CLOCK_MONOTONIC) < monitor->warned_at + WARN_EVERY_SECONDS)
        return;
    monitor->warned_at = lf_clock_seconds(CLOCK_MONOTONIC);
    lf_log_warning("the load generator itself is lagging: its ticks start %.0f ms late. Give it "
                   "more cores with --shards, or fewer clients",
                   lag_ms);
}

static bool narrates(const lf_monitor_t *monitor)
{
    return monitor->options.clients > 1 && !monitor->options.quiet;
}

void lf_monitor_sample(lf_monitor_t *monitor, uint64_t now_ns)
{
    const double seconds = lf_seconds(now_ns);
    const bool wanted = monitor->options.report || monitor->options.clients > 1;
    if (!wanted || floor(seconds) <= floor(monitor->last_sample.seconds))
        return;
    lf_readings_t readings;
    lf_metrics_read(monitor->metrics, &readings);
    const lf_timeline_point_t point =
        lf_timeline_mark_advance(&monitor->last_sample, &readings, seconds);
    if (monitor->options.report)
        lf_timeline_offer(&monitor->timeline, &readings, seconds, false);
    if (monitor->options.clients > 1)
        warn_if_lagging(monitor, &point);
    if (!narrates(monitor))
        return;
    char *line = progress_line(&point, &readings, monitor->options.clients);
    show_progress(monitor, line);
    free(line);
}

static void print_summary(const lf_readings_t *readings)
{
    const uint64_t logins = readings->counts[LF_COUNT_LOGINS];
    const uint64_t failures = readings->counts[LF_COUNT_FAILURES];
    lf_log("%" PRIu64 " login%s and %" PRIu64 " failure%s", logins, lf_plural(logins), failures,
           lf_plural(failures));
    for (size_t i = 0; i < readings->cause_count; i++)
        lf_log("%9" PRIu64 " %s", readings->causes[i].count, readings->causes[i].text);
    for (lf_timing_t timing = 0; timing < LF_TIMINGS; timing++) {
        const lf_histogram_t *times = &readings->times[timing];
        if (times->count)
            lf_log("%-9s median %s, 99%% within %s, of %" PRIu64, lf_timing_name(timing),
                   milliseconds(lf_histogram_percentile_ms(times, 0.5)).text,
                   milliseconds(lf_histogram_percentile_ms(times, 0.99)).text, times->count);
        if (times->unanswered)
            lf_log("%-9s of which %" PRIu64 " had no answer", "", times->unanswered);
    }
}

typedef struct time_text {
    char text[sizeof "2000-01-01T00:00:00Z"];
} time_text_t;

static time_text_t time_text(time_t moment)
{
    time_text_t shown = {""};
    struct tm parts;
    if (gmtime_r(&moment, &parts))
        strftime(shown.text, sizeof shown.text, "%FT%TZ", &parts);
    return shown;
}

static void write_report(const lf_monitor_t *monitor, lf_sink_t *sink)
{
    const lf_monitor_options_t *options = &monitor->options;
    const time_text_t started = time_text(monitor->started), ended = time_text(time(NULL));
    const lf_report_t report = {.server = options->server,
                                .clients = options->clients,
                                .timeline = &monitor->timeline,
                                .command = options->command,
                                .started = started.text,
                                .ended = ended.text,
                                .thresholds = &options->thresholds};
    const char *extension = strrchr(options->report, '.');
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    LF_ASSERT(stream);
    if (extension && (strcasecmp(extension, ".html") == 0 || strcasecmp(extension, ".htm") == 0))
        lf_report_html(stream, &report);
    else
        lf_report_json(stream, &report);
    fclose(stream);
    lf_sink_write(sink, text, size);
    free(text);
}

bool lf_monitor_finish(lf_monitor_t *monitor, uint64_t now_ns, lf_sink_t *report)
{
    lf_readings_t readings;
    lf_metrics_read(monitor->metrics, &readings);
    lf_timeline_offer(&monitor->timeline, &readings, lf_seconds(now_ns), true);
    if (narrates(monitor))
        print_summary(&readings);
    if (report)
        write_report(monitor, report);
    return lf_thresholds_check(&monitor->options.thresholds, &readings);
}

void lf_monitor_close(lf_monitor_t *monitor)
{
    lf_prometheus_stop(monitor->prometheus);
    lf_metrics_free(monitor->metrics);
    lf_timeline_free(&monitor->timeline);
}
