// Each actor numbers its own handles, so their values do not depend on what other actors do.
#include "actor/internal.h"
#include "base/log.h"

typedef struct entry {
    const lf_handle_kind_t *kind;
    void *data;
    uint32_t references;
} entry_t;

static void destroy(entry_t *entry)
{
    entry->kind->destroy(entry->data);
    free(entry);
}

// Gives the entry with the table locked.
static entry_t *lock_entry(lf_system_t *system, lf_handle_t handle)
{
    pthread_mutex_lock(&system->handle_lock);
    entry_t *entry = lf_map_get(&system->handles, handle);
    LF_ASSERT(entry);
    return entry;
}

static void unlock(lf_system_t *system)
{
    pthread_mutex_unlock(&system->handle_lock);
}

lf_handle_t lf_handle_new(lf_actor_t *actor, const lf_handle_kind_t *kind, void *data)
{
    entry_t *entry = lf_alloc(sizeof *entry);
    *entry = (entry_t){.kind = kind, .data = data, .references = 1};
    pthread_mutex_lock(&actor->system->handle_lock);
    lf_map_put(&actor->system->handles, ++actor->last_handle, entry);
    unlock(actor->system);
    return actor->last_handle;
}

const void *lf_handle_get(lf_actor_t *actor, lf_handle_t handle, const lf_handle_kind_t *kind)
{
    if (!handle)
        return NULL;
    const entry_t entry = *lock_entry(actor->system, handle);
    unlock(actor->system);
    LF_ASSERT(entry.kind == kind);
    return entry.data;
}

lf_handle_t lf_handle_retain(lf_actor_t *actor, lf_handle_t handle)
{
    if (handle) {
        lock_entry(actor->system, handle)->references++;
        unlock(actor->system);
    }
    return handle;
}

void lf_handle_release(lf_actor_t *actor, lf_handle_t handle)
{
    if (!handle)
        return;
    entry_t *entry = lock_entry(actor->system, handle);
    const bool last = --entry->references == 0;
    if (last)
        lf_map_remove(&actor->system->handles, handle);
    unlock(actor->system);
    if (last)
        destroy(entry);
}

uint32_t lf_handle_references(lf_actor_t *actor, lf_handle_t handle)
{
    if (!handle)
        return 0;
    const uint32_t references = lock_entry(actor->system, handle)->references;
    unlock(actor->system);
    return references;
}

size_t lf_system_handle_count(lf_system_t *system)
{
    pthread_mutex_lock(&system->handle_lock);
    const size_t count = system->handles.count;
    unlock(system);
    return count;
}

size_t lf_handles_free(lf_system_t *system)
{
    const size_t leaked = system->handles.count;
    LF_MAP_EACH (entry_t, entry, &system->handles) {
        lf_log_warning("leaked a %s (references: %u)", entry->kind->name, entry->references);
        destroy(entry);
    }
    lf_map_free(&system->handles);
    return leaked;
}
