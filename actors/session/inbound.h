// The server's messages in the world, as messages for placement. Those about objects and movement
// are translated, with defaults for what the wire leaves out. The rest pass as Notices, undecoded.
#pragma once

#include "metrics/metrics.h"
#include "proto/messages.h"
#include "session/overtaking.h"
#include "wire/messages/unreadable.h"
#include "wire/transport.h"

// Where one client's messages for placement go.
typedef struct lf_inbound {
    lf_actor_t *actor;
    lf_address_t placement;
    uint32_t client;
    lf_arena_t *scratch;   // reset for each message
    bool entered;          // Entering has been sent; no object goes before it
    lf_metrics_t *metrics; // optional
    uint16_t stamp;        // the latest of the server's packets
    lf_overtaking_t overtaking;
} lf_inbound_t;

// One of the server's messages. It lasts until the next is read.
typedef struct lf_received {
    lf_payload_t payload;
    lf_msg_t message; // only its type, if it is malformed
    bool malformed;
    lf_error_t error; // set if it is malformed
} lf_received_t;

// Every message is read here first, and counted if it is malformed or unknown.
void lf_inbound_read(const lf_inbound_t *inbound, const lf_payload_t *payload,
                     lf_received_t *received);

void lf_inbound_message(lf_inbound_t *inbound, const lf_received_t *received);

// Takes the `time` of each message before the message, and that of an ack. See ServerTick.
void lf_inbound_stamp(lf_inbound_t *inbound, uint16_t stamp);

void lf_inbound_time(const lf_inbound_t *inbound, double game_seconds);

void lf_inbound_end(const lf_inbound_t *inbound, Lf__Disconnected__Cause cause, const char *reason);
