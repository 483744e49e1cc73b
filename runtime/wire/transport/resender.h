// Sees to it that a client's packets reach the server. The server asks for a lost one only when it
// sees two more, and its acks are two seconds apart. But it answers an echo request as soon as it
// has every packet before it. Such a *probe* is an ack on demand, and times the round trip. A
// zeroed resender is ready.
#pragma once

#include "wire/transport/round_trip.h"
#include "wire/transport/transmitter.h"

enum {
    // Probes that an outage held up arrive together, and ten such would fail the speed check.
    LF_RESENDER_MAX_PROBES = 6,
};

typedef struct lf_probe {
    uint32_t sequence;
    float clock;
    uint64_t sent_ns;
} lf_probe_t;

typedef struct lf_resender {
    lf_probe_t probes[LF_RESENDER_MAX_PROBES]; // unanswered, oldest first
    uint32_t probe_count;
    float last_clock; // each probe's is later than the one before
    bool wants_probe;
    bool doubts; // the link has lost something, so a probe is to follow at leisure
    uint32_t vain_tries;
    uint64_t probed_ns;
    uint64_t resent_ns; // 0 if nothing ever was
} lf_resender_t;

// Acts on the acks, echoes and requests in a verified packet, even one that is ahead of a gap.
void lf_resender_hear(lf_resender_t *resender, lf_transmitter_t *transmitter,
                      const lf_packet_t *packet, lf_round_trip_t *trip, uint64_t now_ns);

// Call after sending messages.
void lf_resender_sent(lf_resender_t *resender, const lf_transmitter_t *transmitter,
                      uint64_t now_ns);

// Sends a probe, or repeats one, if that is due. `clock` is the connection's, in seconds.
void lf_resender_flush(lf_resender_t *resender, lf_transmitter_t *transmitter,
                       const lf_round_trip_t *trip, float clock, uint64_t now_ns);

uint64_t lf_resender_due_ns(const lf_resender_t *resender, const lf_round_trip_t *trip);
