#include "collision/shape/sieve.h"

// Keeps a flat mesh's slabs from having no width.
#define MARGIN_METRES 0.01f

void lf_sieve_build(lf_sieve_t *sieve, const lf_box_t *boxes, uint32_t count)
{
    lf_box_t all = LF_BOX_EMPTY;
    for (uint32_t i = 0; i < count; i++)
        all = lf_box_join(all, boxes[i]);
    const lf_lanes_t slab_metres = (all.high - all.low + 2 * MARGIN_METRES) / (LF_SIEVE_SLABS - 2);
    sieve->start = all.low - MARGIN_METRES - slab_metres;
    sieve->slabs_a_metre = 1 / slab_metres;

    for (uint32_t i = 0; i < count; i++) {
        const lf_int_lanes_t low = lf_sieve_slabs(sieve, boxes[i].low);
        const lf_int_lanes_t high = lf_sieve_slabs(sieve, boxes[i].high);
        for (int axis = 0; axis < 3; axis++) {
            sieve->begun[axis][low[axis]] |= UINT64_C(1) << i;
            sieve->not_ended[axis][high[axis]] |= UINT64_C(1) << i;
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        for (int up = 1, down = LF_SIEVE_SLABS - 2; up < LF_SIEVE_SLABS; up++, down--) {
            sieve->begun[axis][up] |= sieve->begun[axis][up - 1];
            sieve->not_ended[axis][down] |= sieve->not_ended[axis][down + 1];
        }
    }
}
