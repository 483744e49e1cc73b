#include "collision/shape/box_index.h"

// Keeps a flat mesh's slabs from having no width.
#define MARGIN_METRES 0.01f

void lf_box_index_build(lf_box_index_t *box_index, const lf_box_t *boxes, uint32_t count)
{
    lf_box_t all = LF_BOX_EMPTY;
    for (uint32_t i = 0; i < count; i++)
        all = lf_box_join(all, boxes[i]);
    const lf_lanes_t slab_metres =
        (all.high - all.low + 2 * MARGIN_METRES) / (LF_BOX_INDEX_SLABS - 2);
    box_index->start = all.low - MARGIN_METRES - slab_metres;
    box_index->slabs_a_metre = 1 / slab_metres;

    for (uint32_t i = 0; i < count; i++) {
        const lf_int_lanes_t low = lf_box_index_slabs(box_index, boxes[i].low);
        const lf_int_lanes_t high = lf_box_index_slabs(box_index, boxes[i].high);
        for (int axis = 0; axis < 3; axis++) {
            box_index->begun[axis][low[axis]] |= UINT64_C(1) << i;
            box_index->not_ended[axis][high[axis]] |= UINT64_C(1) << i;
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        for (int up = 1, down = LF_BOX_INDEX_SLABS - 2; up < LF_BOX_INDEX_SLABS; up++, down--) {
            box_index->begun[axis][up] |= box_index->begun[axis][up - 1];
            box_index->not_ended[axis][down] |= box_index->not_ended[axis][down + 1];
        }
    }
}
