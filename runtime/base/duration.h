// Durations, and readings of a monotonic clock, are uint64_t nanoseconds.
#pragma once

#include <stdint.h>

#define LF_MILLISECOND UINT64_C(1000000)
#define LF_SECOND UINT64_C(1000000000)
#define LF_NEVER UINT64_MAX // later than any reading

static inline double lf_seconds(uint64_t duration_ns)
{
    return (double)duration_ns / (double)LF_SECOND;
}
