// What frames cost the window's thread, in memory that does not grow.
#pragma once

#include <stdint.h>
#include <stdio.h>

// Zeroed, it has seen no frame.
typedef struct lf_frame_statistics {
    uint64_t frames;
    uint64_t cpu_ns, longest_cpu_ns;
    uint64_t draws;
    uint32_t most_draws;
} lf_frame_statistics_t;

void lf_frame_statistics_add(lf_frame_statistics_t *statistics, uint64_t cpu_ns, uint32_t draws);

// One line of JSON.
void lf_frame_statistics_print(const lf_frame_statistics_t *statistics, double seconds,
                               FILE *stream);
