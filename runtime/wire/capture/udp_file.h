// The UDP/IPv4 datagrams of a pcap or pcapng file, one at a time. It reads Ethernet, BSD loopback,
// Linux cooked and raw IP frames, and passes over all other traffic.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct lf_udp_file lf_udp_file_t;

typedef struct lf_udp_endpoint {
    uint32_t host;
    uint16_t port;
} lf_udp_endpoint_t;

typedef struct lf_udp_frame {
    uint64_t time_ns; // since the file's first frame; it never goes back
    lf_udp_endpoint_t source, destination;
    const uint8_t *bytes; // until the next call
    size_t size;
} lf_udp_frame_t;

// The path "-" is standard input.
lf_status_t lf_udp_file_open(const char *path, lf_udp_file_t **file, lf_error_t *error);
void lf_udp_file_close(lf_udp_file_t *file);

// LF_NOT_FOUND at the end of the file, and LF_CORRUPT where it is damaged or cut short.
lf_status_t lf_udp_file_next(lf_udp_file_t *file, lf_udp_frame_t *datagram, lf_error_t *error);
