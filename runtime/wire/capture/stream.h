// Reassembles one direction of a captured connection. Unlike a client, it cannot ask for a resend
// and may start in the middle. So it must tell packets that the capture missed, which never come,
// from those that the network lost, which are resent.
#pragma once

#include "wire/transport/receiver.h"

typedef struct lf_captured_stream {
    lf_receiver_t receiver;
    bool checks_keys;  // only while every packet since the handshake has been heard
    bool knows_packet; // where the packets' sequences start
    uint32_t usual_first_message;

    uint32_t announced;    // the highest packet sequence known to be used
    uint32_t messages_end; // one past the highest message sequence heard
    uint32_t give_up_end;  // incomplete messages below this are given up
    uint32_t marked_end;   // `messages_end` at the last review
    uint64_t review_due_ns;
    uint64_t lost_messages;
} lf_captured_stream_t;

// Set up a stream from its handshake, or from the middle. It must not move in memory afterwards.
void lf_captured_stream_from_start(lf_captured_stream_t *stream, uint32_t seed,
                                   uint32_t usual_first_message);
void lf_captured_stream_from_middle(lf_captured_stream_t *stream);

// Gives how many of its messages were lost or are still undelivered.
uint64_t lf_captured_stream_free(lf_captured_stream_t *stream);

// False if the packet's checksum is known to be wrong.
bool lf_captured_stream_add(lf_captured_stream_t *stream, const lf_packet_t *packet,
                            uint64_t now_ns);

// The other end has acknowledged this sequence, so nothing up to it will be sent again.
void lf_captured_stream_acked(lf_captured_stream_t *stream, uint32_t sequence);

// The capture has no more packets of this stream.
void lf_captured_stream_finish(lf_captured_stream_t *stream);

// The next message in delivery order. The bytes last until the next call.
bool lf_captured_stream_next(lf_captured_stream_t *stream, lf_payload_t *payload);
