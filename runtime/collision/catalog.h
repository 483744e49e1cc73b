// Where landblocks and models come from: the DAT files, and what has been decoded from them.
//
// A mesh, a Setup or a cell's structure is decoded once, shared by all that use it, and freed with
// its last user. Loading and releasing are safe on any thread.
#pragma once

#include "base/error.h"
#include "dat/dat.h"

typedef struct lf_catalog lf_catalog_t;

// Reads the Region. The files must stay open until lf_catalog_close().
lf_status_t lf_catalog_open(const lf_dat_t *dat, lf_catalog_t **catalog, lf_error_t *error);

// Ends loading. Landblocks and models that are still held stay good until they are released.
void lf_catalog_close(lf_catalog_t *catalog);

// The memory held by everything shared, each piece counted once.
size_t lf_catalog_bytes(lf_catalog_t *catalog);
