#include <inttypes.h>
#include <math.h>

#include "base/program.h"
#include "base/text.h"
#include "host-headless/load/plot.h"
#include "host-headless/load/report.h"

static const char head[] = {
#include "report_head.html.inc"
};

#define AT(field) offsetof(lf_timeline_point_t, field)

static const lf_plot_t server_plots[] = {
    {"In the world", "", {{"clients", AT(in_world)}}},
    {"Logins and failures",
     "a second",
     {{"logins", AT(rates[LF_COUNT_LOGINS])}, {"failures", AT(rates[LF_COUNT_FAILURES])}}},
    {"Login", "ms", {{"median", AT(median_ms[LF_TIME_LOGIN])}, {"99%", AT(p99_ms[LF_TIME_LOGIN])}}},
    {"Teleport",
     "ms",
     {{"median", AT(median_ms[LF_TIME_TELEPORT])}, {"99%", AT(p99_ms[LF_TIME_TELEPORT])}}},
    {"Position echo",
     "ms",
     {{"median", AT(median_ms[LF_TIME_ECHO])}, {"99%", AT(p99_ms[LF_TIME_ECHO])}}},
    {"Overdue",
     "",
     {{"echoes", AT(overdue[LF_TIME_ECHO])}, {"logins", AT(overdue[LF_TIME_LOGIN])}}},
    {"Datagrams",
     "a second",
     {{"received", AT(rates[LF_COUNT_RECEIVED])}, {"sent", AT(rates[LF_COUNT_SENT])}}},
    {"Lost and resent",
     "a second",
     {{"by the server", AT(rates[LF_COUNT_RECOVERED])},
      {"by clients", AT(rates[LF_COUNT_RESENT])}}},
};

static const lf_plot_t own_plots[] = {
    {"Tick lag",
     "ms",
     {{"median", AT(median_ms[LF_TIME_TICK_LAG])}, {"99%", AT(p99_ms[LF_TIME_TICK_LAG])}}},
    {"Body updates", "a second", {{"updates", AT(rates[LF_COUNT_BODY_UPDATES])}}},
    {"Processor", "", {{"cores", AT(cores)}}},
    {"Memory", "", {{"MB", AT(memory_mb)}}},
};

// A server's words are in the causes, and must stay text.
static void write_text(FILE *stream, const char *text)
{
    while (*text) {
        const uint32_t character = lf_utf8_next(&text);
        if (character < ' ' || character > '~' || strchr("<>&\"'", (int)character))
            fprintf(stream, "&#%" PRIu32 ";", character < ' ' ? ' ' : character);
        else
            fputc((int)character, stream);
    }
}

static double percent(uint64_t part, uint64_t whole)
{
    return whole ? 100 * (double)part / (double)whole : 0;
}

static void write_origin(FILE *stream, const lf_report_t *report)
{
    fprintf(stream, "<p>From <time>%s</time> to <time>%s</time>, with Landfall %s:<br><code>",
            report->started, report->ended, lf_version());
    write_text(stream, report->command);
    fputs("</code>\n", stream);
}

static void write_summary(FILE *stream, const lf_report_t *report)
{
    const lf_readings_t *readings = &report->timeline->mark.readings;
    const uint64_t *counts = readings->counts;
    fprintf(stream, "<p>%" PRIu64 " client%s against ", report->clients,
            lf_plural(report->clients));
    write_text(stream, report->server);
    fprintf(stream, " for %.0f s: %" PRIu64 " login%s and %" PRIu64 " failure%s. ",
            report->timeline->mark.seconds, counts[LF_COUNT_LOGINS],
            lf_plural(counts[LF_COUNT_LOGINS]), counts[LF_COUNT_FAILURES],
            lf_plural(counts[LF_COUNT_FAILURES]));
    fprintf(stream,
            "The server resent %.2f%% of the %" PRIu64
            " datagrams that came; the clients resent %.2f%% of their %" PRIu64 ".\n",
            percent(counts[LF_COUNT_RECOVERED], counts[LF_COUNT_RECEIVED]),
            counts[LF_COUNT_RECEIVED], percent(counts[LF_COUNT_RESENT], counts[LF_COUNT_SENT]),
            counts[LF_COUNT_SENT]);
    if (counts[LF_COUNT_MALFORMED] || counts[LF_COUNT_UNKNOWN])
        fprintf(stream,
                "<p class=warning>Of the server's messages, the clients dropped %" PRIu64
                " as malformed and %" PRIu64 " as of an unknown type.\n",
                counts[LF_COUNT_MALFORMED], counts[LF_COUNT_UNKNOWN]);
    if (lf_histogram_percentile_ms(&readings->times[LF_TIME_TICK_LAG], 0.99) > LF_LAGGING_MS)
        fputs("<p class=warning>The load generator itself lagged, so these delays are not all the "
              "server's.\n",
              stream);
}

static void write_times(FILE *stream, const lf_readings_t *readings)
{
    static const char *const titles[] = {
        [LF_TIME_LOGIN] = "Login",
        [LF_TIME_TELEPORT] = "Teleport",
        [LF_TIME_ECHO] = "Position echo",
        [LF_TIME_TICK_LAG] = "The generator's own tick lag",
    };
    static const double shares[] = {0.5, 0.9, 0.99, 1};
    fputs("<table><tr><th>Milliseconds<th>Count<th>No answer<th>Median<th>90%<th>99%<th>Longest\n",
          stream);
    for (lf_timing_t timing = 0; timing < LF_TIMINGS; timing++) {
        const lf_histogram_t *histogram = &readings->times[timing];
        fprintf(stream, "<tr><td>%s<td>%" PRIu64 "<td>%" PRIu64, titles[timing],
                histogram->count - histogram->unanswered, histogram->unanswered);
        for (size_t i = 0; i < LF_COUNT(shares); i++) {
            fputs("<td>", stream);
            if (histogram->count)
                fprintf(stream, "%.1f", lf_histogram_percentile_ms(histogram, shares[i]));
        }
    }
    fputs("</table>\n", stream);
}

static void write_thresholds(FILE *stream, const lf_thresholds_t *thresholds,
                             const lf_readings_t *readings)
{
    if (!thresholds->count)
        return;
    fputs("<h2>Thresholds</h2><table><tr><th>Of<th>At most<th>Measured<th>Verdict\n", stream);
    for (size_t i = 0; i < thresholds->count; i++) {
        const lf_threshold_t *threshold = &thresholds->items[i];
        const double measured = lf_threshold_measure(threshold, readings);
        const char *unit = threshold->share > 0 ? " ms" : "";
        fprintf(stream, "<tr><td>%s<td>%g%s<td>", threshold->name, threshold->most, unit);
        if (isnan(measured))
            fputs("never", stream);
        else
            fprintf(stream, "%g%s", measured, unit);
        fputs(lf_threshold_holds(threshold, readings) ? "<td>holds\n" : "<td><b>fails</b>\n",
              stream);
    }
    fputs("</table>\n", stream);
}

static void write_causes(FILE *stream, const lf_readings_t *readings)
{
    if (!readings->cause_count)
        return;
    fputs("<h2>Failures</h2><table><tr><th>Cause<th>Count\n", stream);
    for (size_t i = 0; i < readings->cause_count; i++) {
        fputs("<tr><td>", stream);
        write_text(stream, readings->causes[i].text);
        fprintf(stream, "<td>%" PRIu64 "\n", readings->causes[i].count);
    }
    fputs("</table>\n", stream);
}

static void write_plots(FILE *stream, const char *title, const lf_plot_t *plots, size_t count,
                        const lf_timeline_t *timeline)
{
    fprintf(stream, "<h2>%s</h2><div class=plots>\n", title);
    for (size_t i = 0; i < count; i++)
        lf_plot_write(stream, &plots[i], timeline);
    fputs("</div>\n", stream);
}

void lf_report_html(FILE *stream, const lf_report_t *report)
{
    fputs(head, stream);
    write_origin(stream, report);
    write_summary(stream, report);
    write_times(stream, &report->timeline->mark.readings);
    write_thresholds(stream, report->thresholds, &report->timeline->mark.readings);
    write_causes(stream, &report->timeline->mark.readings);
    write_plots(stream, "The server", server_plots, LF_COUNT(server_plots), report->timeline);
    write_plots(stream, "The load generator", own_plots, LF_COUNT(own_plots), report->timeline);
    fputs("</html>\n", stream);
}
