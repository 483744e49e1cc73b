// The server's messages in the world, as messages for placement. Those about objects and movement
// are translated, with defaults for what the wire leaves out. The rest pass as Notices, undecoded.
#pragma once

#include "proto/messages.h"
#include "wire/messages/message.h"
#include "wire/transport.h"

// One client's way to placement.
typedef struct lf_inbound {
    lf_actor_t *actor;
    lf_address_t placement;
    uint32_t client;
    lf_arena_t *scratch; // reset for each message
    bool entered;        // Entering has been sent; no object goes before it
    bool warned;         // of a message that was cut short, which is dropped
} lf_inbound_t;

void lf_inbound_message(lf_inbound_t *inbound, const lf_payload_t *payload);

void lf_inbound_time(const lf_inbound_t *inbound, double game_seconds);

void lf_inbound_end(const lf_inbound_t *inbound, Lf__Disconnected__Cause cause, const char *reason);
