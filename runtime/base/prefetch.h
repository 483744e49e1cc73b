// Asking for memory ahead of its use. A fleet's state is far larger than the processor's caches,
// and lines that are asked for together arrive in little more time than one.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LF_CACHE_LINE_BYTES = 64,
    LF_SMALL_TABLE_BYTES = 8 * LF_CACHE_LINE_BYTES,
    LF_MAX_REGULARS = 16, // about as many as a processor can fetch at once
};

// Only a hint: it reads nothing, and so takes any address.
static inline void lf_prefetch(const void *start, size_t bytes)
{
    const uintptr_t end = (uintptr_t)start + bytes;
    for (uintptr_t at = (uintptr_t)start & -(uintptr_t)LF_CACHE_LINE_BYTES; at < end;
         at += LF_CACHE_LINE_BYTES) {
        __builtin_prefetch((const void *)at); // NOLINT(performance-no-int-to-ptr)
        __asm__ volatile(""); // Or gcc may find that the caller has no effect, and drop it.
    }
}

// Ahead of several look-ups. A large table is left alone, since they would touch little of it.
static inline void lf_prefetch_table(const void *start, size_t bytes)
{
    if (bytes <= LF_SMALL_TABLE_BYTES)
        lf_prefetch(start, bytes);
}

// The first few things that the last batch of some work touched, which the next is likely to touch
// too. They are only ever prefetched, so one may have been freed. A zeroed one is empty.
typedef struct lf_regulars {
    bool in_batch;
    uint32_t count;
    uintptr_t addresses[LF_MAX_REGULARS];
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
    if (regulars->count < LF_MAX_REGULARS)
        regulars->addresses[regulars->count++] = (uintptr_t)item;
}

static inline void lf_regulars_end_batch(lf_regulars_t *regulars)
{
    regulars->in_batch = false;
}
