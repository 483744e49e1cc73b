// The game messages of a packet capture, in the order in which each could be delivered. The file is
// read as it goes, so its size does not matter. It may hold many connections among other traffic,
// and may start in the middle of them.
//
//     while (lf_capture_next(capture, &message))
//         use(&message);
//     status = lf_capture_status(capture, &error);
#pragma once

#include "wire/messages/message.h"
#include "wire/transport/net_error.h"

enum {
    LF_CAPTURE_MAX_CONNECTIONS = 16384, // at one time
    LF_CAPTURE_MAX_SERVERS = 16,        // of one client socket; past it, one is forgotten
    LF_CAPTURE_IDLE_SECONDS = 120,      // after which a silent connection may be forgotten
};

typedef struct lf_capture lf_capture_t;

typedef struct lf_captured {
    uint64_t time_ns;    // since the capture began
    uint32_t connection; // numbered from 1, in order of appearance
    uint64_t login;      // the same for a connection and those to which it refers its client
    lf_sender_t sender;
    lf_payload_t payload; // its bytes last until the next call
    double game_time;     // in seconds, as the server last told it; 0 until it has
} lf_captured_t;

// Reads pcap and pcapng. The path "-" is standard input.
lf_status_t lf_capture_open(const char *path, lf_capture_t **capture, lf_error_t *error);
void lf_capture_close(lf_capture_t *capture);

// False at the end, or at an error.
bool lf_capture_next(lf_capture_t *capture, lf_captured_t *message);

// What stopped the reading, if it was not the end of the file.
lf_status_t lf_capture_status(const lf_capture_t *capture, lf_error_t *error);

// At the end: about how many messages could not be given, because the capture lacks packets.
uint64_t lf_capture_lost_messages(const lf_capture_t *capture);

// The last error so far that a server has put in a packet's header; NULL if none has.
const lf_net_error_t *lf_capture_net_error(const lf_capture_t *capture);
