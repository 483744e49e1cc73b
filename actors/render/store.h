// The art that is in use, and its copies on the GPU. Each frame asks for all that it wants: the
// first asking sends for it, and what nobody has asked for in a while is let go.
#pragma once

#include "art/art.h"
#include "base/map.h"
#include "render/gpu/mesh.h"

enum {
    LF_STORE_KINDS = LF__LOAD__KIND__GROUND + 1,
    LF_STORE_MAX_DRESSED = 1024, // models in outfits; further ones go without
};

typedef enum lf_asset_state {
    LF_ASSET_LOADING,
    LF_ASSET_ARRIVED, // and waits for its pictures, or for its turn to be copied
    LF_ASSET_READY,
    LF_ASSET_FAILED,
} lf_asset_state_t;

typedef struct lf_asset {
    lf_asset_state_t state;
    const lf_art_t *art; // good until the next lf_store_update(); a ready picture has none
    lf_gpu_mesh_t mesh;  // of a model or a room

    // Private.
    Lf__Load load; // whose token is a reference to an outfit, or 0
    lf_handle_t handle;
    uint64_t wanted_ns;
    lf_page_slot_t slot;        // of a picture
    size_t written;             // of its pixels, into that
    uint32_t users;             // the groups that show the picture
    struct lf_asset **pictures; // of each group of the mesh, or NULL
} lf_asset_t;

// Fill in the first three, and leave the rest zero.
typedef struct lf_store {
    lf_actor_t *actor;
    lf_address_t streaming;
    const lf_gpu_t *gpu;

    lf_pages_t pages;
    lf_map_t by_kind[LF_STORE_KINDS];
    LF_ARRAY(lf_asset_t *) all, arrived;
    size_t next_to_check;
    uint64_t now_ns;
    size_t copied_bytes;    // in this frame
    uint64_t first_copy_ns; // by the machine's clock, also in a simulation
    size_t loading, dressed;
    bool put_off; // a copy, until a later frame
    bool warned;
} lf_store_t;

void lf_store_close(lf_store_t *store);

// At the start of a frame: copies to the GPU some of what has arrived, and lets go of the unwanted.
void lf_store_update(lf_store_t *store, uint64_t now_ns);

// The asset in whatever state it is. A lower priority loads sooner.
const lf_asset_t *lf_store_ask(lf_store_t *store, Lf__Load__Kind kind, uint32_t id,
                               uint32_t priority);

// NULL until it is ready.
static inline const lf_asset_t *lf_store_want(lf_store_t *store, Lf__Load__Kind kind, uint32_t id,
                                              uint32_t priority)
{
    const lf_asset_t *asset = lf_store_ask(store, kind, id, priority);
    return asset->state == LF_ASSET_READY ? asset : NULL;
}

// A model in an outfit, or in none if that is 0. NULL until it is ready.
const lf_asset_t *lf_store_want_dressed(lf_store_t *store, uint32_t model, lf_handle_t outfit,
                                        uint32_t outfit_hash);

// Whether this frame may copy more to the GPU. If so, the bytes count as copied.
bool lf_store_spend(lf_store_t *store, size_t bytes);

void lf_store_on_loaded(lf_store_t *store, const Lf__Loaded *loaded);

// Whether all that the last frame wanted was there.
static inline bool lf_store_is_settled(const lf_store_t *store)
{
    return !store->loading && !store->arrived.count && !store->put_off;
}
