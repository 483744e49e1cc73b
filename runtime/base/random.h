// A seeded generator (SplitMix64). One seed gives one sequence on every machine. Not for secrets.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct lf_random {
    uint64_t state; // the seed, at first
} lf_random_t;

static inline uint64_t lf_random_u64(lf_random_t *random)
{
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline uint32_t lf_random_u32(lf_random_t *random)
{
    return (uint32_t)(lf_random_u64(random) >> 32);
}

// In [0, bound).
static inline uint32_t lf_random_below(lf_random_t *random, uint32_t bound)
{
    return (uint32_t)((uint64_t)lf_random_u32(random) * bound >> 32);
}

// In [0, 1).
static inline float lf_random_unit(lf_random_t *random)
{
    return (float)(lf_random_u64(random) >> 40) * 0x1p-24f;
}

static inline float lf_random_between(lf_random_t *random, float low, float high)
{
    return low + (high - low) * lf_random_unit(random);
}

static inline bool lf_random_chance(lf_random_t *random, double probability)
{
    return lf_random_unit(random) < probability;
}
