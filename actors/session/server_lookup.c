#include "session/server_lookup.h"

#define POLL_INTERVAL_NS (10 * LF_MILLISECOND)

static bool refresh(lf_server_lookup_t *lookup)
{
    if (!lookup->resolver ||
        lf_resolver_poll(lookup->resolver, lf_actor_now(lookup->timer.actor), &lookup->addresses))
        return true;
    lf_timer_after(&lookup->timer, POLL_INTERVAL_NS);
    return false;
}

static void on_poll_due(void *context, LF_UNUSED uint32_t client)
{
    lf_server_lookup_t *lookup = context;
    if (!refresh(lookup))
        return;
    LF_ARRAY_EACH (lf_timer_t *, timer, &lookup->waiting)
        lf_timer_after(*timer, 0);
    lookup->waiting.count = 0;
}

bool lf_server_lookup_ask(lf_server_lookup_t *lookup, lf_timer_t *timer,
                          lf_udp_addresses_t *addresses)
{
    if (lf_timer_is_set(&lookup->timer) || !refresh(lookup)) {
        LF_ARRAY_PUSH(&lookup->waiting, timer);
        return false;
    }
    *addresses = lookup->addresses;
    const size_t last_answered = lf_udp_addresses_find(addresses, lookup->last_answered);
    if (last_answered < addresses->count) {
        addresses->items[last_answered] = addresses->items[0];
        addresses->items[0] = lookup->last_answered;
    }
    return true;
}

void lf_server_lookup_withdraw(lf_server_lookup_t *lookup, const lf_timer_t *timer)
{
    for (size_t i = lookup->waiting.count; i-- > 0;) {
        if (lookup->waiting.items[i] == timer)
            LF_ARRAY_REMOVE(&lookup->waiting, i, 1);
    }
}

void lf_server_lookup_init(lf_server_lookup_t *lookup, lf_actor_t *actor,
                           const lf_session_config_t *config)
{
    *lookup = (lf_server_lookup_t){
        .resolver = config->resolver,
        .addresses = {1, {config->server}},
        .timer = lf_timer(actor, on_poll_due, lookup, 0),
    };
}

void lf_server_lookup_free(lf_server_lookup_t *lookup)
{
    lf_timer_cancel(&lookup->timer);
    LF_ARRAY_FREE(&lookup->waiting);
}
