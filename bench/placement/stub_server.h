// A minimal server, on the caller's thread and real loopback UDP. It logs one client in, and then
// sends only what it is given, at once, so that nothing of its own is timed.
#pragma once

#include "actor/system.h"
#include "sandbox/core/link.h"
#include "wire/messages/message.h"
#include "wire/transport/server_end.h"

#define LF_STUB_PLAYER 0x50000001u

typedef struct lf_stub_server {
    lf_system_t *system;
    lf_sb_link_t link; // has its address
    lf_udp_address_t client;
    lf_server_end_t *end;
    lf_writer_t encoded;
    lf_msg_type_t awaited;
    uint64_t heard_ns;
} lf_stub_server_t;

// It must not move, and needs closing even after a failure.
lf_status_t lf_stub_server_open(lf_stub_server_t *server, lf_error_t *error);
void lf_stub_server_close(lf_stub_server_t *server);

void lf_stub_server_queue(lf_stub_server_t *server, const lf_msg_t *message);

// Sends what is queued, and waits for a message of this type. `elapsed_ns` may be NULL.
lf_status_t lf_stub_server_await(lf_stub_server_t *server, lf_msg_type_t type, uint64_t *elapsed_ns,
                                 lf_error_t *error);

// Sends what is queued, and lets the client come to rest.
void lf_stub_server_pause(lf_stub_server_t *server, uint64_t duration_ns);
