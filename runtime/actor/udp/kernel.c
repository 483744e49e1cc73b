// Real sockets. An actor's are in one epoll set, so sleeping costs the same however many it has.
#include <arpa/inet.h>
#include <errno.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "actor/internal.h"

enum {
    TURN_SOCKETS = 64,
    SOCKET_DATAGRAMS = 16, // from one socket in one turn
};

typedef struct lf_udp_buffers {
    struct mmsghdr headers[SOCKET_DATAGRAMS];
    struct iovec vectors[SOCKET_DATAGRAMS];
    struct sockaddr_in senders[SOCKET_DATAGRAMS];
    uint8_t bytes[SOCKET_DATAGRAMS][LF_UDP_MAX_BYTES];
} buffers_t;

static struct sockaddr_in to_kernel(lf_udp_address_t address)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {htonl(address.ip)}};
}

static lf_udp_address_t from_kernel(const struct sockaddr_in *address)
{
    return (lf_udp_address_t){ntohl(address->sin_addr.s_addr), ntohs(address->sin_port)};
}

static buffers_t *new_buffers(void)
{
    buffers_t *buffers = lf_alloc(sizeof *buffers);
    for (size_t i = 0; i < SOCKET_DATAGRAMS; i++) {
        buffers->vectors[i] = (struct iovec){buffers->bytes[i], LF_UDP_MAX_BYTES};
        buffers->headers[i].msg_hdr = (struct msghdr){.msg_name = &buffers->senders[i],
                                                      .msg_namelen = sizeof buffers->senders[i],
                                                      .msg_iov = &buffers->vectors[i],
                                                      .msg_iovlen = 1};
    }
    return buffers;
}

static lf_status_t fail_to_open(lf_error_t *error)
{
    return lf_fail(error, LF_SYSTEM, "%s%s", strerror(errno),
                   errno == EMFILE ? "; raise the limit with 'ulimit -n'" : "");
}

static bool bind_and_watch(lf_udp_t *udp)
{
    const int *buffer_bytes = &udp->options.receive_buffer_bytes;
    if (*buffer_bytes &&
        setsockopt(udp->key, SOL_SOCKET, SO_RCVBUF, buffer_bytes, sizeof *buffer_bytes) != 0)
        return false;

    struct sockaddr_in local = to_kernel(udp->options.local);
    socklen_t size = sizeof local;
    if (bind(udp->key, (struct sockaddr *)&local, size) != 0 ||
        getsockname(udp->key, (struct sockaddr *)&local, &size) != 0)
        return false;
    udp->options.local = from_kernel(&local);

    struct epoll_event event = {.events = EPOLLIN, .data.fd = udp->key};
    return epoll_ctl(udp->actor->sockets.epoll, EPOLL_CTL_ADD, udp->key, &event) == 0;
}

static lf_status_t open_socket(lf_udp_t *udp, lf_error_t *error)
{
    lf_sockets_t *sockets = &udp->actor->sockets;
    if (sockets->epoll < 0) {
        sockets->epoll = epoll_create1(EPOLL_CLOEXEC);
        if (sockets->epoll < 0)
            return fail_to_open(error);
        sockets->buffers = new_buffers();
    }

    udp->key = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (udp->key < 0)
        return fail_to_open(error);
    if (bind_and_watch(udp))
        return LF_OK;
    const lf_status_t status = fail_to_open(error);
    close(udp->key);
    return status;
}

static void close_socket(lf_udp_t *udp)
{
    lf_sockets_t *sockets = &udp->actor->sockets;
    if (sockets->reading == udp)
        sockets->reading = NULL;
    // Closing alone leaves it in the set while a forked child shares it.
    epoll_ctl(sockets->epoll, EPOLL_CTL_DEL, udp->key, NULL);
    close(udp->key);
}

static lf_status_t send_datagram(lf_udp_t *udp, lf_udp_address_t to, const void *bytes, size_t size,
                                 lf_error_t *error)
{
    const struct sockaddr_in address = to_kernel(to);
    if (sendto(udp->key, bytes, size, 0, (const struct sockaddr *)&address, sizeof address) >= 0 ||
        errno == EAGAIN || errno == ENOBUFS)
        return LF_OK;
    const char *reason = strerror(errno);
    return lf_fail(error, LF_SYSTEM, "cannot send to %s: %s", lf_udp_address_text(to).text, reason);
}

static bool has_unread(const lf_udp_t *udp)
{
    return recv(udp->key, NULL, 0, MSG_PEEK) >= 0;
}

static void read_socket(lf_actor_t *actor, int descriptor)
{
    // A callback may close this socket or a later one, and a new one may take its descriptor.
    lf_sockets_t *sockets = &actor->sockets;
    sockets->reading = lf_map_get(&sockets->open, descriptor);
    if (!sockets->reading)
        return;

    buffers_t *buffers = sockets->buffers;
    const int count = recvmmsg(descriptor, buffers->headers, SOCKET_DATAGRAMS, 0, NULL);
    for (int i = 0; i < count && sockets->reading; i++) {
        if (!(buffers->headers[i].msg_hdr.msg_flags & MSG_TRUNC))
            lf_udp_receive(sockets->reading, from_kernel(&buffers->senders[i]), buffers->bytes[i],
                           buffers->headers[i].msg_len);
    }
}

static void deliver(lf_actor_t *actor, size_t limit)
{
    struct epoll_event events[TURN_SOCKETS];
    const int count = epoll_wait(actor->sockets.epoll, events, (int)LF_MIN(limit, TURN_SOCKETS), 0);
    for (int i = 0; i < count; i++)
        read_socket(actor, events[i].data.fd);
}

static void release(lf_sockets_t *sockets)
{
    if (sockets->epoll >= 0)
        close(sockets->epoll);
    free(sockets->buffers);
}

const lf_network_t lf_kernel_network = {open_socket, close_socket, send_datagram,
                                        has_unread,  deliver,      release};
