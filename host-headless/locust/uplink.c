#include "host-headless/locust/uplink.h"

#include <czmq.h>

#include "base/alloc.h"
#include "base/assert.h"
#include "host-headless/locust/news.h"

enum {
    PING_MS = 1000,
    LAST_WORDS_MS = 1000, // how long an exit waits for unsent messages
    // Turning reconnection off would make ZeroMQ discard the master's last orders.
    RECONNECT_MS = 7 * 24 * 3600 * 1000,
};

struct lf_uplink {
    char *name;
    zsock_t *socket;
    zsock_t *breaks; // readable once the connection has failed
    bool has_heard;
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

static zsock_t *watch_for_breaks(zsock_t *socket, const char *name)
{
    char *endpoint = lf_format("inproc://landfall-locust-%s", name);
    const int failure = zmq_socket_monitor(zsock_resolve(socket), endpoint,
                                           ZMQ_EVENT_CONNECT_RETRIED | ZMQ_EVENT_DISCONNECTED);
    zsock_t *breaks = zsock_new_pair(endpoint);
    LF_ASSERT(!failure && breaks);
    free(endpoint);
    return breaks;
}

lf_uplink_t *lf_uplink_open(lf_udp_address_t master)
{
    lf_uplink_t *link = lf_alloc(sizeof *link);
    link->name = new_name();
    msgpack_packer_init(&link->packer, &link->message, msgpack_sbuffer_write);

    link->socket = zsock_new(ZMQ_DEALER);
    LF_ASSERT(link->socket);
    zsock_set_identity(link->socket, link->name);
    zsock_set_maxmsgsize(link->socket, LF_ORDER_MAX_BYTES);
    zsock_set_rcvhwm(link->socket, LF_UPLINK_MAX_WAITING);
    zsock_set_sndhwm(link->socket, LF_UPLINK_MAX_WAITING);
    zsock_set_heartbeat_ivl(link->socket, PING_MS);
    zsock_set_heartbeat_timeout(link->socket, LF_UPLINK_SILENCE_MS);
    zsock_set_connect_timeout(link->socket, LF_UPLINK_SILENCE_MS);
    zsock_set_reconnect_ivl(link->socket, RECONNECT_MS);
    link->breaks = watch_for_breaks(link->socket, link->name);
    const int failure = zsock_connect(link->socket, "tcp://%s", lf_udp_address_text(master).text);
    LF_ASSERT(!failure);
    return link;
}

void lf_uplink_close(lf_uplink_t *link)
{
    if (!link)
        return;
    zsock_set_linger(link->socket,
                     link->has_heard && !lf_uplink_is_broken(link) ? LAST_WORDS_MS : 0);
    // First, since an event that nobody can receive blocks ZeroMQ's thread.
    zmq_socket_monitor(zsock_resolve(link->socket), NULL, 0);
    zsock_destroy(&link->breaks);
    zsock_destroy(&link->socket);
    msgpack_sbuffer_destroy(&link->message);
    free(link->name);
    free(link);
}

bool lf_uplink_is_broken(lf_uplink_t *link)
{
    return zsock_events(link->breaks) & ZMQ_POLLIN;
}

lf_status_t lf_uplink_receive(lf_uplink_t *link, lf_order_t *order, lf_error_t *error)
{
    zmq_msg_t frame;
    zmq_msg_init(&frame);
    lf_status_t status = LF_NOT_FOUND;
    if (zmq_msg_recv(&frame, zsock_resolve(link->socket), ZMQ_DONTWAIT) >= 0) {
        link->has_heard = true;
        status = lf_order_read(zmq_msg_data(&frame), zmq_msg_size(&frame), order, error);
    }
    zmq_msg_close(&frame);
    return status;
}

msgpack_packer *lf_uplink_begin(lf_uplink_t *link, const char *type)
{
    msgpack_sbuffer_clear(&link->message);
    msgpack_pack_array(&link->packer, 3);
    lf_news_text(&link->packer, type);
    return &link->packer;
}

void lf_uplink_send(lf_uplink_t *link)
{
    lf_news_text(&link->packer, link->name);
    int sent;
    do
        sent = zmq_send(zsock_resolve(link->socket), link->message.data, link->message.size,
                        ZMQ_DONTWAIT);
    while (sent < 0 && errno == EINTR);
}
