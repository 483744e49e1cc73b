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

// Stops at LF_NEVER.
static inline uint64_t lf_time_after(uint64_t time_ns, uint64_t duration_ns)
{
    return duration_ns < LF_NEVER - time_ns ? time_ns + duration_ns : LF_NEVER;
}

// Rounded. What is negative or not a number gives 0, and what is too long gives LF_NEVER.
static inline uint64_t lf_duration(double seconds)
{
    const double ns = seconds * (double)LF_SECOND + 0.5;
    if (ns >= (double)LF_NEVER)
        return LF_NEVER;
    return ns > 0 ? (uint64_t)ns : 0;
}
