// Asking for memory ahead of its use. A fleet's state is far larger than the processor's caches,
// and lines that are asked for together arrive in little more time than one.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    LF_CACHE_LINE_BYTES = 64,
    LF_SMALL_TABLE_BYTES = 8 * LF_CACHE_LINE_BYTES,
    LF_PREFETCH_MAX_ITEMS = 16, // about as many as a processor can fetch at once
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
