// Messages that wait to be cut into fragments and packed. A zeroed packer is empty and ready.
#pragma once

#include "wire/transport/packet.h"

typedef struct lf_packer {
    struct lf_outgoing *first, *last;
    struct lf_outgoing *packed; // the messages that the last packet finished
    size_t bytes;               // in the messages that wait
    bool keeps_order;           // no message overtakes one that does not fit
} lf_packer_t;

// Copies a message, which must not be empty.
void lf_packer_push(lf_packer_t *packer, uint16_t queue, const uint8_t *bytes, size_t size);

// Fills a packet's fragments, which last until the next call; false if nothing waits. Messages are
// numbered in order from `*next_sequence`. Packing is greedy, like ACE's: a small message or a
// large one's last piece takes any room that is left, and so overtakes what does not fit.
bool lf_packer_pack(lf_packer_t *packer, uint32_t *next_sequence, lf_packet_t *packet);

void lf_packer_free(lf_packer_t *packer);
