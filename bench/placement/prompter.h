// The least of a server, on the caller's thread and real loopback UDP. It logs one client in, and
// then sends only what it is given, at once, so that nothing of its own is timed.
#pragma once

#include "actor/system.h"
#include "sandbox/link.h"
#include "wire/transport/server_end.h"

#define LF_PROMPTED_PLAYER 0x50000001u

typedef struct lf_prompter {
    lf_system_t *system;
    lf_link_t link; // has its address
    lf_udp_address_t client;
    lf_server_end_t *end;
    lf_writer_t encoded;
    lf_msg_type_t awaited;
    uint64_t heard_ns;
} lf_prompter_t;

// It must not move, and needs closing even after a failure.
lf_status_t lf_prompter_open(lf_prompter_t *prompter, lf_error_t *error);
void lf_prompter_close(lf_prompter_t *prompter);

void lf_prompter_queue(lf_prompter_t *prompter, const lf_msg_t *message);

// Sends what is queued, and waits for a message of this type. `elapsed_ns` may be NULL.
lf_status_t lf_prompter_await(lf_prompter_t *prompter, lf_msg_type_t type, uint64_t *elapsed_ns,
                              lf_error_t *error);

// Sends what is queued, and lets the client come to rest.
void lf_prompter_pause(lf_prompter_t *prompter, uint64_t duration_ns);
