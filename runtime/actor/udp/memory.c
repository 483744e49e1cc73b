// A simulation's sockets: one machine, which has every address and one socket to a port.
#include "actor/internal.h"

enum {
    FIRST_FREE_PORT = 32768,
    FREE_PORT_COUNT = UINT16_MAX + 1 - FIRST_FREE_PORT,
};

typedef struct lf_queued_datagram {
    struct lf_queued_datagram *next;
    lf_udp_address_t from;
    uint16_t port;
    size_t size;
    uint8_t bytes[];
} queued_t;

// Ports are handed out in rotation, so that a closed socket's late datagrams do not reach the next
// socket. 0 if none is free.
static uint16_t find_free_port(lf_system_t *system)
{
    for (size_t i = 0; i < FREE_PORT_COUNT; i++) {
        const uint16_t port = FIRST_FREE_PORT + system->ports_tried++ % FREE_PORT_COUNT;
        if (!lf_map_get(&system->ports, port))
            return port;
    }
    return 0;
}

static lf_status_t open_socket(lf_udp_t *udp, lf_error_t *error)
{
    lf_system_t *system = udp->actor->system;
    lf_udp_address_t *local = &udp->options.local;
    if (!local->port)
        local->port = find_free_port(system);
    if (!local->port || lf_map_get(&system->ports, local->port))
        return lf_fail(error, LF_SYSTEM, "Address already in use");
    udp->key = local->port;
    lf_map_put(&system->ports, local->port, udp);
    return LF_OK;
}

static void close_socket(lf_udp_t *udp)
{
    lf_map_remove(&udp->actor->system->ports, udp->key);
}

static lf_status_t send_datagram(lf_udp_t *udp, lf_udp_address_t to, const void *bytes, size_t size,
                                 lf_error_t *error LF_UNUSED)
{
    const lf_udp_t *receiver = lf_map_get(&udp->actor->system->ports, to.port);
    if (!receiver ||
        (receiver->options.local.ip != LF_UDP_ANY_IP && receiver->options.local.ip != to.ip))
        return LF_OK;

    queued_t *queued = lf_alloc(sizeof *queued + size);
    *queued = (queued_t){.from = udp->options.local, .port = to.port, .size = size};
    if (queued->from.ip == LF_UDP_ANY_IP)
        queued->from.ip = LF_UDP_LOOPBACK;
    if (size)
        memcpy(queued->bytes, bytes, size);

    lf_sockets_t *sockets = &receiver->actor->sockets;
    if (sockets->first_queued)
        sockets->last_queued->next = queued;
    else
        sockets->first_queued = queued;
    sockets->last_queued = queued;
    return LF_OK;
}

static bool has_unread(const lf_udp_t *udp)
{
    const queued_t *queued = udp->actor->sockets.first_queued;
    while (queued && queued->port != udp->key)
        queued = queued->next;
    return queued != NULL;
}

static queued_t *take_queued(lf_sockets_t *sockets)
{
    queued_t *queued = sockets->first_queued;
    sockets->first_queued = queued->next;
    return queued;
}

static void deliver(lf_actor_t *actor, size_t limit)
{
    for (size_t i = 0; i < limit && actor->sockets.first_queued; i++) {
        queued_t *queued = take_queued(&actor->sockets);
        lf_udp_t *udp = lf_map_get(&actor->sockets.open, queued->port);
        if (udp)
            lf_udp_receive(udp, queued->from, queued->bytes, queued->size);
        free(queued);
    }
}

static void release(lf_sockets_t *sockets)
{
    while (sockets->first_queued)
        free(take_queued(sockets));
}

const lf_network_t lf_memory_network = {open_socket, close_socket, send_datagram,
                                        has_unread,  deliver,      release};
