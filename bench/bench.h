// What a suite of landfall-bench needs: clocks, and a way to report a result.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#include "base/error.h"

typedef struct lf_bench {
    const char *suite;
    bool json;
    bool quick;       // a rough result in a second or two
    const char *plot; // optional: where the fleet suite draws its costs
} lf_bench_t;

// Prints one result, such as ("sweep", 812.5, "ns").
void lf_bench_report(const lf_bench_t *bench, const char *name, double value, const char *unit);

// The same, as "NAME.PART".
void lf_bench_report_part(const lf_bench_t *bench, const char *name, const char *part, double value,
                          const char *unit);

typedef struct lf_bench_time {
    uint64_t cpu_ns; // of all the process's threads
    uint64_t wall_ns;
} lf_bench_time_t;

// A reading takes a system call, so time thousands of operations at once.
lf_bench_time_t lf_bench_now(void);
lf_bench_time_t lf_bench_since(lf_bench_time_t start);

// The same for another process, by its clock from clock_getcpuclockid().
lf_bench_time_t lf_bench_now_of(clockid_t cpu_clock);
lf_bench_time_t lf_bench_since_of(clockid_t cpu_clock, lf_bench_time_t start);

// The suites, each with a line in main.c.
lf_status_t lf_bench_actors(const lf_bench_t *bench, lf_error_t *error);
lf_status_t lf_bench_physics(const lf_bench_t *bench, lf_error_t *error);
lf_status_t lf_bench_placement(const lf_bench_t *bench, lf_error_t *error);
lf_status_t lf_bench_streaming(const lf_bench_t *bench, lf_error_t *error);
lf_status_t lf_bench_fleet(const lf_bench_t *bench, lf_error_t *error);
lf_status_t lf_bench_frames(const lf_bench_t *bench, lf_error_t *error);
lf_status_t lf_bench_scale(const lf_bench_t *bench, lf_error_t *error);
