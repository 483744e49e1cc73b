// The inside of the catalog: pieces that are built once and counted by reference.
#pragma once

#include "base/map.h"
#include "collision/catalog.h"
#include "dat/region.h"

typedef struct lf_shared lf_shared_t;

typedef struct lf_shared_kind {
    uint8_t tag; // tells apart two kinds that are built from one record
    bool kept;   // stays until the catalog closes
    // Sets `shared->value`. What lies in `scratch` is freed afterwards.
    lf_status_t (*build)(lf_shared_t *shared, lf_arena_t *scratch, lf_error_t *error);
} lf_shared_kind_t;

enum {
    LF_SHARED_MESH,
    LF_SHARED_ENVIRONMENT,
    LF_SHARED_MODEL,
    LF_SHARED_SCENE,
};

struct lf_shared {
    lf_catalog_t *catalog;
    const lf_shared_kind_t *kind;
    uint32_t id;
    uint32_t references; // under the catalog's lock
    lf_arena_t arena;    // holds the value
    lf_map_t held;       // the pieces that the value points to
    const void *value;
};

const lf_dat_t *lf_catalog_dat(const lf_catalog_t *catalog);
const lf_dat_region_t *lf_catalog_region(const lf_catalog_t *catalog);

// Gives a reference to a piece, building it if nobody holds it.
lf_status_t lf_shared_acquire(lf_catalog_t *catalog, const lf_shared_kind_t *kind, uint32_t id,
                              lf_shared_t **shared, lf_error_t *error);
void lf_shared_release(lf_shared_t *shared);

// Gives a piece's value, which lasts until `held`, a set of references, is released.
lf_status_t lf_shared_hold(lf_catalog_t *catalog, const lf_shared_kind_t *kind, uint32_t id,
                           lf_map_t *held, const void **value, lf_error_t *error);
void lf_shared_release_all(lf_map_t *held);

// The memory of an arena and of a set of references.
size_t lf_shared_bytes(const lf_arena_t *arena, const lf_map_t *held);

// Turns LF_NOT_FOUND into damage, for a record that another record needs.
static inline lf_status_t lf_required(lf_status_t status)
{
    return status == LF_NOT_FOUND ? LF_CORRUPT : status;
}
