#include "physics/ticker.h"

#include "physics/client_world.h"
#include "physics/physics.h"

enum {
    BODY_UPDATES_A_TURN = 512
};

// The last tick at or before a time.
static uint64_t tick_at(uint64_t time_ns)
{
    return time_ns * LF_TICKS_PER_SECOND / LF_SECOND;
}

static uint64_t time_of(uint64_t tick)
{
    return (tick * LF_SECOND + LF_TICKS_PER_SECOND - 1) / LF_TICKS_PER_SECOND;
}

static void schedule(lf_ticker_t *ticker)
{
    if (TAILQ_EMPTY(&ticker->busy))
        lf_timer_cancel(&ticker->timer);
    else
        lf_timer_at(&ticker->timer,
                    ticker->next_world ? ticker->time_ns : time_of(ticker->next_tick));
}

static void begin_tick(lf_ticker_t *ticker)
{
    const uint64_t now_ns = lf_actor_now(ticker->timer.actor);
    while (tick_at(now_ns) - ticker->next_tick >= LF_PHYSICS_MAX_TICKS_IN_A_ROW) {
        lf_metrics_time(ticker->metrics, LF_TIME_TICK_LAG, now_ns - time_of(ticker->next_tick++));
        lf_metrics_count(ticker->metrics, LF_COUNT_TICKS_DROPPED, 1);
    }
    ticker->time_ns = time_of(ticker->next_tick++);
    lf_metrics_time(ticker->metrics, LF_TIME_TICK_LAG, now_ns - ticker->time_ns);
    ticker->next_world = TAILQ_FIRST(&ticker->busy);
}

// With many clients, one tick is split over several turns. Its poses are then handled as they are
// made, and a session on the same thread keeps reading and answering, however far behind physics
// is.
static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_ticker_t *ticker = context;
    if (!ticker->next_world)
        begin_tick(ticker);
    ticker->body_updates = 0;
    while (ticker->next_world && ticker->body_updates < BODY_UPDATES_A_TURN) {
        lf_client_world_t *world = ticker->next_world;
        ticker->next_world = TAILQ_NEXT(world, among_busy);
        if (!lf_client_world_tick(world, ticker->time_ns))
            lf_ticker_stop(ticker, world);
    }
    lf_metrics_count(ticker->metrics, LF_COUNT_BODY_UPDATES, ticker->body_updates);
    schedule(ticker);
}

void lf_ticker_init(lf_ticker_t *ticker, lf_actor_t *actor, lf_metrics_t *metrics)
{
    ticker->timer = lf_timer(actor, on_timer, ticker, 0);
    ticker->metrics = metrics;
    TAILQ_INIT(&ticker->busy);
}

void lf_ticker_start(lf_ticker_t *ticker, lf_client_world_t *world)
{
    if (world->busy)
        return;
    const bool was_idle = TAILQ_EMPTY(&ticker->busy);
    TAILQ_INSERT_TAIL(&ticker->busy, world, among_busy);
    world->busy = true;
    if (was_idle) {
        ticker->next_tick = tick_at(lf_actor_now(ticker->timer.actor)) + 1;
        schedule(ticker);
    }
}

void lf_ticker_stop(lf_ticker_t *ticker, lf_client_world_t *world)
{
    if (!world->busy)
        return;
    const bool was_next = world == ticker->next_world;
    if (was_next)
        ticker->next_world = TAILQ_NEXT(world, among_busy);
    TAILQ_REMOVE(&ticker->busy, world, among_busy);
    world->busy = false;
    if (was_next)
        schedule(ticker);
}
