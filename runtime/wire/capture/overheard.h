// One direction of a connection, as a bystander hears it. A bystander cannot ask for anything again
// and may have come late, so it must tell what the capture missed from what the network lost.
#pragma once

#include "wire/transport/receiver.h"

typedef struct lf_overheard {
    lf_receiver_t receiver;
    bool checks_keys;  // only while every packet since the handshake has been heard
    bool knows_packet; // where the packets' sequences start
    uint32_t usual_first_message;

    uint32_t announced;    // the highest packet sequence known to be used
    uint32_t messages_end; // one past the highest message sequence heard
    uint32_t give_up_end;  // messages below this that are not whole never will be
    uint32_t marked_end;   // `messages_end` at the last review
    uint64_t review_due_ns;
    uint64_t lost_messages;
} lf_overheard_t;

// For a direction that is followed from its handshake, and for one joined later. Either must stay
// where it is in memory.
void lf_overheard_from_start(lf_overheard_t *stream, uint32_t seed, uint32_t usual_first_message);
void lf_overheard_from_middle(lf_overheard_t *stream);

// Gives how many of its messages were lost or are still undelivered.
uint64_t lf_overheard_free(lf_overheard_t *stream);

// False if the packet's checksum is known to be wrong.
bool lf_overheard_add(lf_overheard_t *stream, const lf_packet_t *packet, uint64_t now_ns);

// The other end has acknowledged this sequence, so nothing up to it will be sent again.
void lf_overheard_acked(lf_overheard_t *stream, uint32_t sequence);

// Nothing more will be heard.
void lf_overheard_finish(lf_overheard_t *stream);

// The next message in delivery order. The bytes last until the next call.
bool lf_overheard_next(lf_overheard_t *stream, lf_payload_t *payload);
