// Finds, in constant time, which of up to 64 boxes a sphere may meet.
//
// Each axis is cut into slabs, and each slab knows which boxes have begun by then and which have
// not yet ended. So a query is six look-ups.
#pragma once

#include "collision/shape/space.h"

enum {
    LF_SIEVE_BOXES = 64,
    LF_SIEVE_SLABS = 32, // the first and the last are beyond every box
};

typedef struct lf_sieve {
    lf_lanes_t start, slabs_a_metre;
    uint64_t begun[3][LF_SIEVE_SLABS], not_ended[3][LF_SIEVE_SLABS];
} lf_sieve_t;

// `sieve` must be zeroed.
void lf_sieve_build(lf_sieve_t *sieve, const lf_box_t *boxes, uint32_t count);

// The slab of each coordinate.
static inline lf_int_lanes_t lf_sieve_slabs(const lf_sieve_t *sieve, lf_lanes_t point)
{
    const lf_lanes_t slabs = (point - sieve->start) * sieve->slabs_a_metre;
    const lf_lanes_t last = lf_lanes_all(LF_SIEVE_SLABS - 1);
    return __builtin_convertvector(lf_lanes_min(lf_lanes_max(slabs, lf_lanes_all(0)), last),
                                   lf_int_lanes_t);
}

static inline uint64_t lf_sieve_along(const lf_sieve_t *sieve, int axis, uint32_t low,
                                      uint32_t high)
{
    return sieve->not_ended[axis][low] & sieve->begun[axis][high];
}

// Has the bit of every box that the sphere meets, and perhaps of some that are near.
static inline uint64_t lf_sieve_near(const lf_sieve_t *sieve, const lf_sphere_t *sphere)
{
    const lf_int_lanes_t low = lf_sieve_slabs(sieve, lf_lanes(sphere->centre) - sphere->radius);
    const lf_int_lanes_t high = lf_sieve_slabs(sieve, lf_lanes(sphere->centre) + sphere->radius);
    return lf_sieve_along(sieve, 0, low[0], high[0]) & lf_sieve_along(sieve, 1, low[1], high[1]) &
           lf_sieve_along(sieve, 2, low[2], high[2]);
}
