// A UDP relay on loopback, for one client, that writes what passes as a pcap file.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

typedef struct lf_relay {
    uint16_t port; // and the next
    uint16_t server_port;
    const char *path;
    int sockets[3]; // the two that face the client, and the one that faces the server
    atomic_bool stopping;
    pthread_t thread;
} lf_relay_t;

void lf_relay_start(lf_relay_t *relay, uint16_t server_port, const char *path);
void lf_relay_stop(lf_relay_t *relay);
