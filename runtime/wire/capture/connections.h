// The connections that are open at one point of a capture, and which of them a packet belongs to.
// One client socket may have several at once, as with a login server and a world server.
#pragma once

#include <sys/queue.h>

#include "wire/capture/capture.h"
#include "wire/capture/stream.h"
#include "wire/capture/udp_file.h"

typedef struct lf_captured_connection {
    LIST_ENTRY(lf_captured_connection) siblings; // of the same client socket
    uint64_t serial;
    lf_udp_endpoint_t client;
    lf_udp_endpoint_t servers[2]; // by lf_sender_t: its main port, as either direction shows it
    uint64_t cookie;
    uint32_t number; // as in lf_captured_t; 0 until it needs one
    uint64_t login;  // the serial of the connection with which its login began
    bool spoken;     // a keyed packet has gone by
    bool refers;     // it has sent its client on to another server
    uint64_t heard_ns;
    double game_time;
    lf_captured_stream_t streams[2]; // by lf_sender_t
} lf_captured_connection_t;

// A zeroed one is empty and ready.
typedef struct lf_connections {
    lf_map_t all;     // by serial
    lf_map_t sockets; // a list of connections for each client endpoint
    uint64_t last_serial;
    uint32_t last_number;
    uint64_t lost_messages; // of those that are forgotten
    bool overflowed;        // past LF_CAPTURE_MAX_CONNECTIONS
} lf_connections_t;

// Adds a packet to its stream. NULL if it is none of a stream's; a handshake opens or ends some.
lf_captured_connection_t *lf_connections_take(lf_connections_t *connections,
                                              const lf_udp_frame_t *datagram,
                                              const lf_packet_t *packet, lf_sender_t *sender);

// A connection whose handshake was not captured gets its number only with its first message, since
// until then it may be unrelated traffic.
uint32_t lf_connections_number(lf_connections_t *connections, lf_captured_connection_t *connection);

// Forgets the connections that have been silent since that time. With LF_NEVER, this frees them
// all.
void lf_connections_forget_silent_since(lf_connections_t *connections, uint64_t time_ns);
