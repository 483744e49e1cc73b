// Timers, which an actor keeps in its own structs. Setting or cancelling one allocates nothing of
// its own and takes logarithmic time. A timer that is set must not be moved or freed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/duration.h"

typedef struct lf_actor lf_actor_t;

typedef void lf_timer_fire_t(void *context, uint32_t client);

typedef struct lf_timer {
    lf_actor_t *actor;
    lf_timer_fire_t *fire;
    void *context;
    uint32_t client;
    uint32_t slot;        // the runtime's: 0 unless the timer is set
    uint64_t patience_ns; // the runtime's: what is left of lf_timer_await()'s time
} lf_timer_t;

// A timer that is not set. `context` and `client` are only passed on to `fire`.
static inline lf_timer_t lf_timer(lf_actor_t *actor, lf_timer_fire_t *fire, void *context,
                                  uint32_t client)
{
    return (lf_timer_t){.actor = actor, .fire = fire, .context = context, .client = client};
}

// Sets the timer, or moves it if it is set, to fire once at a time of lf_actor_now(). Timers that
// are due together fire in the order they were set. One that a callback sets for the present
// fires in a later turn, so long work can be cut into steps that let messages in and out.
void lf_timer_at(lf_timer_t *timer, uint64_t due_ns);
void lf_timer_after(lf_timer_t *timer, uint64_t delay_ns);

// Like lf_timer_after(), for giving up on an answer from outside. It counts only the time in which
// one could have been heard: not that in which the actor was stopped or held up, or in which its
// shard was too busy to read its sockets.
void lf_timer_await(lf_timer_t *timer, uint64_t patience_ns);

// Does nothing to a timer that is not set, or is zeroed. A cancelled timer never fires.
void lf_timer_cancel(lf_timer_t *timer);

static inline bool lf_timer_is_set(const lf_timer_t *timer)
{
    return timer->slot != 0;
}
