// The sending side of one direction: gives packets their sequences and keys, and keeps them until
// the other end is known to have them.
#pragma once

#include "base/array.h"
#include "wire/transport/keys.h"
#include "wire/transport/packer.h"

typedef struct lf_kept_packet {
    uint64_t made_ns;
    uint64_t sent_ns; // most recently
    uint8_t *bytes;
    size_t size;
} lf_kept_packet_t;

typedef struct lf_transmitter {
    lf_outlet_t outlet;
    lf_server_port_t port; // these three are the owner's to change
    uint16_t id, time;
    uint32_t last_sequence;
    uint32_t next_message;
    LF_ARRAY(lf_kept_packet_t) kept; // in sequence order, up to the last
    lf_isaac_t keys;
} lf_transmitter_t;

// Its keys are to be seeded before the first keyed packet.
void lf_transmitter_init(lf_transmitter_t *transmitter, lf_outlet_t outlet, uint32_t first_message);
void lf_transmitter_free(lf_transmitter_t *transmitter);

// Sends a packet that takes neither a sequence nor a key, and is not kept.
void lf_transmit_once(const lf_transmitter_t *transmitter, lf_server_port_t port,
                      lf_packet_t *packet);

// Sends a packet under the next sequence and, if it is keyed, the next key.
void lf_transmit(lf_transmitter_t *transmitter, lf_packet_t *packet, uint64_t now_ns);

// Sends one packet of the packer's messages. False if there are none.
bool lf_transmit_messages(lf_transmitter_t *transmitter, lf_packer_t *packer, uint64_t now_ns);

// False if the packet is not kept.
bool lf_retransmit(lf_transmitter_t *transmitter, uint32_t sequence, uint64_t now_ns);

// The sequence of the first kept packet; with none, that of the next to be sent.
static inline uint32_t lf_transmitter_first_kept(const lf_transmitter_t *transmitter)
{
    return transmitter->last_sequence + 1 - (uint32_t)transmitter->kept.count;
}

// NULL if the packet is not kept.
static inline lf_kept_packet_t *lf_transmitter_kept(const lf_transmitter_t *transmitter,
                                                    uint32_t sequence)
{
    const uint32_t index = sequence - lf_transmitter_first_kept(transmitter);
    return index < transmitter->kept.count ? &transmitter->kept.items[index] : NULL;
}

// Forgets the packets up to and including `sequence`.
void lf_transmitter_forget(lf_transmitter_t *transmitter, uint32_t sequence);
