// A hash map from 64-bit keys to pointers that are not NULL. A zeroed one is empty and ready.
// Its order depends only on what was put in and taken out, so seeded runs repeat.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/prefetch.h"

typedef struct lf_map_slot {
    uint64_t key;
    void *value; // NULL in a free slot
} lf_map_slot_t;

typedef struct lf_map {
    lf_map_slot_t *slots;
    uint32_t count;
    uint32_t capacity; // 0 or a power of two
} lf_map_t;

static inline uint32_t lf_map_home(const lf_map_t *map, uint64_t key)
{
    key = (key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)(key >> 32) & (map->capacity - 1);
}

// NULL if the key is absent.
static inline void *lf_map_get(const lf_map_t *map, uint64_t key)
{
    if (!map->count)
        return NULL;
    uint32_t index = lf_map_home(map, key);
    while (map->slots[index].value && map->slots[index].key != key)
        index = (index + 1) & (map->capacity - 1);
    return map->slots[index].value;
}

// Ahead of several look-ups.
static inline void lf_map_prefetch(const lf_map_t *map)
{
    lf_prefetch_table(map->slots, map->capacity * sizeof *map->slots);
}

// Adds the key or replaces its value.
void lf_map_put(lf_map_t *map, uint64_t key, void *value);

// Gives the value that the key had, or NULL.
void *lf_map_remove(lf_map_t *map, uint64_t key);

// Leaves the map empty. The values are the caller's to free.
void lf_map_free(lf_map_t *map);

// The first value at or after `*cursor`, which moves past it; NULL at the end.
void *lf_map_next(const lf_map_t *map, uint32_t *cursor);

// A copy of the `map->count` values, for a loop that changes the map. Release it with free().
void **lf_map_values(const lf_map_t *map);

// Visits each value as `type *item`. Keys must not be added or removed meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_MAP_EACH(type, item, map)                                                               \
    for (uint32_t item##_cursor = 0, item##_once = 1; item##_once; item##_once = 0)                \
        for (type * item; (item = lf_map_next(map, &item##_cursor));)
// NOLINTEND(bugprone-macro-parentheses)
