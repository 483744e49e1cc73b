// Memory that is freed all at once. A zeroed arena is empty and ready.
#pragma once

#include "base/alloc.h"

typedef struct lf_arena {
    struct lf_arena_block *block; // the newest
    size_t used;                  // of the newest block
    size_t reserved;              // bytes held, in all blocks
} lf_arena_t;

// Zeroed, and aligned for any type. The caller bounds counts that come from outside.
void *lf_arena_alloc(lf_arena_t *arena, size_t count, size_t size) LF_NEVER_NULL;
#define LF_ARENA_NEW(arena, type, count) ((type *)lf_arena_alloc(arena, count, sizeof(type)))

void *lf_arena_copy(lf_arena_t *arena, const void *bytes, size_t size) LF_NEVER_NULL;

// A terminated copy of `length` bytes.
char *lf_arena_text(lf_arena_t *arena, const char *text, size_t length) LF_NEVER_NULL;

// Forgets every allocation, keeping one block for the next.
void lf_arena_reset(lf_arena_t *arena);

// Gives all the memory back, leaving the arena empty.
void lf_arena_free(lf_arena_t *arena);
