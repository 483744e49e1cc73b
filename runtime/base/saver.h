// Saves whole files during a run. As with a sink, no call waits for a disk. Safe on any thread.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

typedef struct lf_saving lf_saving_t;

typedef struct lf_saver {
    // Fails as lf_destination_open() does with these flags. A simulation waits for the end here.
    lf_status_t (*begin)(struct lf_saver *saver, const char *path, unsigned flags,
                         const void *bytes, size_t size, lf_saving_t **saving, lf_error_t *error);

    // False while it is under way. True ends `saving`; a failure's cause has then been logged. One
    // that is never ended so is finished with the run.
    bool (*end)(struct lf_saver *saver, lf_saving_t *saving, bool *is_saved);
} lf_saver_t;
