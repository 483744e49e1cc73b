#include "base/json.h"
#include "base/program.h"
#include "host-headless/load/report.h"

enum {
    DIGITS = 6
};

static json_t *timing_json(const lf_histogram_t *histogram)
{
    return json_pack("{s:I,s:I,s:o,s:o,s:o,s:o}", "count",
                     (json_int_t)(histogram->count - histogram->unanswered), "unanswered",
                     (json_int_t)histogram->unanswered, "p50_ms",
                     lf_json_number(lf_histogram_percentile_ms(histogram, 0.5)), "p90_ms",
                     lf_json_number(lf_histogram_percentile_ms(histogram, 0.9)), "p99_ms",
                     lf_json_number(lf_histogram_percentile_ms(histogram, 0.99)), "max_ms",
                     lf_json_number(lf_histogram_percentile_ms(histogram, 1)));
}

static json_t *point_json(const lf_timeline_point_t *point)
{
    json_t *rates = json_object();
    for (lf_counter_t counter = 0; counter < LF_COUNTERS; counter++)
        json_object_set_new(rates, lf_counter_name(counter), json_real(point->rates[counter]));
    json_t *times = json_object();
    for (lf_timing_t timing = 0; timing < LF_TIMINGS; timing++)
        json_object_set_new(times, lf_timing_name(timing),
                            json_pack("{s:o,s:o,s:I}", "p50_ms",
                                      lf_json_number(point->median_ms[timing]), "p99_ms",
                                      lf_json_number(point->p99_ms[timing]), "overdue",
                                      (json_int_t)point->overdue[timing]));
    return json_pack("{s:f,s:I,s:f,s:f,s:o,s:o}", "t", point->seconds, "in_world",
                     (json_int_t)point->in_world, "cores", point->cores, "memory_mb",
                     point->memory_mb, "rates", rates, "times", times);
}

static json_t *thresholds_json(const lf_thresholds_t *thresholds, const lf_readings_t *readings)
{
    json_t *all = json_array();
    for (size_t i = 0; i < thresholds->count; i++) {
        const lf_threshold_t *threshold = &thresholds->items[i];
        json_array_append_new(all,
                              json_pack("{s:s,s:o,s:o,s:b}", "name", threshold->name, "most",
                                        lf_json_number(threshold->most), "measured",
                                        lf_json_number(lf_threshold_measure(threshold, readings)),
                                        "holds", lf_threshold_holds(threshold, readings)));
    }
    return all;
}

void lf_report_json(FILE *stream, const lf_report_t *report)
{
    const lf_readings_t *readings = &report->timeline->mark.readings;
    json_t *counts = json_object();
    for (lf_counter_t counter = 0; counter < LF_COUNTERS; counter++)
        json_object_set_new(counts, lf_counter_name(counter),
                            json_integer((json_int_t)readings->counts[counter]));
    json_t *times = json_object();
    for (lf_timing_t timing = 0; timing < LF_TIMINGS; timing++)
        json_object_set_new(times, lf_timing_name(timing), timing_json(&readings->times[timing]));
    json_t *causes = json_array();
    for (size_t i = 0; i < readings->cause_count; i++)
        json_array_append_new(causes, json_pack("{s:o,s:I}", "cause",
                                                lf_json_text(readings->causes[i].text), "count",
                                                (json_int_t)readings->causes[i].count));
    json_t *points = json_array();
    LF_ARRAY_EACH (const lf_timeline_point_t, point, &report->timeline->points)
        json_array_append_new(points, point_json(point));

    json_t *all = json_pack("{s:i,s:o,s:I,s:f}", "version", LF_REPORT_VERSION, "server",
                            lf_json_text(report->server), "clients", (json_int_t)report->clients,
                            "seconds", report->timeline->mark.seconds);
    json_object_set_new(all, "command", lf_json_text(report->command));
    json_object_set_new(all, "release", json_string(lf_version()));
    json_object_set_new(all, "started", json_string(report->started));
    json_object_set_new(all, "ended", json_string(report->ended));
    json_object_set_new(all, "thresholds", thresholds_json(report->thresholds, readings));
    json_object_set_new(all, "counts", counts);
    json_object_set_new(all, "times", times);
    json_object_set_new(all, "failure_causes", causes);
    json_object_set_new(all, "timeline", points);
    lf_json_print_line(stream, all, DIGITS);
}
