// Waiting for a descriptor that is no UDP socket, such as a pipe.
#pragma once

#include "actor/timer.h"

// A zeroed one is stopped. One that is started must not be moved.
typedef struct lf_watch {
    lf_timer_t *timer;
    int descriptor; // a copy, so that several watches can have the same file
} lf_watch_t;

// For a live system: sets the timer for the present, once the descriptor has one of poll()'s
// `events`. False, with errno, if it cannot be watched; EPERM means that it is always ready.
bool lf_watch_start(lf_watch_t *watch, lf_timer_t *timer, int descriptor, short events);
void lf_watch_stop(lf_watch_t *watch);

// For a simulation, whose course must not depend on how long the outside takes: holds up all of it
// until the descriptor, which may be -1, is ready, the real time has passed, or the host is woken.
void lf_watch_block(lf_actor_t *actor, int descriptor, short events, uint64_t limit_ns);

// Whether lf_system_wake() has been called, or a Ctrl-C is on its way to do so.
bool lf_actor_is_interrupted(const lf_actor_t *actor);
