#include "path/queue.h"

void lf_queue_push(lf_queue_t *queue, lf_queued_t entry)
{
    LF_ARRAY_RESERVE(queue, 1);
    size_t at = queue->count++;
    for (; at && queue->items[(at - 1) / 2].cost > entry.cost; at = (at - 1) / 2)
        queue->items[at] = queue->items[(at - 1) / 2];
    queue->items[at] = entry;
}

lf_queued_t lf_queue_pop(lf_queue_t *queue)
{
    lf_queued_t *items = queue->items;
    const lf_queued_t cheapest = items[0];
    const lf_queued_t last = items[--queue->count];
    size_t at = 0;
    for (size_t child = 1; child < queue->count; child = 2 * at + 1) {
        child += child + 1 < queue->count && items[child + 1].cost < items[child].cost;
        if (items[child].cost >= last.cost)
            break;
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return cheapest;
}
