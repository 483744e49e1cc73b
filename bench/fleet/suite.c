// The fleet suite. It runs landfall-headless as a user would, with `serve` in another process, and
// reads the results from the fleet's own report.
#include <math.h>

#include "base/duration.h"
#include "base/json.h"
#include "base/resources.h"
#include "bench/bench.h"
#include "bench/child.h"
#include "bench/fleet/plot.h"

// Open ground with nothing else in view.
#define START "0xC85A0001 96 96 12"

enum {
    JOIN_RATE = 1000,
    SETTLE_SECONDS = 2, // from the last login to the first result
    STEADY_SECONDS = 15,
    QUICK_STEADY_SECONDS = 3,
    QUICK_MOST_CLIENTS = 100,
};

typedef struct fleet {
    const char *name;
    int clients;
    const char *creatures, *behaviour;
} fleet_t;

// Over the seconds in which every client was in the world.
typedef struct steady {
    double seconds, cores, memory_mb, body_updates;
    double failures, tick_lag_p99_ms; // these two over the whole run
} steady_t;

typedef struct server {
    lf_child_t child;
    char address[32];
} server_t;

static lf_status_t serve(server_t *server, const char *creatures, lf_error_t *error)
{
    const lf_status_t status =
        lf_child_start_headless(&server->child, error, "serve", "--port", "0", "--solo",
                                "--creatures", creatures, "--start", START);
    if (status == LF_OK &&
        fscanf(server->child.output, "The sandbox is ready on %31s", server->address) != 1)
        return lf_fail(error, LF_SYSTEM, "the sandbox did not start");
    return status;
}

static double number_at(const json_t *object, const char *outer, const char *key)
{
    return json_number_value(json_object_get(outer ? json_object_get(object, outer) : object, key));
}

static steady_t read_steady(const json_t *report, int clients)
{
    steady_t steady = {.failures = number_at(report, "counts", "failures"),
                       .tick_lag_p99_ms =
                           number_at(json_object_get(report, "times"), "tick_lag", "p99_ms")};
    int full_for = 0;
    size_t index;
    const json_t *point;
    json_array_foreach (json_object_get(report, "timeline"), index, point) {
        if (number_at(point, NULL, "in_world") != clients || ++full_for <= SETTLE_SECONDS)
            continue;
        steady.seconds++;
        steady.cores += number_at(point, NULL, "cores");
        steady.body_updates += number_at(point, "rates", "body_updates");
        steady.memory_mb = fmax(steady.memory_mb, number_at(point, NULL, "memory_mb"));
    }
    steady.cores /= steady.seconds;
    steady.body_updates /= steady.seconds;
    return steady;
}

static lf_status_t run_fleet(const lf_bench_t *bench, const fleet_t *fleet, steady_t *steady,
                             lf_error_t *error)
{
    char clients[16], seconds[16], rate[16];
    snprintf(clients, sizeof clients, "%d", fleet->clients);
    snprintf(rate, sizeof rate, "%d", JOIN_RATE);
    snprintf(seconds, sizeof seconds, "%d",
             fleet->clients / JOIN_RATE + SETTLE_SECONDS + 1 +
                 (bench->quick ? QUICK_STEADY_SECONDS : STEADY_SECONDS));
    server_t server = {0};
    lf_child_t host = {0};
    lf_status_t status = serve(&server, fleet->creatures, error);
    if (status == LF_OK)
        status = lf_child_start_headless(&host, error, "run", "--server", server.address,
                                         "--account", "fleet%d", "--clients", clients,
                                         "--join-rate", rate, "--seconds", seconds, "--behaviour",
                                         fleet->behaviour, "--report", "/dev/stdout");
    json_t *report = status == LF_OK ? json_loadf(host.output, 0, NULL) : NULL;
    lf_child_wait(&host);
    lf_child_stop(&server.child);
    *steady = read_steady(report, fleet->clients);
    json_decref(report);
    if (status == LF_OK && steady->seconds == 0)
        return lf_fail(error, LF_SYSTEM, "%d clients were never all in the world", fleet->clients);
    return status;
}

static lf_status_t measure_fleet(const lf_bench_t *bench, const fleet_t *fleet, double one_mb,
                                 lf_fleet_cost_t *cost, lf_error_t *error)
{
    steady_t steady;
    const lf_status_t status = run_fleet(bench, fleet, &steady, error);
    if (status != LF_OK)
        return status;
    *cost = (lf_fleet_cost_t){fleet->name, fleet->clients, 1e6 * steady.cores / fleet->clients};
    char name[32];
    snprintf(name, sizeof name, "%s_%d", fleet->name, fleet->clients);
    lf_bench_report_part(bench, name, "cpu", 100 * steady.cores, "% of a core");
    lf_bench_report_part(bench, name, "cpu_a_client", cost->microseconds, "us/s");
    lf_bench_report_part(bench, name, "memory_a_client",
                         1024 * (steady.memory_mb - one_mb) / (fleet->clients - 1), "KB");
    lf_bench_report_part(bench, name, "failures", steady.failures, "clients");
    if (steady.body_updates > 0) {
        lf_bench_report_part(bench, name, "body_updates", steady.body_updates, "/s");
        lf_bench_report_part(bench, name, "tick_lag_p99", steady.tick_lag_p99_ms, "ms");
    }
    return LF_OK;
}

// One client among many creatures, which the sandbox packs closer the more there are.
static lf_status_t measure_crowds(const lf_bench_t *bench, lf_error_t *error)
{
    static const fleet_t crowds[] = {
        {"crowd_1000", 1, "1000", "wander"},
        {"crowd_4000", 1, "4000", "wander"},
    };
    for (size_t i = 0; i < LF_COUNT(crowds); i++) {
        steady_t steady;
        const lf_status_t status = run_fleet(bench, &crowds[i], &steady, error);
        if (status != LF_OK)
            return status;
        lf_bench_report_part(bench, crowds[i].name, "cpu_a_body_update",
                             1e6 * steady.cores / steady.body_updates, "us");
    }
    return LF_OK;
}

// The `t` of the trace's next line with this event; NaN if there is none.
static double await_event(FILE *trace, const char *event)
{
    for (char line[1024]; fgets(line, sizeof line, trace);) {
        if (strstr(line, "\"first_entry\"") && strstr(line, event))
            return strtod(line + strlen("{\"t\":"), NULL);
    }
    return NAN;
}

static lf_status_t measure_one(const lf_bench_t *bench, double *anonymous_mb, lf_error_t *error)
{
    server_t server = {0};
    lf_child_t client = {0};
    lf_status_t status = serve(&server, "10", error);
    const lf_bench_time_t start = lf_bench_now();
    if (status == LF_OK)
        status =
            lf_child_start_headless(&client, error, "run", "--server", server.address, "--account",
                                    "one", "--behaviour", "stand", "--trace", "/dev/stdout");
    // The trace's clock starts with the actors, and until the entry begins they wait on the server.
    const double handshake = status == LF_OK ? await_event(client.output, "\"begin\"") : NAN;
    if (status == LF_OK && isnan(await_event(client.output, "\"commit\"")))
        status = lf_fail(error, LF_SYSTEM, "the client did not enter the world");
    if (status == LF_OK) {
        const double seconds = lf_seconds(lf_bench_since(start).wall_ns);
        nanosleep(&(struct timespec){.tv_sec = SETTLE_SECONDS}, NULL);
        const lf_memory_t memory = lf_process_memory(client.pid);
        *anonymous_mb = memory.anonymous_mb;
        lf_bench_report(bench, "one.anonymous_memory", memory.anonymous_mb, "MB");
        lf_bench_report(bench, "one.resident_memory", memory.resident_mb, "MB");
        lf_bench_report(bench, "one.start_to_world", 1000 * seconds, "ms");
        lf_bench_report(bench, "one.start_to_world_less_handshake", 1000 * (seconds - handshake),
                        "ms");
    }
    lf_child_stop(&client);
    lf_child_stop(&server.child);
    return status;
}

static const char traveller[] = {
#include "traveller.lua.inc"
};

// The greatest in the `tenth`th tenth of the run, counted from 1.
static double memory_in_tenth(const json_t *report, size_t tenth)
{
    const json_t *timeline = json_object_get(report, "timeline");
    const size_t count = json_array_size(timeline);
    double most_mb = 0;
    for (size_t i = count * (tenth - 1) / 10; i < count * tenth / 10; i++)
        most_mb = fmax(most_mb, number_at(json_array_get(timeline, i), NULL, "memory_mb"));
    return most_mb;
}

static lf_status_t measure_hour(const lf_bench_t *bench, lf_error_t *error)
{
    lf_child_t host = {0};
    const lf_status_t status = lf_child_start_headless(
        &host, error, "run", "--sim", "1", "--clients", "10", "--script", "/dev/stdin", "--report",
        "/dev/stdout", "--trace", "/dev/stdout", "--", bench->quick ? "120" : "3600");
    if (status != LF_OK)
        return status;
    fputs(traveller, host.input);
    lf_child_end_input(&host);

    // The report comes behind the trace's events, and the ledger last.
    json_t *report = NULL;
    json_t *ledger = NULL;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, host.output) > 0;) {
        if (!report && strstr(line, "\"timeline\""))
            report = json_loads(line, 0, NULL);
        else if (!ledger && strstr(line, "\"ledger\""))
            ledger = json_loads(line, 0, NULL);
    }
    free(line);
    lf_child_wait(&host);
    const bool complete = report && ledger;
    if (complete) {
        const json_t *times = json_object_get(report, "times");
        lf_bench_report_part(bench, "hour", "teleports", number_at(times, "teleport", "count"),
                             "in all");
        lf_bench_report_part(bench, "hour", "logins", number_at(times, "login", "count"), "in all");
        lf_bench_report_part(bench, "hour", "memory_early", memory_in_tenth(report, 2), "MB");
        lf_bench_report_part(bench, "hour", "memory_late", memory_in_tenth(report, 10), "MB");
        lf_bench_report_part(bench, "hour", "abandoned", number_at(ledger, NULL, "abandoned"),
                             "operations");
    }
    json_decref(report);
    json_decref(ledger);
    return complete ? LF_OK : lf_fail(error, LF_SYSTEM, "the simulated hour wrote no report");
}

lf_status_t lf_bench_fleet(const lf_bench_t *bench, lf_error_t *error)
{
    static const fleet_t fleets[] = {
        {"standing", 100, "0", "stand"},   {"standing", 1000, "0", "stand"},
        {"standing", 10000, "0", "stand"}, {"running", 100, "10", "wander"},
        {"running", 1000, "10", "wander"},
    };
    lf_fleet_cost_t costs[LF_COUNT(fleets)];
    size_t count = 0;
    double one_mb = 0;
    setenv("LANDFALL_PASSWORD", "fleet", true);
    lf_status_t status = measure_one(bench, &one_mb, error);
    for (size_t i = 0; i < LF_COUNT(fleets) && status == LF_OK; i++) {
        if (!bench->quick || fleets[i].clients <= QUICK_MOST_CLIENTS)
            status = measure_fleet(bench, &fleets[i], one_mb, &costs[count++], error);
    }
    if (status == LF_OK && bench->plot)
        status = lf_fleet_plot(bench->plot, costs, count, error);
    if (status == LF_OK && !bench->quick)
        status = measure_crowds(bench, error);
    return status == LF_OK ? measure_hour(bench, error) : status;
}
