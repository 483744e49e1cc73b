// The first few things that the last batch of some work touched, which the next is likely to touch
// too. They are only ever prefetched, so one may have been freed. A zeroed one is empty.
#pragma once

#include <stdbool.h>

#include "base/prefetch.h"

typedef struct lf_regulars {
    bool in_batch;
    uint32_t count;
    uintptr_t addresses[LF_PREFETCH_MAX_ITEMS];
} lf_regulars_t;

// Asks for the same span of each.
static inline void lf_regulars_prefetch(const lf_regulars_t *regulars, size_t from, size_t to)
{
    for (uint32_t i = 0; i < regulars->count; i++) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        lf_prefetch((const void *)(regulars->addresses[i] + from), to - from);
}

// The first of a batch replaces those of the last.
static inline void lf_regulars_note(lf_regulars_t *regulars, const void *item)
{
    if (!regulars->in_batch)
        regulars->count = 0;
    regulars->in_batch = true;
    if (regulars->count < LF_PREFETCH_MAX_ITEMS)
        regulars->addresses[regulars->count++] = (uintptr_t)item;
}

static inline void lf_regulars_end_batch(lf_regulars_t *regulars)
{
    regulars->in_batch = false;
}
