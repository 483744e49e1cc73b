// What both ends of a connection have in common. Each end is a state machine with no socket and no
// clock: datagrams and the time go in, and datagrams come out through a callback. In transport/,
// from the top down:
//
//     client_end.h, server_end.h   the handshake, the timers and each side's own rules
//     requester.h, resender.h      how a client repairs each direction, paced by round_trip.h
//     transmitter.h, receiver.h    one direction's reliable stream of packets
//     packer.h, assembler.h        messages into fragments, and back
//     packet.h, keys.h             the bytes of one datagram, and its checksum
//     login_request.h, net_error.h  two of its optional headers
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/duration.h"

enum {
    LF_DEFAULT_PORT = 9000,
    LF_DATAGRAM_MAX_BYTES = 1024, // the most that either end reads
};

// A server listens on two neighbouring ports. The value is what to add to its port number.
typedef enum lf_server_port {
    LF_PORT_MAIN,
    LF_PORT_SECOND,
} lf_server_port_t;

// Where an end's datagrams go. `port` is the server's: the destination for a client, and the source
// for a server. `send` must not call back into the end.
typedef struct lf_outlet {
    void (*send)(void *context, lf_server_port_t port, const uint8_t *bytes, size_t size);
    void *context;
    // Optional: whether datagrams wait to be given to the end. A client asks before it times out.
    bool (*has_unread)(void *context);
} lf_outlet_t;

// A whole game message, from its opcode on.
typedef struct lf_payload {
    const uint8_t *bytes;
    size_t size;
    uint32_t sequence; // counts the messages of one direction
    uint16_t queue;
    uint16_t time; // by the sender's clock, as in a packet's header
} lf_payload_t;
