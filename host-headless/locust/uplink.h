// One TCP connection to a Locust master, under a name that no other has had. It never connects
// again, since a master that is sent news of a worker that it does not know stops listening.
#pragma once

#include <msgpack.h>

#include "actor/udp.h"
#include "host-headless/locust/order.h"

enum {
    LF_UPLINK_MAX_WAITING = 64,   // messages, each way
    LF_UPLINK_SILENCE_MS = 10000, // after which the master's machine is taken to be gone

    // What may come without the end of a message.
    LF_UPLINK_MAX_UNFINISHED_BYTES = 2 * LF_ORDER_MAX_BYTES,
};

typedef struct lf_uplink lf_uplink_t;

// Does not wait. What is sent meanwhile leaves once it has connected.
lf_uplink_t *lf_uplink_open(lf_udp_address_t master);

void lf_uplink_close(lf_uplink_t *link); // takes NULL too

// Whether it failed to connect, was cut, or brought too large a message. The orders that came
// before can still be received.
bool lf_uplink_is_broken(lf_uplink_t *link);

// LF_NOT_FOUND if none is waiting.
lf_status_t lf_uplink_receive(lf_uplink_t *link, lf_order_t *order, lf_error_t *error);

// Begin a message, pack one value as its data, and send it. Sending never blocks: a master that
// has stopped reading loses messages.
msgpack_packer *lf_uplink_begin(lf_uplink_t *link, const char *type);
void lf_uplink_send(lf_uplink_t *link);
