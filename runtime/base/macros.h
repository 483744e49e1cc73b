// Small things that C11 lacks.
#pragma once

#include <stddef.h>

#define LF_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define LF_MIN(a, b) ((a) < (b) ? (a) : (b))
#define LF_MAX(a, b) ((a) > (b) ? (a) : (b))
#define LF_CLAMP(value, low, high) LF_MIN(LF_MAX(value, low), high)

// The struct that `pointer` is the `member` of.
#define LF_CONTAINER_OF(pointer, type, member)                                                     \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

#define LF_PRINTF(format_index, first_index)                                                       \
    __attribute__((format(printf, format_index, first_index)))
#define LF_ALWAYS_INLINE __attribute__((always_inline)) static inline
#define LF_UNUSED __attribute__((unused))

// For interfaces that take a plain pointer to what they only read, as protobuf-c's structs do.
static inline void *lf_unconst(const void *pointer)
{
    const union {
        const void *read_only;
        void *plain;
    } both = {pointer};
    return both.plain;
}
