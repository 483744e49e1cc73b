// A binary heap. Each timer knows its slot, counted from 1, so it can be moved or cancelled.
#include "actor/internal.h"

// A stall shows only as a timer that is late, so lf_timer_await() waits in steps. One that ends
// later than this again is not counted.
#define PATIENCE_STEP_NS LF_SECOND

static lf_timer_entry_t *entry_at(lf_timers_t *timers, size_t slot)
{
    return &timers->heap.items[slot - 1];
}

static bool is_earlier(const lf_timer_entry_t *a, const lf_timer_entry_t *b)
{
    return a->due_ns != b->due_ns ? a->due_ns < b->due_ns : a->order < b->order;
}

static void put(lf_timers_t *timers, size_t slot, lf_timer_entry_t entry)
{
    *entry_at(timers, slot) = entry;
    entry.timer->slot = (uint32_t)slot;
}

// Puts the entry where it belongs, starting from a vacant slot.
static void settle(lf_timers_t *timers, size_t slot, lf_timer_entry_t entry)
{
    for (; slot > 1 && is_earlier(&entry, entry_at(timers, slot / 2)); slot /= 2)
        put(timers, slot, *entry_at(timers, slot / 2));

    for (size_t child; (child = slot * 2) <= timers->heap.count; slot = child) {
        if (child < timers->heap.count &&
            is_earlier(entry_at(timers, child + 1), entry_at(timers, child)))
            child++;
        if (!is_earlier(entry_at(timers, child), &entry))
            break;
        put(timers, slot, *entry_at(timers, child));
    }
    put(timers, slot, entry);
}

void lf_timer_at(lf_timer_t *timer, uint64_t due_ns)
{
    lf_timers_t *timers = &timer->actor->timers;
    timer->patience_ns = 0;
    if (!timer->slot) {
        LF_ARRAY_RESERVE(&timers->heap, 1);
        timer->slot = (uint32_t)++timers->heap.count;
    }
    // A timer that is set for the past again and again must not starve those that are due.
    settle(timers, timer->slot,
           (lf_timer_entry_t){LF_MAX(due_ns, timers->fired_ns), timers->next_order++, timer});
}

void lf_timer_after(lf_timer_t *timer, uint64_t delay_ns)
{
    lf_timer_at(timer, lf_time_after(lf_actor_now(timer->actor), delay_ns));
}

void lf_timer_await(lf_timer_t *timer, uint64_t patience_ns)
{
    lf_timer_after(timer, LF_MIN(patience_ns, PATIENCE_STEP_NS));
    timer->patience_ns = patience_ns;
}

static uint64_t patience_after_step(const lf_timer_entry_t *step)
{
    const lf_timer_t *timer = step->timer;
    if (lf_actor_now(timer->actor) > step->due_ns + PATIENCE_STEP_NS ||
        lf_shard_is_overloaded(timer->actor->shard))
        return timer->patience_ns;
    return timer->patience_ns - LF_MIN(timer->patience_ns, PATIENCE_STEP_NS);
}

void lf_timer_cancel(lf_timer_t *timer)
{
    if (!timer->slot)
        return;
    lf_timers_t *timers = &timer->actor->timers;
    const lf_timer_entry_t last = timers->heap.items[--timers->heap.count];
    if (last.timer != timer)
        settle(timers, timer->slot, last);
    timer->slot = 0;
}

void lf_timers_fire_first(lf_timers_t *timers)
{
    lf_timer_t *timer = entry_at(timers, 1)->timer;
    const uint64_t patience_ns = timer->patience_ns ? patience_after_step(entry_at(timers, 1)) : 0;
    if (patience_ns) {
        lf_timer_await(timer, patience_ns);
        return;
    }
    lf_timer_cancel(timer);
    timer->fire(timer->context, timer->client);
}

void lf_timers_fire(lf_actor_t *actor, size_t max_timers)
{
    lf_timers_t *timers = &actor->timers;
    timers->fired_ns = lf_system_now(actor->system);
    const uint64_t first_new_order = timers->next_order;
    for (size_t i = 0; i < max_timers && lf_timers_next_ns(timers) <= timers->fired_ns &&
                       entry_at(timers, 1)->order < first_new_order;
         i++) {
        lf_actor_forget_time(actor);
        if (actor->interceptor)
            actor->interceptor->timer(actor->interceptor);
        else
            lf_timers_fire_first(timers);
    }
}

void lf_timers_clear(lf_timers_t *timers)
{
    LF_ARRAY_EACH (lf_timer_entry_t, entry, &timers->heap)
        entry->timer->slot = 0;
    timers->heap.count = 0;
}
