// Finds the server's addresses. Its name is looked up again for each login, and logins wait here
// for the answer.
#pragma once

#include "base/array.h"
#include "session/session.h"

typedef struct lf_server_lookup {
    lf_resolver_t *resolver; // NULL if the server has only an address
    lf_udp_addresses_t addresses;
    lf_udp_address_t last_answered; // the last at which a login request was answered
    lf_timer_t timer;
    LF_ARRAY(lf_timer_t *) waiting;
} lf_server_lookup_t;

// It must not move afterwards.
void lf_server_lookup_init(lf_server_lookup_t *lookup, lf_actor_t *actor,
                           const lf_session_config_t *config);
void lf_server_lookup_free(lf_server_lookup_t *lookup);

// Gives the addresses to try, the likeliest first. False if they are being looked up: the timer
// then fires when it is worth asking again, and must be withdrawn before it is freed.
bool lf_server_lookup_ask(lf_server_lookup_t *lookup, lf_timer_t *timer,
                          lf_udp_addresses_t *addresses);
void lf_server_lookup_withdraw(lf_server_lookup_t *lookup, const lf_timer_t *timer);
