// A store's SQLite database. Each call may wait for the disk, and they must not overlap.
#pragma once

#include <stdatomic.h>

#include "store/request.h"

// Zeroed but for `path`, it is ready. It is opened by the first request, and made by the first
// write.
typedef struct lf_database {
    char *path;                   // NULL for one in memory
    _Atomic uint64_t patience_ns; // optional: the time after which no lock is waited for

    // Private.
    struct sqlite3 *sqlite;
    bool has_table;
    uint64_t locked_out_ns;
} lf_database_t;

void lf_database_answer(lf_database_t *database, lf_store_request_t *request);
void lf_database_close(lf_database_t *database);
