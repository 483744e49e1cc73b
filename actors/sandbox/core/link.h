// The sandbox's two sockets.
#pragma once

#include "sandbox/options.h"
#include "wire/transport.h"

typedef void lf_sb_link_deliver_t(void *context, lf_server_port_t port, lf_udp_address_t from,
                                  const uint8_t *bytes, size_t size);

typedef struct lf_sb_link {
    // Set these, and zero the rest.
    lf_actor_t *actor;
    lf_sb_link_deliver_t *deliver;
    void *context;

    lf_udp_address_t address; // of the main port
    lf_udp_t *sockets[2];     // by lf_server_port_t
} lf_sb_link_t;

// Port 0 is any free pair. The link must not move afterwards.
lf_status_t lf_sb_link_open(lf_sb_link_t *link, lf_udp_address_t address, lf_error_t *error);
void lf_sb_link_close(lf_sb_link_t *link);

void lf_sb_link_set_faults(lf_sb_link_t *link, lf_udp_faults_t faults);

void lf_sb_link_send(lf_sb_link_t *link, lf_server_port_t port, lf_udp_address_t to,
                     const uint8_t *bytes, size_t size);
