// Writes a capture of traffic that never was, a packet at a time.
#pragma once

#include <pcap/pcap.h>

#include "wire/capture/udp_file.h"
#include "wire/messages/message.h"
#include "wire/transport/keys.h"
#include "wire/transport/packet.h"

typedef struct forgery {
    const char *path;
    pcap_t *pcap;
    pcap_dumper_t *file;
    uint32_t connections;
    uint32_t frames; // a millisecond apart
} forgery_t;

// One direction of a connection. A test may change any of it.
typedef struct flow {
    forgery_t *forgery;
    lf_udp_endpoint_t from, to;
    uint32_t last_packet, next_message;
    lf_isaac_t keys;
} flow_t;

typedef struct flows {
    flow_t down, up;
} flows_t;

void forgery_open(forgery_t *forgery, void *folder);
const char *forgery_close(forgery_t *forgery);

// A connection whose handshake is not in the file; and one whose ConnectRequest is.
flows_t forge_flows(forgery_t *forgery, lf_udp_endpoint_t client, lf_udp_endpoint_t server);
flows_t forge_handshake(forgery_t *forgery, lf_udp_endpoint_t client, lf_udp_endpoint_t server);

// One that is keyed takes the next sequence and key.
void forge_packet(flow_t *flow, lf_packet_t packet);

void forge_bytes(flow_t *flow, const void *bytes, size_t size);
void forge_message(flow_t *flow, lf_msg_t message);
