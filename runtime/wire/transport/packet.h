// One datagram: a header, the optional headers that its flags name, and fragments of messages.
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "wire/transport.h"

enum {
    LF_PACKET_HEADER_BYTES = 20,
    LF_PACKET_BODY_BYTES = 464, // the most that we put behind a header
    LF_FRAGMENT_HEADER_BYTES = 16,
    LF_FRAGMENT_DATA_BYTES = 448,
    LF_PACKET_MAX_FRAGMENTS =
        (LF_DATAGRAM_MAX_BYTES - LF_PACKET_HEADER_BYTES) / LF_FRAGMENT_HEADER_BYTES,
    LF_PACKET_MAX_SEQUENCES = 115, // in a request to retransmit, or its rejection
    LF_FIRST_PACKET = 2,           // the first sequence, in both directions
    LF_FIRST_SERVER_MESSAGE = 0,
    LF_FIRST_CLIENT_MESSAGE = 1,
};

#define LF_FRAGMENT_ID UINT32_C(0x80000000) // what ACE puts in every fragment, and ignores

typedef enum lf_packet_flag {
    LF_PACKET_RETRANSMISSION = 0x1,
    LF_PACKET_KEYED = 0x2, // the checksum is masked with a key; the payload never is
    LF_PACKET_FRAGMENTS = 0x4,
    LF_PACKET_SERVER_SWITCH = 0x100,
    LF_PACKET_LOGON_SERVER = 0x200,
    LF_PACKET_REFERRAL = 0x800,
    LF_PACKET_NAK = 0x1000,    // asks for packets again
    LF_PACKET_REJECT = 0x2000, // those packets are forgotten
    LF_PACKET_ACK = 0x4000,
    LF_PACKET_DISCONNECT = 0x8000,
    LF_PACKET_LOGIN_REQUEST = 0x10000,
    LF_PACKET_WORLD_LOGIN = 0x20000,
    LF_PACKET_CONNECT_REQUEST = 0x40000,
    LF_PACKET_CONNECT_RESPONSE = 0x80000,
    LF_PACKET_NET_ERROR = 0x100000,
    LF_PACKET_NET_ERROR_DISCONNECT = 0x200000,
    LF_PACKET_COMMAND = 0x400000, // we send only the one that does nothing
    LF_PACKET_TIME_SYNC = 0x1000000,
    LF_PACKET_ECHO_REQUEST = 0x2000000,
    LF_PACKET_ECHO_RESPONSE = 0x4000000,
    LF_PACKET_FLOW = 0x8000000,
} lf_packet_flag_t;

typedef struct lf_fragment {
    uint32_t sequence; // of its message
    uint32_t id;
    uint16_t count, index;
    uint16_t queue;
    uint16_t size; // of the data
    uint16_t time; // of the packet that it was read from
    const uint8_t *data;
} lf_fragment_t;

typedef struct lf_sequences {
    uint32_t count;
    uint32_t items[LF_PACKET_MAX_SEQUENCES];
} lf_sequences_t;

typedef struct lf_connect_request {
    double server_time;
    uint64_t cookie;
    uint32_t client_id;
    uint32_t server_seed, client_seed;
} lf_connect_request_t;

// A field below `iteration` has a meaning only with its flag.
typedef struct lf_packet {
    uint32_t sequence;
    uint32_t flags;
    uint16_t id, time, iteration;

    lf_sequences_t nak, reject;
    uint32_t ack;
    struct {
        const uint8_t *bytes;
        size_t size;
    } login_request; // see login_request.h
    lf_connect_request_t connect_request;
    uint64_t connect_response; // the cookie
    uint32_t net_error;        // with either of its flags; see net_error.h
    double time_sync;
    float echo_request;
    struct {
        float client_time, holding_time;
    } echo_response;
    struct {
        uint32_t bytes;
        uint16_t interval;
    } flow;
    size_t fragment_count;
    lf_fragment_t fragments[LF_PACKET_MAX_FRAGMENTS];

    // Set by lf_packet_read() alone.
    const uint8_t *bytes; // the datagram, without anything that trails its body
    size_t size;
    uint32_t checksum;
    uint32_t key; // what the checksum implies; 0 for a sound packet that is not keyed
} lf_packet_t;

typedef struct lf_datagram {
    size_t size;
    uint8_t bytes[LF_DATAGRAM_MAX_BYTES];
} lf_datagram_t;

uint32_t lf_hash32(const uint8_t *bytes, size_t size);

// False if the datagram is malformed. The packet points into `bytes`.
bool lf_packet_read(const uint8_t *bytes, size_t size, lf_packet_t *packet);

// The packet must fit a datagram. `key` is 0 unless it is keyed.
void lf_packet_write(const lf_packet_t *packet, uint32_t key, lf_datagram_t *datagram);

// Flags a written packet as a retransmission, keeping its key.
void lf_packet_mark_resent(uint8_t *bytes);

// False if the packet is not keyed and its checksum is wrong. Keys are judged by keys.h.
static inline bool lf_packet_is_plausible(const lf_packet_t *packet)
{
    return packet->flags & LF_PACKET_KEYED || packet->key == 0;
}

// A server's refusal of our version: a message with no handshake, under a key that we cannot know.
static inline bool lf_packet_is_early_refusal(const lf_packet_t *packet)
{
    return packet->sequence == 0 && packet->flags == (LF_PACKET_KEYED | LF_PACKET_FRAGMENTS);
}

// Whether the packet has a place of its own in the stream. Bare acks, NAKs and errors only
// repeat the sender's last sequence, and the handshake comes before the stream.
bool lf_packet_takes_sequence(const lf_packet_t *packet);
