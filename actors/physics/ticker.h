// The fixed tick. Ticks fall on whole thirtieths of a second, and only while some realm is busy.
#pragma once

#include <sys/queue.h>

#include "actor/actor.h"
#include "metrics/metrics.h"

typedef struct lf_realm lf_realm_t;

typedef struct lf_ticker {
    lf_timer_t timer;
    uint64_t next_tick; // its number, while the timer is set
    TAILQ_HEAD(, lf_realm) busy;
    lf_metrics_t *metrics;

    // Of the tick that is under way.
    uint64_t time_ns;
    lf_realm_t *next_realm; // NULL between ticks
    uint64_t body_updates;  // in this turn
} lf_ticker_t;

void lf_ticker_init(lf_ticker_t *ticker, lf_actor_t *actor, lf_metrics_t *metrics);

// Ticks the realm until it says that nothing in it moves.
void lf_ticker_start(lf_ticker_t *ticker, lf_realm_t *realm);
void lf_ticker_stop(lf_ticker_t *ticker, lf_realm_t *realm);
