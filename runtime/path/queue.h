// A priority queue, cheapest first. A zeroed one is empty; free it with LF_ARRAY_FREE().
#pragma once

#include <stdint.h>

#include "base/array.h"

typedef struct lf_queued {
    float cost;
    uint32_t detail;
    void *item;
} lf_queued_t;

typedef LF_ARRAY(lf_queued_t) lf_queue_t;

void lf_queue_push(lf_queue_t *queue, lf_queued_t entry);

// The queue must not be empty. Its cheapest entry is always `items[0]`.
lf_queued_t lf_queue_pop(lf_queue_t *queue);
