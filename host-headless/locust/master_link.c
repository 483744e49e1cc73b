#include "host-headless/locust/master_link.h"

#include <czmq.h>

#include "base/alloc.h"
#include "base/assert.h"
#include "base/clock.h"
#include "base/duration.h"
#include "base/reader.h"
#include "base/signal_mask.h"
#include "host-headless/locust/tcp_count.h"
#include "host-headless/locust/worker_message.h"

enum {
    PING_MS = 1000,
    PONG_BYTES = 7,
    LINGER_MS = 1000, // how long an exit waits for unsent messages
    // Turning reconnection off would make ZeroMQ discard the master's last orders.
    RECONNECT_MS = 7 * 24 * 3600 * 1000,
};

struct lf_master_link {
    char *name;
    zsock_t *socket;
    zsock_t *events; // of the connection
    int descriptor;  // ZeroMQ's; -1 until it has connected
    bool is_broken, has_heard;
    uint64_t heard_bytes, heard_ns; // the connection's count and the time, at the last message
    msgpack_sbuffer message;
    msgpack_packer packer;
};

// As Locust's own workers make theirs.
static char *new_name(void)
{
    char host[HOST_NAME_MAX + 1] = "";
    gethostname(host, sizeof host - 1);
    zuuid_t *uuid = zuuid_new();
    char *name = lf_format("%s_%s", host, zuuid_str(uuid));
    zuuid_destroy(&uuid);
    return name;
}

static zsock_t *watch(zsock_t *socket, const char *name)
{
    char *endpoint = lf_format("inproc://landfall-locust-%s", name);
    const int failure = zmq_socket_monitor(zsock_resolve(socket), endpoint,
                                           ZMQ_EVENT_CONNECTED | ZMQ_EVENT_CONNECT_RETRIED |
                                               ZMQ_EVENT_DISCONNECTED);
    zsock_t *events = zsock_new_pair(endpoint);
    LF_ASSERT(!failure && events);
    free(endpoint);
    return events;
}

lf_master_link_t *lf_master_link_open(lf_udp_address_t master)
{
    lf_master_link_t *link = lf_alloc(sizeof *link);
    link->name = new_name();
    link->descriptor = -1;
    link->heard_ns = lf_clock_ns(CLOCK_MONOTONIC);
    msgpack_packer_init(&link->packer, &link->message, msgpack_sbuffer_write);

    link->socket = zsock_new(ZMQ_DEALER);
    LF_ASSERT(link->socket);
    zsock_set_identity(link->socket, link->name);
    zsock_set_maxmsgsize(link->socket, LF_MASTER_MESSAGE_MAX_BYTES);
    zsock_set_rcvhwm(link->socket, LF_MASTER_LINK_MAX_WAITING);
    zsock_set_sndhwm(link->socket, LF_MASTER_LINK_MAX_WAITING);
    zsock_set_heartbeat_ivl(link->socket, PING_MS);
    zsock_set_heartbeat_timeout(link->socket, LF_MASTER_LINK_SILENCE_MS);
    zsock_set_connect_timeout(link->socket, LF_MASTER_LINK_SILENCE_MS);
    zsock_set_reconnect_ivl(link->socket, RECONNECT_MS);
    const sigset_t mask = lf_signal_mask_block();
    link->events = watch(link->socket, link->name);
    const int failure = zsock_connect(link->socket, "tcp://%s", lf_udp_address_text(master).text);
    lf_signal_mask_restore(&mask);
    LF_ASSERT(!failure);
    return link;
}

void lf_master_link_close(lf_master_link_t *link)
{
    if (!link)
        return;
    zsock_set_linger(link->socket,
                     link->has_heard && !lf_master_link_is_broken(link) ? LINGER_MS : 0);
    // First, since an event that nobody can receive blocks ZeroMQ's thread.
    zmq_socket_monitor(zsock_resolve(link->socket), NULL, 0);
    zsock_destroy(&link->events);
    zsock_destroy(&link->socket);
    msgpack_sbuffer_destroy(&link->message);
    free(link->name);
    free(link);
}

static void take_event(lf_master_link_t *link)
{
    zmsg_t *event = zmsg_recv(link->events);
    lf_reader_t reader = lf_reader(zframe_data(zmsg_first(event)), zframe_size(zmsg_first(event)));
    if (lf_read_u16(&reader) == ZMQ_EVENT_CONNECTED)
        link->descriptor = (int)lf_read_u32(&reader);
    else
        link->is_broken = true;
    zmsg_destroy(&event);
}

// ZeroMQ limits the size of a part, but gathers any number of parts before it shows the first. Only
// the connection's own count tells of a message that does not end.
static bool is_flooded(const lf_master_link_t *link)
{
    const uint64_t pongs =
        (lf_clock_ns(CLOCK_MONOTONIC) - link->heard_ns) / (PING_MS * LF_MILLISECOND);
    const uint64_t most =
        link->heard_bytes + pongs * PONG_BYTES + LF_MASTER_LINK_MAX_UNFINISHED_BYTES;
    return lf_tcp_bytes_received(link->descriptor) > most &&
           !(zsock_events(link->socket) & ZMQ_POLLIN);
}

bool lf_master_link_is_broken(lf_master_link_t *link)
{
    const sigset_t mask = lf_signal_mask_block();
    while (zsock_events(link->events) & ZMQ_POLLIN)
        take_event(link);
    link->is_broken = link->is_broken || is_flooded(link);
    lf_signal_mask_restore(&mask);
    return link->is_broken;
}

lf_status_t lf_master_link_receive(lf_master_link_t *link, lf_master_message_t *order,
                                   lf_error_t *error)
{
    zmq_msg_t frame;
    zmq_msg_init(&frame);
    lf_status_t status = LF_NOT_FOUND;
    if (zmq_msg_recv(&frame, zsock_resolve(link->socket), ZMQ_DONTWAIT) >= 0) {
        link->has_heard = true;
        link->heard_bytes = lf_tcp_bytes_received(link->descriptor);
        link->heard_ns = lf_clock_ns(CLOCK_MONOTONIC);
        status = zmq_msg_more(&frame) ? lf_fail(error, LF_CORRUPT, "it has more than one part")
                                      : lf_master_message_read(zmq_msg_data(&frame),
                                                               zmq_msg_size(&frame), order, error);
    }
    zmq_msg_close(&frame);
    return status;
}

msgpack_packer *lf_master_link_begin(lf_master_link_t *link, const char *type)
{
    msgpack_sbuffer_clear(&link->message);
    msgpack_pack_array(&link->packer, 3);
    lf_worker_message_text(&link->packer, type);
    return &link->packer;
}

void lf_master_link_send(lf_master_link_t *link)
{
    lf_worker_message_text(&link->packer, link->name);
    int sent;
    do
        sent = zmq_send(zsock_resolve(link->socket), link->message.data, link->message.size,
                        ZMQ_DONTWAIT);
    while (sent < 0 && errno == EINTR);
}
