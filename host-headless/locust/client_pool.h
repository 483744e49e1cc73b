// Keeps a wanted number of clients running, in a pipeline whose pilots run on demand. It is an
// actor on the host's thread, so the host calls it between runs.
#pragma once

#include "pipeline.h"

typedef struct lf_client_pool lf_client_pool_t;

// Before the start. The result lasts until the system is destroyed.
lf_client_pool_t *lf_client_pool_install(lf_pipeline_t *pipeline, uint32_t capacity);

// Its clients are numbered from here on. Only while none is wanted or present.
void lf_client_pool_renumber(lf_client_pool_t *pool, uint32_t first_client);

// Starts the lowest numbers or stops the highest. A client that is still logging off starts again
// once it has gone. One that ends by itself is not restarted until the count has dropped below it.
void lf_client_pool_want(lf_client_pool_t *pool, uint32_t count);

// Clients that have been started and have not gone.
uint32_t lf_client_pool_present(const lf_client_pool_t *pool);
