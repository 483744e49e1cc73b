// One TCP connection to a Locust master, under a new, unique worker name. It never reconnects,
// because a master stops listening when it gets a message from a worker that it does not know.
#pragma once

#include <msgpack.h>

#include "actor/udp.h"
#include "host-headless/locust/master_message.h"

enum {
    LF_MASTER_LINK_MAX_WAITING = 64,   // messages, each way
    LF_MASTER_LINK_SILENCE_MS = 10000, // after which the master's machine is taken to be gone

    // The most bytes that may arrive without completing a message.
    LF_MASTER_LINK_MAX_UNFINISHED_BYTES = 2 * LF_MASTER_MESSAGE_MAX_BYTES,
};

typedef struct lf_master_link lf_master_link_t;

// Does not wait. What is sent meanwhile leaves once it has connected.
lf_master_link_t *lf_master_link_open(lf_udp_address_t master);

void lf_master_link_close(lf_master_link_t *link); // takes NULL too

// True if it failed to connect, was cut, or brought too large a message. Messages that came before
// that can still be received.
bool lf_master_link_is_broken(lf_master_link_t *link);

// LF_NOT_FOUND if none is waiting.
lf_status_t lf_master_link_receive(lf_master_link_t *link, lf_master_message_t *order,
                                   lf_error_t *error);

// Begin a message, pack one value as its data, and send it. Sending never blocks: a master that
// has stopped reading loses messages.
msgpack_packer *lf_master_link_begin(lf_master_link_t *link, const char *type);
void lf_master_link_send(lf_master_link_t *link);
