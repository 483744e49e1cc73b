// The receiving side of one direction: checks keys, holds the packets that are ahead of a gap, and
// feeds the assembler in sequence order.
#pragma once

#include "wire/transport/assembler.h"
#include "wire/transport/keys.h"

enum {
    // A packet this far past a gap is always held. One that is further, as after an outage, is held
    // within the next two limits, and must otherwise be asked for again.
    LF_RECEIVER_MAX_AHEAD = 4096,
    LF_RECEIVER_MAX_GAP = 65536,
    LF_RECEIVER_MAX_HELD_BYTES = LF_ASSEMBLER_MAX_BYTES / 2,
};

// For a sender that may number its messages from anywhere: the first is the lowest in the first
// packet that has any.
#define LF_ANY_FIRST_MESSAGE UINT32_MAX

// Optional: sees each packet once, in order, for the sake of its optional headers.
typedef struct lf_packet_observer {
    void (*observe)(void *context, const lf_packet_t *packet);
    void *context;
} lf_packet_observer_t;

typedef struct lf_receiver {
    lf_packet_observer_t observer;
    uint32_t processed;    // the highest sequence without a gap
    lf_map_t held;         // by sequence
    size_t held_bytes;     // as the assembler will count them, when it gets them all at once
    bool is_short_sighted; // like ACE, it searches only LF_KEY_WINDOW keys, whatever the gap
    bool knows_first_message;
    lf_assembler_t assembler;
    lf_key_window_t keys;
} lf_receiver_t;

void lf_receiver_init(lf_receiver_t *receiver, uint32_t seed, uint32_t first_message,
                      lf_packet_observer_t observer);
void lf_receiver_free(lf_receiver_t *receiver);

// True if the checksum is right. That uses up the packet's key, so a duplicate fails. A packet that
// is too far ahead also fails, but its key stays usable for when it is resent.
bool lf_receiver_verify(lf_receiver_t *receiver, const lf_packet_t *packet);

// Processes a verified packet, and those that waited for it; or holds it, unless its place is
// taken; or drops it as old. Sequence 0 is outside the order, and is processed at once.
void lf_receiver_take(lf_receiver_t *receiver, const lf_packet_t *packet);

// Lists the earliest sequences up to `last` that have not come.
void lf_receiver_list_missing(const lf_receiver_t *receiver, uint32_t last,
                              lf_sequences_t *missing);

bool lf_receiver_lacks(const lf_receiver_t *receiver, uint32_t sequence);

// Stops waiting for the next packet.
void lf_receiver_skip(lf_receiver_t *receiver);
