// Streaming: loads from the DAT files on request, most urgent first, and keeps one bounded cache
// of the immutable results. It knows nothing of objects or of where any client is.
#pragma once

#include "actor/actor.h"
#include "collision/catalog.h"
#include "proto/messages.h"

enum {
    LF_STREAMING_MAX_KINDS = 24,
    LF_STREAMING_CACHE_BYTES = 16 * 1024 * 1024,
};

// How one kind of Load is made. LF_NOT_FOUND means absent; any other failure, damaged.
typedef struct lf_loader {
    const lf_handle_kind_t *kind;
    lf_status_t (*load)(void *context, const Lf__Load *load, void **data, size_t *bytes,
                        lf_error_t *error);
    void *context;
} lf_loader_t;

typedef struct lf_streaming_config {
    // Both must outlast the system.
    const lf_dat_t *dat;
    lf_catalog_t *catalog;

    // By Load's kind, for those beyond landblocks, shapes and tables.
    lf_loader_t loaders[LF_STREAMING_MAX_KINDS];

    size_t cache_bytes; // beyond this, what nobody holds is evicted; 0 for the default
    uint64_t delay_ns;  // on each Load that is `slowed`, cached or not
    uint64_t jitter_ns; // a further random delay of up to this on every Load
} lf_streaming_config_t;

void lf_streaming_install(lf_actor_t *actor, const lf_streaming_config_t *config);
