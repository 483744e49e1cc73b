#include "base/map.h"

#include "base/alloc.h"
#include "base/assert.h"

// The key's slot, or the free one where it would go.
static lf_map_slot_t *find(const lf_map_t *map, uint64_t key)
{
    uint32_t index = lf_map_home(map, key);
    while (map->slots[index].value && map->slots[index].key != key)
        index = (index + 1) & (map->capacity - 1);
    return &map->slots[index];
}

static void grow(lf_map_t *map)
{
    const lf_map_t old = *map;
    LF_ASSERT(old.capacity < UINT32_C(1) << 31);
    map->capacity = old.capacity ? old.capacity * 2 : 8;
    map->slots = lf_alloc_array(map->capacity, sizeof *map->slots);
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].value)
            *find(map, old.slots[i].key) = old.slots[i];
    }
    free(old.slots);
}

void lf_map_put(lf_map_t *map, uint64_t key, void *value)
{
    LF_ASSERT(value);
    if (map->count >= map->capacity / 4 * 3)
        grow(map);
    lf_map_slot_t *slot = find(map, key);
    map->count += !slot->value;
    *slot = (lf_map_slot_t){.key = key, .value = value};
}

void *lf_map_remove(lf_map_t *map, uint64_t key)
{
    if (!map->count)
        return NULL;
    const lf_map_slot_t *slot = find(map, key);
    void *value = slot->value;
    if (!value)
        return NULL;

    // Backward-shift deletion: move up each later entry that a look-up could no longer reach.
    const uint32_t mask = map->capacity - 1;
    uint32_t hole = (uint32_t)(slot - map->slots);
    for (uint32_t next = (hole + 1) & mask; map->slots[next].value; next = (next + 1) & mask) {
        const uint32_t home = lf_map_home(map, map->slots[next].key);
        if (((next - home) & mask) >= ((next - hole) & mask)) {
            map->slots[hole] = map->slots[next];
            hole = next;
        }
    }
    map->slots[hole] = (lf_map_slot_t){0};
    map->count--;
    return value;
}

void lf_map_free(lf_map_t *map)
{
    free(map->slots);
    *map = (lf_map_t){0};
}

void *lf_map_next(const lf_map_t *map, uint32_t *cursor)
{
    while (*cursor < map->capacity) {
        void *value = map->slots[(*cursor)++].value;
        if (value)
            return value;
    }
    return NULL;
}

void **lf_map_values(const lf_map_t *map)
{
    void **values = lf_alloc_array(map->count, sizeof *values);
    size_t count = 0;
    LF_MAP_EACH (void, value, map)
        values[count++] = value;
    return values;
}
