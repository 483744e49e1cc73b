#include "bench/bench.h"

#include "base/clock.h"
#include "base/json.h"

enum {
    JSON_DIGITS = 6,
};

void lf_bench_report(const lf_bench_t *bench, const char *name, double value, const char *unit)
{
    if (bench->json)
        lf_json_print_line(stdout,
                           json_pack("{ss ss so ss}", "suite", bench->suite, "name", name, "value",
                                     lf_json_number(value), "unit", unit),
                           JSON_DIGITS);
    else
        printf("%-10s %-36s %12.2f %s\n", bench->suite, name, value, unit);
    fflush(stdout);
}

lf_bench_time_t lf_bench_now_of(clockid_t cpu_clock)
{
    return (lf_bench_time_t){lf_clock_ns(cpu_clock), lf_clock_ns(CLOCK_MONOTONIC)};
}

lf_bench_time_t lf_bench_since_of(clockid_t cpu_clock, lf_bench_time_t start)
{
    const lf_bench_time_t now = lf_bench_now_of(cpu_clock);
    return (lf_bench_time_t){now.cpu_ns - start.cpu_ns, now.wall_ns - start.wall_ns};
}

lf_bench_time_t lf_bench_now(void)
{
    return lf_bench_now_of(CLOCK_PROCESS_CPUTIME_ID);
}

lf_bench_time_t lf_bench_since(lf_bench_time_t start)
{
    return lf_bench_since_of(CLOCK_PROCESS_CPUTIME_ID, start);
}

void lf_bench_report_part(const lf_bench_t *bench, const char *name, const char *part, double value,
                          const char *unit)
{
    char whole[64];
    snprintf(whole, sizeof whole, "%s.%s", name, part);
    lf_bench_report(bench, whole, value, unit);
}
