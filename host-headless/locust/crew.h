// Keeps a wanted number of clients running, in a pipeline whose pilots run on demand. It is an
// actor on the host's thread, so the host calls it between runs.
#pragma once

#include "pipeline.h"

typedef struct lf_crew lf_crew_t;

// Before the start. The result lasts until the system is destroyed.
lf_crew_t *lf_crew_install(lf_pipeline_t *pipeline, uint32_t capacity);

// Its clients are numbered from here on. Only while none is wanted or present.
void lf_crew_renumber(lf_crew_t *crew, uint32_t first_client);

// Starts the lowest numbers or stops the highest. A client that is still logging off starts again
// once it has gone. One that ends by itself stays away until it has been unwanted.
void lf_crew_want(lf_crew_t *crew, uint32_t count);

// Clients that have been started and have not gone.
uint32_t lf_crew_present(const lf_crew_t *crew);
