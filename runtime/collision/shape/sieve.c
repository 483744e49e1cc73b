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
            for (int slab = 0; slab < LF_SIEVE_SLABS; slab++) {
                sieve->begun[axis][slab] |= (uint64_t)(slab >= low[axis]) << i;
                sieve->not_ended[axis][slab] |= (uint64_t)(slab <= high[axis]) << i;
            }
        }
    }
}
