#include "host-headless/load/prometheus.h"

#include <errno.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/assert.h"
#include "base/text.h"

enum {
    MAX_CONNECTIONS = 16,
    IDLE_SECONDS = 10,

    // Prometheus gets one bucket to each doubling, from about a millisecond to about a minute.
    BUCKETS_A_DOUBLING = 16,
    FIRST_BUCKET = 7 * BUCKETS_A_DOUBLING - 1,
    LAST_BUCKET = 23 * BUCKETS_A_DOUBLING - 1,
};

static void write_histogram(FILE *stream, lf_timing_t timing, const lf_histogram_t *histogram)
{
    const char *name = lf_timing_name(timing);
    fprintf(stream, "# HELP landfall_%s_seconds %s\n# TYPE landfall_%s_seconds histogram\n", name,
            lf_timing_meaning(timing), name);
    uint64_t so_far = 0;
    for (size_t i = 0; i <= LAST_BUCKET; i++) {
        so_far += histogram->buckets[i];
        if (i >= FIRST_BUCKET && (i - FIRST_BUCKET) % BUCKETS_A_DOUBLING == 0)
            fprintf(stream, "landfall_%s_seconds_bucket{le=\"%.6f\"} %" PRIu64 "\n", name,
                    (double)(lf_histogram_bound_us(i) + 1) / 1e6, so_far);
    }
    fprintf(stream, "landfall_%s_seconds_bucket{le=\"+Inf\"} %" PRIu64 "\n", name,
            histogram->count);
    fprintf(stream, "landfall_%s_seconds_sum %.6f\n", name, (double)histogram->sum_us / 1e6);
    fprintf(stream, "landfall_%s_seconds_count %" PRIu64 "\n", name, histogram->count);
}

static void write_cause(FILE *stream, const lf_cause_t *cause)
{
    char *valid = lf_text_valid(cause->text);
    fputs("landfall_failure_causes_total{cause=\"", stream);
    for (const char *at = valid; *at; at++) {
        if (*at == '"' || *at == '\\')
            fputc('\\', stream);
        fputc((unsigned char)*at < ' ' ? ' ' : *at, stream);
    }
    fprintf(stream, "\"} %" PRIu64 "\n", cause->count);
    free(valid);
}

static void write_missing(FILE *stream, const lf_readings_t *readings)
{
    fputs("# HELP landfall_overdue Waits for the server that are overdue, and still go on.\n"
          "# TYPE landfall_overdue gauge\n",
          stream);
    for (lf_timing_t timing = 0; timing < LF_TIME_TICK_LAG; timing++)
        fprintf(stream, "landfall_overdue{time=\"%s\"} %" PRId64 "\n", lf_timing_name(timing),
                readings->overdue[timing]);
    fputs("# HELP landfall_unanswered_total Waits for the server that were given up.\n"
          "# TYPE landfall_unanswered_total counter\n",
          stream);
    for (lf_timing_t timing = 0; timing < LF_TIME_TICK_LAG; timing++)
        fprintf(stream, "landfall_unanswered_total{time=\"%s\"} %" PRIu64 "\n",
                lf_timing_name(timing), readings->times[timing].unanswered);
}

static void write_readings(FILE *stream, const lf_readings_t *readings)
{
    fprintf(stream,
            "# HELP landfall_in_world Clients that are in the world.\n"
            "# TYPE landfall_in_world gauge\nlandfall_in_world %" PRIu64 "\n",
            lf_readings_in_world(readings));
    for (lf_counter_t counter = 0; counter < LF_COUNTERS; counter++) {
        const char *name = lf_counter_name(counter);
        fprintf(stream, "# HELP landfall_%s_total %s\n# TYPE landfall_%s_total counter\n", name,
                lf_counter_meaning(counter), name);
        fprintf(stream, "landfall_%s_total %" PRIu64 "\n", name, readings->counts[counter]);
    }
    fputs("# HELP landfall_failure_causes_total The failures, by cause.\n"
          "# TYPE landfall_failure_causes_total counter\n",
          stream);
    for (size_t i = 0; i < readings->cause_count; i++)
        write_cause(stream, &readings->causes[i]);
    write_missing(stream, readings);
    for (lf_timing_t timing = 0; timing < LF_TIMINGS; timing++)
        write_histogram(stream, timing, &readings->times[timing]);
}

static enum MHD_Result answer(void *metrics, struct MHD_Connection *connection, const char *url,
                              LF_UNUSED const char *method, LF_UNUSED const char *version,
                              LF_UNUSED const char *upload, LF_UNUSED size_t *upload_size,
                              LF_UNUSED void **request)
{
    const bool found = strcmp(url, "/metrics") == 0 || strcmp(url, "/") == 0;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    LF_ASSERT(stream);
    lf_readings_t readings;
    lf_metrics_read(metrics, &readings);
    if (found)
        write_readings(stream, &readings);
    fclose(stream);

    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, text, MHD_RESPMEM_MUST_FREE);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE,
                            "text/plain; version=0.0.4; charset=utf-8");
    const enum MHD_Result queued =
        MHD_queue_response(connection, found ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND, response);
    MHD_destroy_response(response);
    return queued;
}

lf_status_t lf_prometheus_start(lf_metrics_t *metrics, uint16_t port, lf_prometheus_t **server,
                                lf_error_t *error)
{
    struct sockaddr_in loopback = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    // Not select(), which cannot watch the high descriptors that a fleet leaves it.
    *server = MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD, port, NULL, NULL, answer, metrics,
                               MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_CONNECTION_LIMIT,
                               (unsigned)MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
                               (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    return *server ? LF_OK
                   : lf_fail(error, LF_SYSTEM, "cannot serve metrics on 127.0.0.1:%u: %s", port,
                             strerror(errno));
}

void lf_prometheus_stop(lf_prometheus_t *server)
{
    if (server)
        MHD_stop_daemon(server);
}
