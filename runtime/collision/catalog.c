#include "collision/catalog.h"

#include <pthread.h>

#include "collision/shape/shared.h"

struct lf_catalog {
    const lf_dat_t *dat;
    lf_arena_t arena;
    lf_dat_region_t region;

    pthread_mutex_t lock; // over the rest, and never held while a record is read
    lf_map_t pieces;
    lf_map_t kept;
    size_t bytes;
    bool closed; // it is then freed with its last piece
};

static uint64_t key_of(const lf_shared_kind_t *kind, uint32_t id)
{
    return (uint64_t)kind->tag << 32 | id;
}

static void catalog_free(lf_catalog_t *catalog)
{
    pthread_mutex_destroy(&catalog->lock);
    lf_map_free(&catalog->pieces);
    lf_arena_free(&catalog->arena);
    free(catalog);
}

lf_status_t lf_catalog_open(const lf_dat_t *dat, lf_catalog_t **catalog, lf_error_t *error)
{
    lf_catalog_t *self = lf_alloc(sizeof *self);
    self->dat = dat;
    pthread_mutex_init(&self->lock, NULL);
    const lf_status_t status = lf_dat_load_region(dat, &self->arena, &self->region, error);
    if (status != LF_OK) {
        catalog_free(self);
        return status;
    }
    *catalog = self;
    return LF_OK;
}

void lf_catalog_close(lf_catalog_t *catalog)
{
    if (!catalog)
        return;
    lf_shared_release_all(&catalog->kept);

    pthread_mutex_lock(&catalog->lock);
    catalog->closed = true;
    const bool unused = !catalog->pieces.count;
    pthread_mutex_unlock(&catalog->lock);
    if (unused)
        catalog_free(catalog);
}

size_t lf_catalog_bytes(lf_catalog_t *catalog)
{
    pthread_mutex_lock(&catalog->lock);
    const size_t bytes = catalog->bytes;
    pthread_mutex_unlock(&catalog->lock);
    return bytes;
}

const lf_dat_t *lf_catalog_dat(const lf_catalog_t *catalog)
{
    return catalog->dat;
}

const lf_dat_region_t *lf_catalog_region(const lf_catalog_t *catalog)
{
    return &catalog->region;
}

size_t lf_shared_bytes(const lf_arena_t *arena, const lf_map_t *held)
{
    return arena->reserved + held->capacity * sizeof *held->slots;
}

static size_t piece_bytes(const lf_shared_t *shared)
{
    return sizeof *shared + lf_shared_bytes(&shared->arena, &shared->held);
}

static void piece_free(lf_shared_t *shared)
{
    lf_shared_release_all(&shared->held);
    lf_arena_free(&shared->arena);
    free(shared);
}

// A reference to the listed piece. If there is none, `built` is listed, unless it is NULL.
static lf_shared_t *reference(lf_catalog_t *catalog, uint64_t key, lf_shared_t *built)
{
    pthread_mutex_lock(&catalog->lock);
    lf_shared_t *shared = lf_map_get(&catalog->pieces, key);
    if (!shared && built) {
        shared = built;
        lf_map_put(&catalog->pieces, key, shared);
        catalog->bytes += piece_bytes(shared);
        if (shared->kind->kept) {
            lf_map_put(&catalog->kept, key, shared);
            shared->references++;
        }
    }
    if (shared)
        shared->references++;
    pthread_mutex_unlock(&catalog->lock);
    return shared;
}

lf_status_t lf_shared_acquire(lf_catalog_t *catalog, const lf_shared_kind_t *kind, uint32_t id,
                              lf_shared_t **shared, lf_error_t *error)
{
    *shared = reference(catalog, key_of(kind, id), NULL);
    if (*shared)
        return LF_OK;

    lf_shared_t *built = lf_alloc(sizeof *built);
    *built = (lf_shared_t){.catalog = catalog, .kind = kind, .id = id};
    lf_arena_t scratch = {0};
    const lf_status_t status = kind->build(built, &scratch, error);
    lf_arena_free(&scratch);

    // Another thread may have built the same piece meanwhile, and then its copy is the one.
    if (status == LF_OK)
        *shared = reference(catalog, key_of(kind, id), built);
    if (*shared != built)
        piece_free(built);
    return status;
}

void lf_shared_release(lf_shared_t *shared)
{
    lf_catalog_t *catalog = shared->catalog;
    pthread_mutex_lock(&catalog->lock);
    const bool last = --shared->references == 0;
    if (last) {
        lf_map_remove(&catalog->pieces, key_of(shared->kind, shared->id));
        catalog->bytes -= piece_bytes(shared);
    }
    const bool unused = catalog->closed && !catalog->pieces.count;
    pthread_mutex_unlock(&catalog->lock);

    if (last)
        piece_free(shared);
    if (unused)
        catalog_free(catalog);
}

lf_status_t lf_shared_hold(lf_catalog_t *catalog, const lf_shared_kind_t *kind, uint32_t id,
                           lf_map_t *held, const void **value, lf_error_t *error)
{
    lf_shared_t *shared = lf_map_get(held, key_of(kind, id));
    if (!shared) {
        const lf_status_t status = lf_shared_acquire(catalog, kind, id, &shared, error);
        if (status != LF_OK)
            return status;
        lf_map_put(held, key_of(kind, id), shared);
    }
    *value = shared->value;
    return LF_OK;
}

void lf_shared_release_all(lf_map_t *held)
{
    LF_MAP_EACH (lf_shared_t, shared, held)
        lf_shared_release(shared);
    lf_map_free(held);
}
