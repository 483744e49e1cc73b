// Keeps the addresses of one name up to date for any number of actors, on any threads. A look-up
// runs on a thread of its own, one at a time, so no actor waits for it and a crowd shares it.
#pragma once

#include "actor/udp.h"
#include "base/duration.h"

#define LF_RESOLVER_FRESH_NS LF_SECOND // for how long an answer is given without a new look-up

typedef struct lf_resolver lf_resolver_t;

typedef lf_status_t lf_look_up_t(const char *text, uint16_t default_port,
                                 lf_udp_addresses_t *addresses, lf_error_t *error);

// `look_up` is lf_udp_resolve_all(), but in tests. The first look-up blocks, and counts as made
// when the actors' clock began. It must succeed, unless the name `may_be_unknown`: then it is
// warned of, and has no address until a later one succeeds.
lf_status_t lf_resolver_open(const char *text, uint16_t default_port, lf_look_up_t *look_up,
                             bool may_be_unknown, lf_resolver_t **resolver, lf_error_t *error);

// Does not wait for a look-up that is under way. Takes NULL too.
void lf_resolver_close(lf_resolver_t *resolver);

// Gives the latest addresses, and whether they are fresh. If not, a look-up is now under way: ask
// again until they are. One that fails is warned of, and leaves the addresses as they were.
bool lf_resolver_poll(lf_resolver_t *resolver, uint64_t now_ns, lf_udp_addresses_t *addresses);
