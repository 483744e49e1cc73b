// The cache of loaded data, and of failed loads. When it is over its size, it evicts the least
// recently used entries that nobody else holds.
#pragma once

#include <sys/queue.h>

#include "base/map.h"
#include "streaming/streaming.h"

typedef struct lf_cached {
    TAILQ_ENTRY(lf_cached) by_use;
    uint32_t kind;
    uint64_t key;
    size_t bytes;
    lf_handle_t handle; // the cache's own reference; 0 for a failure
    char *failure;
    bool damaged;
} lf_cached_t;

typedef struct lf_cache {
    lf_actor_t *actor;
    size_t bytes, max_bytes;
    lf_map_t by_kind[LF_STREAMING_MAX_KINDS];
    TAILQ_HEAD(, lf_cached) by_use; // oldest first
} lf_cache_t;

void lf_cache_init(lf_cache_t *cache, lf_actor_t *actor, size_t max_bytes);
void lf_cache_free(lf_cache_t *cache);

// Finds it or loads it. The result is good until the next call.
const lf_cached_t *lf_cache_get(lf_cache_t *cache, const lf_loader_t *loader, const Lf__Load *load);
