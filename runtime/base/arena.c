#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <string.h>

#include "base/assert.h"

enum {
    FIRST_BLOCK_BYTES = 1024,
    LARGEST_BLOCK_BYTES = 64 * 1024,
};

typedef struct lf_arena_block {
    struct lf_arena_block *older;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
} block_t;

static void add_block(lf_arena_t *arena, size_t needed)
{
    const size_t usual = LF_CLAMP(arena->reserved, FIRST_BLOCK_BYTES, LARGEST_BLOCK_BYTES);
    const size_t size = LF_MAX(usual, sizeof(block_t) + needed);
    block_t *block = lf_realloc_array(NULL, 1, size);
    block->older = arena->block;
    block->capacity = size - sizeof *block;
    *arena = (lf_arena_t){.block = block, .reserved = arena->reserved + size};
}

void *lf_arena_alloc(lf_arena_t *arena, size_t count, size_t size)
{
    size_t bytes;
    LF_ASSERT(!__builtin_mul_overflow(count, size, &bytes) && bytes < SIZE_MAX / 2);
    const size_t padded = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->block || padded > arena->block->capacity - arena->used)
        add_block(arena, padded);
    void *memory = arena->block->bytes + arena->used;
    arena->used += padded;
    return memset(memory, 0, bytes);
}

void *lf_arena_copy(lf_arena_t *arena, const void *bytes, size_t size)
{
    void *copy = lf_arena_alloc(arena, 1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *lf_arena_text(lf_arena_t *arena, const char *text, size_t length)
{
    char *copy = lf_arena_alloc(arena, 1, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

static void free_blocks(block_t *block)
{
    while (block) {
        block_t *older = block->older;
        free(block);
        block = older;
    }
}

void lf_arena_reset(lf_arena_t *arena)
{
    block_t *kept = arena->block;
    if (!kept)
        return;
    free_blocks(kept->older);
    kept->older = NULL;
    *arena = (lf_arena_t){.block = kept, .reserved = sizeof *kept + kept->capacity};
}

void lf_arena_free(lf_arena_t *arena)
{
    free_blocks(arena->block);
    *arena = (lf_arena_t){0};
}
