#include "physics/ticker.h"

#include "physics/physics.h"
#include "physics/realm.h"

// The last tick at or before a time.
static uint64_t tick_at(uint64_t time_ns)
{
    return time_ns * LF_TICKS_PER_SECOND / LF_SECOND;
}

static uint64_t time_of(uint64_t tick)
{
    return (tick * LF_SECOND + LF_TICKS_PER_SECOND - 1) / LF_TICKS_PER_SECOND;
}

static void tick_realms(lf_ticker_t *ticker, uint64_t time_ns)
{
    for (lf_realm_t *realm = TAILQ_FIRST(&ticker->busy), *next; realm; realm = next) {
        next = TAILQ_NEXT(realm, among_busy);
        if (!lf_realm_tick(realm, time_ns))
            lf_ticker_stop(ticker, realm);
    }
}

static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    lf_ticker_t *ticker = context;
    const uint64_t now_ns = lf_actor_now(ticker->timer.actor);
    const uint64_t last = tick_at(now_ns);
    const uint64_t due = LF_MIN(last + 1 - ticker->next_tick, LF_PHYSICS_MAX_TICKS_IN_A_ROW);
    for (uint64_t tick = last + 1 - due; tick <= last; tick++)
        tick_realms(ticker, time_of(tick));

    // Those that were dropped count too. The oldest stands for all that ran in this row.
    for (uint64_t tick = ticker->next_tick; tick <= last; tick++)
        lf_metrics_time(ticker->metrics, LF_TIME_TICK_LAG,
                        now_ns - time_of(LF_MIN(tick, last + 1 - due)));
    lf_metrics_count(ticker->metrics, LF_COUNT_TICKS_DROPPED, last + 1 - due - ticker->next_tick);
    lf_metrics_count(ticker->metrics, LF_COUNT_BODY_UPDATES, ticker->body_updates);
    ticker->body_updates = 0;

    ticker->next_tick = last + 1;
    if (!TAILQ_EMPTY(&ticker->busy))
        lf_timer_at(&ticker->timer, time_of(ticker->next_tick));
}

void lf_ticker_init(lf_ticker_t *ticker, lf_actor_t *actor, lf_metrics_t *metrics)
{
    ticker->timer = lf_timer(actor, on_timer, ticker, 0);
    ticker->metrics = metrics;
    TAILQ_INIT(&ticker->busy);
}

void lf_ticker_start(lf_ticker_t *ticker, lf_realm_t *realm)
{
    if (realm->busy)
        return;
    if (TAILQ_EMPTY(&ticker->busy)) {
        ticker->next_tick = tick_at(lf_actor_now(ticker->timer.actor)) + 1;
        lf_timer_at(&ticker->timer, time_of(ticker->next_tick));
    }
    TAILQ_INSERT_TAIL(&ticker->busy, realm, among_busy);
    realm->busy = true;
}

void lf_ticker_stop(lf_ticker_t *ticker, lf_realm_t *realm)
{
    if (realm->busy)
        TAILQ_REMOVE(&ticker->busy, realm, among_busy);
    realm->busy = false;
}
