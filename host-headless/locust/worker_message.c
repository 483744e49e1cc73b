#include "host-headless/locust/worker_message.h"

#include "base/assert.h"
#include "base/text.h"

#define METHOD "AC" // where Locust shows GET or POST
#define FAILURES_NAME "failure"

// Tick lag is left out: it is the generator's own, and would swamp Locust's totals.
static const lf_timing_t timings[] = {LF_TIME_LOGIN, LF_TIME_TELEPORT, LF_TIME_ECHO};

// A row of Locust's table.
typedef struct row {
    const char *name;
    lf_histogram_t times;
    uint64_t failures;
} row_t;

void lf_worker_message_text(msgpack_packer *packer, const char *text)
{
    msgpack_pack_str_with_body(packer, text, strlen(text));
}

static void put_text(msgpack_packer *packer, const char *key, const char *text)
{
    lf_worker_message_text(packer, key);
    lf_worker_message_text(packer, text);
}

static void put_count(msgpack_packer *packer, const char *key, uint64_t count)
{
    lf_worker_message_text(packer, key);
    msgpack_pack_uint64(packer, count);
}

static void put_number(msgpack_packer *packer, const char *key, double number)
{
    lf_worker_message_text(packer, key);
    msgpack_pack_double(packer, number);
}

static void put_number_if(msgpack_packer *packer, const char *key, bool is_known, double number)
{
    lf_worker_message_text(packer, key);
    if (is_known)
        msgpack_pack_double(packer, number);
    else
        msgpack_pack_nil(packer);
}

static void put_map(msgpack_packer *packer, const char *key, size_t pairs)
{
    lf_worker_message_text(packer, key);
    msgpack_pack_map(packer, pairs);
}

void lf_worker_message_heartbeat(msgpack_packer *packer, const char *state, double cpu_percent,
                                 uint64_t memory_bytes)
{
    msgpack_pack_map(packer, 3);
    put_text(packer, "state", state);
    put_number(packer, "current_cpu_usage", cpu_percent);
    put_count(packer, "current_memory_usage", memory_bytes);
}

// Two pairs.
static void put_users(msgpack_packer *packer, const lf_quota_t *quota, uint32_t running)
{
    put_count(packer, "user_count", running);
    put_map(packer, "user_classes_count", quota->class_count);
    for (size_t i = 0; i < quota->class_count; i++) {
        const uint32_t share = LF_MIN(running, quota->classes[i].users);
        put_count(packer, quota->classes[i].name, share);
        running -= share;
    }
}

void lf_worker_message_users(msgpack_packer *packer, const lf_quota_t *quota, uint32_t running)
{
    msgpack_pack_map(packer, 2);
    put_users(packer, quota, running);
}

// ---- Statistics

// Locust counts times by whole milliseconds, of two significant digits.
static uint64_t rounded_ms(uint64_t time_us)
{
    uint64_t step_us = 1000;
    while (time_us >= 100 * step_us)
        step_us *= 10;
    return (time_us + step_us / 2) / step_us * step_us / 1000;
}

// Four pairs.
static void put_times(msgpack_packer *packer, const lf_histogram_t *times)
{
    uint64_t keys_ms[LF_HISTOGRAM_BUCKETS], counts[LF_HISTOGRAM_BUCKETS];
    uint64_t least_us = 0, most_us = 0;
    size_t used = 0;
    for (size_t i = 0; i < LF_HISTOGRAM_BUCKETS; i++) {
        if (!times->buckets[i])
            continue;
        if (!used && i)
            least_us = lf_histogram_bound_us(i - 1) + 1;
        most_us = lf_histogram_bound_us(i);
        if (!used || keys_ms[used - 1] != rounded_ms(most_us)) {
            keys_ms[used] = rounded_ms(most_us);
            counts[used++] = 0;
        }
        counts[used - 1] += times->buckets[i];
    }
    put_number(packer, "total_response_time", (double)times->sum_us / 1000);
    put_number_if(packer, "min_response_time", used, (double)least_us / 1000);
    put_number(packer, "max_response_time", (double)most_us / 1000);
    put_map(packer, "response_times", used);
    for (size_t i = 0; i < used; i++) {
        msgpack_pack_uint64(packer, keys_ms[i]);
        msgpack_pack_uint64(packer, counts[i]);
    }
}

static void put_rate(msgpack_packer *packer, const char *key, double unix_seconds, uint64_t count)
{
    put_map(packer, key, 1);
    msgpack_pack_uint64(packer, (uint64_t)unix_seconds);
    msgpack_pack_uint64(packer, count);
}

static void pack_row(msgpack_packer *packer, const row_t *row, const char *method,
                     double unix_seconds)
{
    const uint64_t requests = row->times.count + row->failures;
    const uint64_t failures = row->failures + row->times.unanswered;
    msgpack_pack_map(packer, 14);
    put_text(packer, "name", row->name);
    put_text(packer, "method", method);
    put_number(packer, "start_time", unix_seconds);
    put_number_if(packer, "last_request_timestamp", requests, unix_seconds);
    put_count(packer, "num_requests", requests);
    put_count(packer, "num_none_requests", row->failures);
    put_count(packer, "num_failures", failures);
    put_count(packer, "total_content_length", 0);
    put_rate(packer, "num_reqs_per_sec", unix_seconds, requests);
    put_rate(packer, "num_fail_per_sec", unix_seconds, failures);
    put_times(packer, &row->times);
}

static void add_row(row_t *total, const row_t *row)
{
    total->failures += row->failures;
    total->times.count += row->times.count;
    total->times.unanswered += row->times.unanswered;
    total->times.sum_us += row->times.sum_us;
    for (size_t i = 0; i < LF_HISTOGRAM_BUCKETS; i++)
        total->times.buckets[i] += row->times.buckets[i];
}

// Two pairs.
static void put_rows(msgpack_packer *packer, const lf_interval_t *interval)
{
    const lf_readings_t *earlier = interval->earlier, *later = interval->later;
    row_t rows[LF_COUNT(timings) + 1], total = {.name = "Aggregated"};
    size_t count = 0;
    for (size_t i = 0; i < LF_COUNT(timings); i++) {
        rows[count] = (row_t){
            .name = lf_timing_name(timings[i]),
            .times = lf_histogram_since(&later->times[timings[i]], &earlier->times[timings[i]])};
        count += rows[count].times.count > 0;
    }
    const uint64_t failures = later->counts[LF_COUNT_FAILURES] - earlier->counts[LF_COUNT_FAILURES];
    if (failures)
        rows[count++] = (row_t){.name = FAILURES_NAME, .failures = failures};

    lf_worker_message_text(packer, "stats");
    msgpack_pack_array(packer, count);
    for (size_t i = 0; i < count; i++) {
        pack_row(packer, &rows[i], METHOD, interval->unix_seconds);
        add_row(&total, &rows[i]);
    }
    lf_worker_message_text(packer, "stats_total");
    pack_row(packer, &total, "", interval->unix_seconds);
}

// A cause may quote the server, and the master prints it. Release it with free().
static char *printable(const char *cause)
{
    char *valid = lf_text_valid(cause), *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    LF_ASSERT(stream);
    lf_text_print(stream, valid);
    fclose(stream);
    free(valid);
    return text;
}

static uint64_t occurrences(const lf_interval_t *interval, size_t cause)
{
    return interval->later->causes[cause].count - interval->earlier->causes[cause].count;
}

static void put_errors(msgpack_packer *packer, const lf_interval_t *interval)
{
    size_t count = 0;
    for (size_t i = 0; i < interval->later->cause_count; i++)
        count += occurrences(interval, i) > 0;
    put_map(packer, "errors", count);
    for (size_t i = 0; i < interval->later->cause_count; i++) {
        if (!occurrences(interval, i))
            continue;
        char *text = printable(interval->later->causes[i].text);
        put_map(packer, text, 4); // The master adds up those that have the same key.
        put_text(packer, "method", METHOD);
        put_text(packer, "name", FAILURES_NAME);
        put_text(packer, "error", text);
        put_count(packer, "occurrences", occurrences(interval, i));
        free(text);
    }
}

void lf_worker_message_stats(msgpack_packer *packer, const lf_quota_t *quota, uint32_t running,
                             const lf_interval_t *interval)
{
    msgpack_pack_map(packer, 5);
    put_users(packer, quota, running);
    put_rows(packer, interval);
    put_errors(packer, interval);
}
