// Asks the server for the packets that a client has missed, as fast as they can come and no faster.
// A server answers each request at once and in full, so the pace is all ours: only a window of
// packets is asked for at a time, and none again while it may still be on its way. A zeroed
// requester is ready.
#pragma once

#include "wire/transport/receiver.h"
#include "wire/transport/round_trip.h"
#include "wire/transport/transmitter.h"

typedef struct lf_request {
    uint32_t sequence;
    bool repeated; // so its answer does not time the round trip
    uint64_t asked_ns, due_ns;
} lf_request_t;

typedef struct lf_requester {
    uint32_t announced;             // the highest sequence that the server is known to have used
    uint32_t reached, ever_reached; // what is missing up to here is in `open`; or once was
    LF_ARRAY(lf_request_t) open;    // in the order of asking
    uint32_t growth;                // of the window
    uint32_t vain_tries;
    uint64_t answered_ns;
    uint64_t quickest_ns; // of the answers since the gap opened; 0 before the first
} lf_requester_t;

void lf_requester_free(lf_requester_t *requester);

// Call with each verified packet.
void lf_requester_hear(lf_requester_t *requester, const lf_packet_t *packet, lf_round_trip_t *trip,
                       uint64_t now_ns);

// Sends the requests that are due. True if any had to be repeated.
bool lf_requester_flush(lf_requester_t *requester, const lf_receiver_t *receiver,
                        const lf_transmitter_t *transmitter, const lf_round_trip_t *trip,
                        uint64_t now_ns);

uint64_t lf_requester_due_ns(const lf_requester_t *requester);
