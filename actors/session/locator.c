#include "session/locator.h"

#define POLL_INTERVAL_NS (10 * LF_MILLISECOND)

static bool refresh(lf_locator_t *locator)
{
    if (!locator->resolver ||
        lf_resolver_poll(locator->resolver, lf_actor_now(locator->timer.actor),
                         &locator->addresses))
        return true;
    lf_timer_after(&locator->timer, POLL_INTERVAL_NS);
    return false;
}

static void on_poll_due(void *context, LF_UNUSED uint32_t client)
{
    lf_locator_t *locator = context;
    if (!refresh(locator))
        return;
    LF_ARRAY_EACH (lf_timer_t *, timer, &locator->waiting)
        lf_timer_after(*timer, 0);
    locator->waiting.count = 0;
}

bool lf_locator_ask(lf_locator_t *locator, lf_timer_t *timer, lf_udp_addresses_t *addresses)
{
    if (lf_timer_is_set(&locator->timer) || !refresh(locator)) {
        LF_ARRAY_PUSH(&locator->waiting, timer);
        return false;
    }
    *addresses = locator->addresses;
    const size_t favourite = lf_udp_addresses_find(addresses, locator->favourite);
    if (favourite < addresses->count) {
        addresses->items[favourite] = addresses->items[0];
        addresses->items[0] = locator->favourite;
    }
    return true;
}

void lf_locator_withdraw(lf_locator_t *locator, const lf_timer_t *timer)
{
    for (size_t i = locator->waiting.count; i-- > 0;) {
        if (locator->waiting.items[i] == timer)
            LF_ARRAY_REMOVE(&locator->waiting, i, 1);
    }
}

void lf_locator_init(lf_locator_t *locator, lf_actor_t *actor, const lf_session_config_t *config)
{
    *locator = (lf_locator_t){
        .resolver = config->resolver,
        .addresses = {1, {config->server}},
        .timer = lf_timer(actor, on_poll_due, locator, 0),
    };
}

void lf_locator_free(lf_locator_t *locator)
{
    lf_timer_cancel(&locator->timer);
    LF_ARRAY_FREE(&locator->waiting);
}
