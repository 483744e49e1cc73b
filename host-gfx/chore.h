// Work that waits for the disk, on a thread of its own so that no frame does.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/error.h"

typedef lf_status_t lf_chore_work_t(void *data, lf_error_t *error);

// Zeroed, it is idle. It must not move while it is busy.
typedef struct lf_chore {
    bool is_busy;       // from its start until it has been collected
    lf_status_t status; // these two once it has been collected
    lf_error_t error;

    // Private.
    lf_chore_work_t *work;
    void *data;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_done;
} lf_chore_t;

// `data` is the work's alone until the chore has been collected.
void lf_chore_start(lf_chore_t *chore, lf_chore_work_t *work, void *data);

// True, once, if the work has ended.
bool lf_chore_collect(lf_chore_t *chore, bool wait);
