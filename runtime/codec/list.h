// The lists that a layout reads and writes.
#pragma once

#include <stdint.h>

// A type cannot stand in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_CODEC_LIST(type)                                                                        \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count;                                                                            \
    }

// Keyed items in no useful order. `buckets` is the size of the writer's hash table.
#define LF_CODEC_TABLE(type)                                                                       \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count;                                                                            \
        uint16_t buckets;                                                                          \
    }
// NOLINTEND(bugprone-macro-parentheses)
