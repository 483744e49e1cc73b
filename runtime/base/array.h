// Growable arrays of any type. A zeroed one is empty and ready:
//
//     LF_ARRAY(int) numbers = {0};
//     LF_ARRAY_PUSH(&numbers, 7);
//     LF_ARRAY_EACH (int, number, &numbers)
//         use(*number);
//     LF_ARRAY_FREE(&numbers);
//
// The macros evaluate `array` more than once, and growing moves the items.
#pragma once

#include <string.h>

#include "base/arena.h"

// A type or a declared name cannot stand in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LF_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define LF_ARRAY_EACH(type, item, array)                                                           \
    for (type *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

// Makes room for `extra` more items.
#define LF_ARRAY_RESERVE(array, extra)                                                             \
    ((array)->items = lf_array_grow((array)->items, (array)->count + (extra), &(array)->capacity,  \
                                    sizeof *(array)->items))

#define LF_ARRAY_PUSH(array, ...)                                                                  \
    do {                                                                                           \
        LF_ARRAY_RESERVE(array, 1);                                                                \
        (array)->items[(array)->count] = __VA_ARGS__;                                              \
        (array)->count++;                                                                          \
    } while (0)

// Removes `amount` items from `index` on, keeping the order of the rest.
#define LF_ARRAY_REMOVE(array, index, amount)                                                      \
    lf_array_cut((array)->items, &(array)->count, index, amount, sizeof *(array)->items)

#define LF_ARRAY_FREE(array)                                                                       \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

// Gives the items as a copy in an arena, and frees the array.
#define LF_ARRAY_MOVE(array, arena)                                                                \
    lf_array_move(arena, &(array)->items, &(array)->count, &(array)->capacity,                     \
                  sizeof *(array)->items)

static inline void *lf_array_move(lf_arena_t *arena, void *items_field, size_t *count,
                                  size_t *capacity, size_t size)
{
    void *items;
    memcpy(&items, items_field, sizeof items);
    void *copy = lf_arena_copy(arena, items, *count * size);
    free(items);
    memset(items_field, 0, sizeof items);
    *count = *capacity = 0;
    return copy;
}

static inline void *lf_array_grow(void *items, size_t needed, size_t *capacity, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = LF_MAX(needed, LF_MAX(*capacity * 2, 4));
    return lf_realloc_array(items, *capacity, size);
}

static inline void lf_array_cut(void *items, size_t *count, size_t index, size_t amount,
                                size_t size)
{
    *count -= amount;
    if (amount && index < *count) {
        char *gap = (char *)items + index * size;
        memmove(gap, gap + amount * size, (*count - index) * size);
    }
}
