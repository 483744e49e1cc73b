// IPv4 UDP sockets, each owned by one actor, which may have thousands. They are not read while
// the actor's shard is overloaded. In a simulation the same calls pass the same bytes through
// memory, between ports of one machine. Only a socket's own faults lose, delay or reorder them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

#define LF_UDP_ANY_IP UINT32_C(0)
#define LF_UDP_LOOPBACK UINT32_C(0x7F000001)

enum {
    LF_UDP_MAX_BYTES = 2048,     // a longer one is refused when sent, and dropped when received
    LF_UDP_MAX_ADDRESSES = 8,    // of one name; more are ignored
    LF_UDP_MAX_DELAYED = 200000, // of one actor's, that wait out their latency; more are lost
};

typedef struct lf_actor lf_actor_t;
typedef struct lf_udp lf_udp_t;

// In the machine's byte order.
typedef struct lf_udp_address {
    uint32_t ip;
    uint16_t port;
} lf_udp_address_t;

typedef struct lf_udp_datagram {
    lf_udp_t *socket;
    uint32_t client; // the socket's
    lf_udp_address_t from;
    const uint8_t *bytes; // until the callback returns
    size_t size;
} lf_udp_datagram_t;

// A time of lf_actor_now() in which every datagram is lost, or every one in one direction.
typedef struct lf_udp_outage {
    uint64_t from_ns, until_ns;
    bool spares_inbound, spares_outbound;
} lf_udp_outage_t;

// What is done on purpose to each datagram, in both directions. Zeroed, nothing is.
typedef struct lf_udp_faults {
    double loss;        // the chance that it is lost
    double duplication; // the chance that it arrives twice
    uint64_t latency_ns;
    uint64_t jitter_ns; // up to this much more delay, which reorders datagrams
    // Each way, with the headers of UDP and IP; 0 is no limit. Datagrams queue for their turn, and
    // one that would wait longer than `queue_ns` is lost.
    uint64_t bytes_a_second, queue_ns;
    lf_udp_outage_t outage;
} lf_udp_faults_t;

typedef struct lf_udp_options {
    lf_udp_address_t local; // port 0 is any free one
    void (*receive)(void *context, const lf_udp_datagram_t *datagram);
    void *context;
    uint32_t client;
    int receive_buffer_bytes; // to ask of the kernel; 0 leaves its default
    lf_udp_faults_t faults;
} lf_udp_options_t;

// LF_SYSTEM if the port is taken or descriptors have run out.
lf_status_t lf_udp_open(lf_actor_t *actor, const lf_udp_options_t *options, lf_udp_t **udp,
                        lf_error_t *error);

// Safe in any callback, and on NULL. What is still open after the stop hook is closed then.
// Datagrams that were sent, and still wait out their latency, leave at once.
void lf_udp_close(lf_udp_t *udp);

// Datagrams that are already on their way keep their fate.
void lf_udp_set_faults(lf_udp_t *udp, lf_udp_faults_t faults);

// With the port that was bound.
lf_udp_address_t lf_udp_local(const lf_udp_t *udp);

// Whether a datagram has arrived that the socket's owner has yet to be given.
bool lf_udp_has_unread(const lf_udp_t *udp);

// Never blocks. A full buffer or an unbound port loses the datagram, and is no error.
lf_status_t lf_udp_send(lf_udp_t *udp, lf_udp_address_t to, const void *bytes, size_t size,
                        lf_error_t *error);

typedef struct lf_udp_address_text {
    char text[sizeof "255.255.255.255:65535"];
} lf_udp_address_text_t;

lf_udp_address_text_t lf_udp_address_text(lf_udp_address_t address);

#define LF_UDP_ADDRESS_FORM "HOST or HOST:PORT, with a port from 1 to 65535"

// Whether the text has that form.
bool lf_udp_is_address(const char *text);

typedef struct lf_udp_addresses {
    size_t count;
    lf_udp_address_t items[LF_UDP_MAX_ADDRESSES]; // all different, and the system's choice first
} lf_udp_addresses_t;

// Looking a name up blocks, so this is for hosts; handlers have resolver.h. LF_INVALID for text of
// another form, LF_NOT_FOUND for an unknown host.
lf_status_t lf_udp_resolve_all(const char *text, uint16_t default_port,
                               lf_udp_addresses_t *addresses, lf_error_t *error);

// The same, for the first address alone.
lf_status_t lf_udp_resolve(const char *text, uint16_t default_port, lf_udp_address_t *address,
                           lf_error_t *error);

static inline bool lf_udp_address_equals(lf_udp_address_t a, lf_udp_address_t b)
{
    return a.ip == b.ip && a.port == b.port;
}

// Where the address is in the list; `count` if it is not there.
size_t lf_udp_addresses_find(const lf_udp_addresses_t *addresses, lf_udp_address_t address);
