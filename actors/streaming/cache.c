#include "streaming/cache.h"

#include <string.h>

#include "base/alloc.h"

// Bounds the search for an entry to evict, since most may be in use. The next load continues it.
enum {
    MAX_HELD_PASSED = 16,
};

void lf_cache_init(lf_cache_t *cache, lf_actor_t *actor, size_t max_bytes)
{
    *cache = (lf_cache_t){.actor = actor, .max_bytes = max_bytes};
    TAILQ_INIT(&cache->by_use);
}

static void drop(lf_cache_t *cache, lf_cached_t *entry)
{
    cache->bytes -= entry->bytes;
    lf_map_remove(&cache->by_kind[entry->kind], entry->key);
    TAILQ_REMOVE(&cache->by_use, entry, by_use);
    lf_handle_release(cache->actor, entry->handle);
    free(entry->failure);
    free(entry);
}

static void touch(lf_cache_t *cache, lf_cached_t *entry)
{
    TAILQ_REMOVE(&cache->by_use, entry, by_use);
    TAILQ_INSERT_TAIL(&cache->by_use, entry, by_use);
}

static void make_room(lf_cache_t *cache)
{
    int passed = 0;
    lf_cached_t *entry = TAILQ_FIRST(&cache->by_use);
    while (entry && cache->bytes > cache->max_bytes && passed < MAX_HELD_PASSED) {
        lf_cached_t *next = TAILQ_NEXT(entry, by_use);
        if (entry->handle && lf_handle_references(cache->actor, entry->handle) > 1) {
            touch(cache, entry);
            passed++;
        } else {
            drop(cache, entry);
        }
        entry = next;
    }
}

static lf_cached_t *load_entry(lf_cache_t *cache, const lf_loader_t *loader, const Lf__Load *load)
{
    lf_cached_t *entry = lf_alloc(sizeof *entry);
    void *data = NULL;
    lf_error_t error;
    const lf_status_t status = loader->load(loader->context, load, &data, &entry->bytes, &error);
    if (status == LF_OK) {
        entry->handle = lf_handle_new(cache->actor, loader->kind, data);
    } else {
        entry->failure = lf_strdup(error.text);
        entry->damaged = status != LF_NOT_FOUND;
        entry->bytes = strlen(error.text);
    }
    entry->bytes += sizeof *entry;
    return entry;
}

const lf_cached_t *lf_cache_get(lf_cache_t *cache, const lf_loader_t *loader, const Lf__Load *load)
{
    make_room(cache);
    const uint64_t key = (uint64_t)load->id << 32 | load->detail;
    lf_cached_t *entry = lf_map_get(&cache->by_kind[load->kind], key);
    if (entry) {
        touch(cache, entry);
        return entry;
    }
    entry = load_entry(cache, loader, load);
    entry->kind = load->kind;
    entry->key = key;
    cache->bytes += entry->bytes;
    lf_map_put(&cache->by_kind[load->kind], key, entry);
    TAILQ_INSERT_TAIL(&cache->by_use, entry, by_use);
    return entry;
}

void lf_cache_free(lf_cache_t *cache)
{
    for (lf_cached_t *entry = TAILQ_FIRST(&cache->by_use), *next; entry; entry = next) {
        next = TAILQ_NEXT(entry, by_use);
        drop(cache, entry);
    }
    for (size_t i = 0; i < LF_COUNT(cache->by_kind); i++)
        lf_map_free(&cache->by_kind[i]);
}
