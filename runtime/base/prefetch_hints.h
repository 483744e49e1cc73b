// The first few things that the last batch of some work touched, which the next is likely to touch
// too. They are only ever prefetched, so one may have been freed. A zeroed one is empty.
#pragma once

#include <stdbool.h>

#include "base/prefetch.h"

typedef struct lf_prefetch_hints {
    bool in_batch;
    uint32_t count;
    uintptr_t addresses[LF_PREFETCH_MAX_ITEMS];
} lf_prefetch_hints_t;

// Asks for the same span of each.
static inline void lf_prefetch_hints_prefetch(const lf_prefetch_hints_t *hints, size_t from,
                                              size_t to)
{
    for (uint32_t i = 0; i < hints->count; i++) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        lf_prefetch((const void *)(hints->addresses[i] + from), to - from);
}

// The first of a batch replaces those of the last.
static inline void lf_prefetch_hints_note(lf_prefetch_hints_t *hints, const void *item)
{
    if (!hints->in_batch)
        hints->count = 0;
    hints->in_batch = true;
    if (hints->count < LF_PREFETCH_MAX_ITEMS)
        hints->addresses[hints->count++] = (uintptr_t)item;
}

static inline void lf_prefetch_hints_end_batch(lf_prefetch_hints_t *hints)
{
    hints->in_batch = false;
}
