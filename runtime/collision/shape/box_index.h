// Finds, in constant time, which of up to 64 boxes a sphere may meet.
//
// Each axis is cut into slabs, and each slab knows which boxes have begun by then and which have
// not yet ended. So a query is six look-ups.
#pragma once

#include "collision/shape/space.h"

enum {
    LF_BOX_INDEX_BOXES = 64,
    LF_BOX_INDEX_SLABS = 32, // the first and the last are beyond every box
};

typedef struct lf_box_index {
    lf_lanes_t start, slabs_a_metre;
    uint64_t begun[3][LF_BOX_INDEX_SLABS], not_ended[3][LF_BOX_INDEX_SLABS];
} lf_box_index_t;

// `box index` must be zeroed.
void lf_box_index_build(lf_box_index_t *box_index, const lf_box_t *boxes, uint32_t count);

// The slab of each coordinate.
static inline lf_int_lanes_t lf_box_index_slabs(const lf_box_index_t *box_index, lf_lanes_t point)
{
    const lf_lanes_t slabs = (point - box_index->start) * box_index->slabs_a_metre;
    const lf_lanes_t last = lf_lanes_all(LF_BOX_INDEX_SLABS - 1);
    return __builtin_convertvector(lf_lanes_min(lf_lanes_max(slabs, lf_lanes_all(0)), last),
                                   lf_int_lanes_t);
}

static inline uint64_t lf_box_index_along(const lf_box_index_t *box_index, int axis, uint32_t low,
                                          uint32_t high)
{
    return box_index->not_ended[axis][low] & box_index->begun[axis][high];
}

// Has the bit of every box that the sphere meets, and perhaps of some that are near.
static inline uint64_t lf_box_index_near(const lf_box_index_t *box_index, const lf_sphere_t *sphere)
{
    const lf_int_lanes_t low =
        lf_box_index_slabs(box_index, lf_lanes(sphere->centre) - sphere->radius);
    const lf_int_lanes_t high =
        lf_box_index_slabs(box_index, lf_lanes(sphere->centre) + sphere->radius);
    return lf_box_index_along(box_index, 0, low[0], high[0]) &
           lf_box_index_along(box_index, 1, low[1], high[1]) &
           lf_box_index_along(box_index, 2, low[2], high[2]);
}
