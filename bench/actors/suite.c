// Runs every scenario on every runtime in each of its configurations, in shuffled rounds so that a
// busy moment favours none, and reports each runtime's best.
#include <math.h>

#include "base/alloc.h"
#include "base/duration.h"
#include "base/log.h"
#include "base/random.h"
#include "bench/actors/trial.h"

enum {
    ROUNDS = 7,
    TRIAL_MS = 150,
    QUICK_ROUNDS = 1,
    QUICK_TRIAL_MS = 30,
    CREDITS_MAX = 100000, // in one source's quota
    CONFIGURATIONS_MAX = 3,
};

static const lf_scenario_t scenarios[] = {
    {"one_way", .sources = 1},
    {"pipeline", .sources = 1, .relays = 3},
    {"fan_in", .sources = LF_SOURCES_MAX},
    {"round_trip", .sources = 1, .round_trip = true},
};

static const struct runtime {
    const char *name;
    lf_trial_run_t *run;
    size_t configuration_count;
    uint32_t workers[CONFIGURATIONS_MAX];
} runtimes[] = {
    {"landfall", lf_trial_landfall, 3, {LF_THREAD_EACH, 1, 2}},
    {"czmq", lf_trial_czmq, 1, {LF_THREAD_EACH}},
    {"raw_zmq", lf_trial_raw_zmq, 1, {LF_THREAD_EACH}},
    {"ring", lf_trial_ring, 2, {1, 2}},
    {"caf", lf_trial_caf, 2, {1, 2}},
    {"erlang", lf_trial_erlang, 2, {1, 2}},
};

// Nanoseconds a sample.
typedef struct cost {
    double cpu, wall;
} cost_t;

// One scenario on one runtime in one configuration.
typedef struct entry {
    const lf_scenario_t *scenario;
    const struct runtime *runtime;
    uint32_t workers;
    uint32_t credits; // for its next trial to spend, from each source
    cost_t best;
} entry_t;

typedef struct suite {
    const lf_bench_t *bench;
    entry_t entries[LF_COUNT(scenarios) * LF_COUNT(runtimes) * CONFIGURATIONS_MAX];
    size_t count;
} suite_t;

static const cost_t unmeasured = {INFINITY, INFINITY};

static cost_t least(cost_t a, cost_t b)
{
    return (cost_t){fmin(a.cpu, b.cpu), fmin(a.wall, b.wall)};
}

static uint64_t expected_sum(const lf_trial_t *trial)
{
    const uint64_t quota = trial->quota;
    return trial->scenario.sources * (quota * (quota - 1) / 2 + quota * trial->scenario.relays);
}

// Also sizes the entry's next trial, so that fast and slow runtimes are timed for equally long.
static lf_status_t run_trial(const suite_t *suite, entry_t *entry, cost_t *cost, lf_error_t *error)
{
    lf_trial_t trial = {.scenario = *entry->scenario,
                        .quota = entry->credits * LF_CREDIT_SAMPLES,
                        .workers = entry->workers};
    const lf_status_t status = entry->runtime->run(&trial, error);
    if (status != LF_OK)
        return status;
    if (trial.sum != expected_sum(&trial))
        return lf_fail(error, LF_CORRUPT, "%s gave the wrong sum in %s", entry->runtime->name,
                       entry->scenario->name);

    const double samples = (double)trial.quota * trial.scenario.sources;
    *cost = (cost_t){(double)trial.time.cpu_ns / samples, (double)trial.time.wall_ns / samples};
    const uint64_t aim_ns = (suite->bench->quick ? QUICK_TRIAL_MS : TRIAL_MS) * LF_MILLISECOND;
    const uint64_t credits = entry->credits * aim_ns / LF_MAX(trial.time.cpu_ns, 1);
    entry->credits = (uint32_t)LF_CLAMP(credits, 1, CREDITS_MAX);
    return LF_OK;
}

// Each entry has a first trial that is not counted.
static lf_status_t enter(suite_t *suite, const struct runtime *runtime, lf_error_t *error)
{
    for (size_t i = 0; i < LF_COUNT(scenarios) * runtime->configuration_count; i++) {
        entry_t entry = {.scenario = &scenarios[i % LF_COUNT(scenarios)],
                         .runtime = runtime,
                         .workers = runtime->workers[i / LF_COUNT(scenarios)],
                         .credits = 2,
                         .best = unmeasured};
        const lf_status_t status = run_trial(suite, &entry, &(cost_t){0}, error);
        if (status != LF_OK)
            return status;
        suite->entries[suite->count++] = entry;
    }
    return LF_OK;
}

static lf_status_t run_round(suite_t *suite, lf_random_t *random, lf_error_t *error)
{
    for (size_t i = 0; i < suite->count; i++) {
        entry_t *drawn = &suite->entries[i + lf_random_below(random, (uint32_t)(suite->count - i))];
        entry_t entry = *drawn;
        *drawn = suite->entries[i];

        cost_t cost;
        const lf_status_t status = run_trial(suite, &entry, &cost, error);
        if (status != LF_OK)
            return status;
        entry.best = least(entry.best, cost);
        suite->entries[i] = entry;
    }
    return LF_OK;
}

static cost_t best_of(const suite_t *suite, const lf_scenario_t *scenario,
                      const struct runtime *runtime, bool only_thread_each)
{
    cost_t best = unmeasured;
    for (const entry_t *entry = suite->entries; entry < suite->entries + suite->count; entry++) {
        if (entry->scenario == scenario && entry->runtime == runtime &&
            (!only_thread_each || entry->workers == LF_THREAD_EACH))
            best = least(best, entry->best);
    }
    return best;
}

static void report(const suite_t *suite, const lf_scenario_t *scenario, const char *runtime,
                   const char *suffix, double value, const char *unit)
{
    char *name = lf_format("%s.%s%s", scenario->name, runtime, suffix);
    lf_bench_report(suite->bench, name, value, unit);
    free(name);
}

static void report_cost(const suite_t *suite, const lf_scenario_t *scenario, const char *runtime,
                        cost_t cost)
{
    report(suite, scenario, runtime, "", cost.cpu, "ns");
    report(suite, scenario, runtime, ".wall", cost.wall, "ns");
}

static void report_scenario(const suite_t *suite, const lf_scenario_t *scenario)
{
    const cost_t ours = best_of(suite, scenario, &runtimes[0], false);
    report_cost(suite, scenario, "landfall", ours);
    report_cost(suite, scenario, "landfall_threads", best_of(suite, scenario, &runtimes[0], true));
    for (size_t i = 1; i < LF_COUNT(runtimes); i++) {
        const cost_t cost = best_of(suite, scenario, &runtimes[i], false);
        if (isinf(cost.cpu))
            continue;
        report_cost(suite, scenario, runtimes[i].name, cost);
        report(suite, scenario, runtimes[i].name, ".ratio", cost.cpu / ours.cpu, "x landfall");
    }
}

lf_status_t lf_bench_actors(const lf_bench_t *bench, lf_error_t *error)
{
    suite_t suite = {.bench = bench};
    for (size_t i = 0; i < LF_COUNT(runtimes); i++) {
        const lf_status_t status = enter(&suite, &runtimes[i], error);
        if (status == LF_NOT_FOUND)
            lf_log("actors: leaving out %s, which is not installed", runtimes[i].name);
        else if (status != LF_OK)
            return status;
    }

    lf_random_t random = {lf_bench_now().wall_ns};
    const int rounds = bench->quick ? QUICK_ROUNDS : ROUNDS;
    for (int round = 1; round <= rounds; round++) {
        lf_log("actors: round %d of %d", round, rounds);
        const lf_status_t status = run_round(&suite, &random, error);
        if (status != LF_OK)
            return status;
    }
    for (size_t i = 0; i < LF_COUNT(scenarios); i++)
        report_scenario(&suite, &scenarios[i]);
    return LF_OK;
}
