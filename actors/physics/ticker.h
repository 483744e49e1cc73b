// The fixed tick. Ticks fall on whole thirtieths of a second, and only while some world is busy.
#pragma once

#include <sys/queue.h>

#include "actor/actor.h"
#include "metrics/metrics.h"

typedef struct lf_client_world lf_client_world_t;

typedef struct lf_ticker {
    lf_timer_t timer;
    uint64_t next_tick; // its number, while the timer is set
    TAILQ_HEAD(, lf_client_world) busy;
    lf_metrics_t *metrics;

    // Of the tick that is under way.
    uint64_t time_ns;
    lf_client_world_t *next_world; // NULL between ticks
    uint64_t body_updates;         // in this turn
} lf_ticker_t;

void lf_ticker_init(lf_ticker_t *ticker, lf_actor_t *actor, lf_metrics_t *metrics);

// Ticks the world until it says that nothing in it moves.
void lf_ticker_start(lf_ticker_t *ticker, lf_client_world_t *world);
void lf_ticker_stop(lf_ticker_t *ticker, lf_client_world_t *world);
