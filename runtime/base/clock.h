// The machine's clocks, for hosts, benchmarks and the actor runtime. An actor reads
// lf_actor_now() instead, which a simulation and a replay can set.
#pragma once

#include <time.h>

#include "base/duration.h"

static inline uint64_t lf_clock_ns(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * LF_SECOND + (uint64_t)now.tv_nsec;
}

static inline double lf_clock_seconds(clockid_t clock)
{
    return lf_seconds(lf_clock_ns(clock));
}

static inline struct timespec lf_timespec(uint64_t time_ns)
{
    return (struct timespec){(time_t)(time_ns / LF_SECOND), (long)(time_ns % LF_SECOND)};
}
