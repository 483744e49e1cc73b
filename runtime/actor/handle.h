// Handles: a fixed64 in a message that stands for large immutable data, shared by counting
// references. The sender takes a reference for the message, and the receiver releases it:
//
//     lf_send_loaded(actor, to, client, &(Lf__Loaded){.block = lf_handle_retain(actor, block)});
//
// Any actor may use any handle to which it has a reference. Each call takes a lock, so keep the
// pointer beside the handle. A value is never used twice, and a stale one breaks an invariant.
#pragma once

#include <stdint.h>

typedef struct lf_actor lf_actor_t;

typedef uint64_t lf_handle_t; // 0 is none: it gives NULL, and retaining or releasing does nothing

// Compared by address, so define each kind once.
typedef struct lf_handle_kind {
    const char *name;
    void (*destroy)(void *data); // on the thread that releases the last reference
} lf_handle_kind_t;

// Takes `data` over. The caller has the one reference.
lf_handle_t lf_handle_new(lf_actor_t *actor, const lf_handle_kind_t *kind, void *data);

// The data, which lasts as long as the caller's reference. The kind must be the handle's own.
const void *lf_handle_get(lf_actor_t *actor, lf_handle_t handle, const lf_handle_kind_t *kind);

// Adds a reference, and gives the handle back.
lf_handle_t lf_handle_retain(lf_actor_t *actor, lf_handle_t handle);

void lf_handle_release(lf_actor_t *actor, lf_handle_t handle);

// For a cache: at 1, nobody but the caller holds it.
uint32_t lf_handle_references(lf_actor_t *actor, lf_handle_t handle);
