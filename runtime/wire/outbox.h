// Messages that wait to be cut into fragments and packed. A zeroed outbox is empty and ready.
#pragma once

#include "wire/packet.h"

typedef struct lf_outbox {
    struct lf_outgoing *first, *last;
    struct lf_outgoing *packed; // the messages that the last packet finished
    size_t bytes;               // in the messages that wait
} lf_outbox_t;

// Copies a message, which must not be empty.
void lf_outbox_push(lf_outbox_t *outbox, uint16_t queue, const uint8_t *bytes, size_t size);

// Fills a packet's fragments, which last until the next call; false if nothing waits. Messages are
// numbered in order from `*next_sequence`. Packing is greedy, like ACE's: a small message or a
// large one's last piece takes any room that is left, and so overtakes what does not fit.
bool lf_outbox_pack(lf_outbox_t *outbox, uint32_t *next_sequence, lf_packet_t *packet);

void lf_outbox_free(lf_outbox_t *outbox);
