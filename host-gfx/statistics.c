#include "host-gfx/statistics.h"

#include "base/duration.h"
#include "base/json.h"

enum {
    DIGITS = 4,
};

void lf_frame_statistics_add(lf_frame_statistics_t *statistics, uint64_t cpu_ns, uint32_t draws)
{
    statistics->frames++;
    statistics->cpu_ns += cpu_ns;
    statistics->longest_cpu_ns = LF_MAX(statistics->longest_cpu_ns, cpu_ns);
    statistics->draws += draws;
    statistics->most_draws = LF_MAX(statistics->most_draws, draws);
}

void lf_frame_statistics_print(const lf_frame_statistics_t *statistics, double seconds,
                               FILE *stream)
{
    const double frames = (double)LF_MAX(statistics->frames, 1);
    lf_json_print_line(
        stream,
        json_pack("{sI so sf sf sf si}", "frames", (json_int_t)statistics->frames,
                  "frames_per_second", lf_json_number((double)statistics->frames / seconds),
                  "mean_cpu_ms", 1000 * lf_seconds(statistics->cpu_ns) / frames, "max_cpu_ms",
                  1000 * lf_seconds(statistics->longest_cpu_ns), "mean_draws",
                  (double)statistics->draws / frames, "max_draws", (int)statistics->most_draws),
        DIGITS);
}
