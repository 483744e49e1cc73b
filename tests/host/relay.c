#include "relay.h"

#include <arpa/inet.h>
#include <netinet/ip.h>
#include <netinet/udp.h>
#include <pcap/pcap.h>
#include <poll.h>
#include <unistd.h>

#include "support/test.h"

enum {
    TO_SERVER = 2,
    LOOK_UP_MS = 50, // how often the thread looks whether it should stop
};

typedef struct frame {
    struct iphdr ip;
    struct udphdr udp;
    uint8_t payload[2048];
} frame_t;

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

// Gives -1 if the port is taken.
static int bind_socket(int port)
{
    const int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const struct sockaddr_in address = loopback(port);
    if (bind(descriptor, (const struct sockaddr *)&address, sizeof address) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

static void dump(pcap_dumper_t *file, frame_t *frame, size_t size, int from_port, int to_port)
{
    const uint16_t whole = (uint16_t)(offsetof(frame_t, payload) + size);
    frame->ip = (struct iphdr){.version = 4,
                               .ihl = 5,
                               .tot_len = htons(whole),
                               .protocol = IPPROTO_UDP,
                               .saddr = htonl(INADDR_LOOPBACK),
                               .daddr = htonl(INADDR_LOOPBACK)};
    frame->udp.source = htons((uint16_t)from_port);
    frame->udp.dest = htons((uint16_t)to_port);
    frame->udp.len = htons((uint16_t)(sizeof frame->udp + size));
    struct pcap_pkthdr header = {.caplen = whole, .len = whole};
    gettimeofday(&header.ts, NULL);
    pcap_dump((u_char *)file, &header, (const u_char *)frame);
}

static void pass_one(const lf_relay_t *relay, int index, int *client_port, pcap_dumper_t *file)
{
    frame_t frame = {0};
    struct sockaddr_in from = {0};
    socklen_t from_size = sizeof from;
    const ssize_t size = recvfrom(relay->sockets[index], frame.payload, sizeof frame.payload, 0,
                                  (struct sockaddr *)&from, &from_size);
    if (size < 0)
        return;
    const int from_port = ntohs(from.sin_port);
    const bool from_server = index == TO_SERVER;
    if (!from_server)
        *client_port = from_port;
    const int to_port = from_server ? *client_port : relay->server_port + index;
    const struct sockaddr_in to = loopback(to_port);
    sendto(relay->sockets[from_server ? from_port != relay->server_port : TO_SERVER], frame.payload,
           (size_t)size, 0, (const struct sockaddr *)&to, sizeof to);
    dump(file, &frame, (size_t)size, from_port, to_port);
}

static void *pass_datagrams(void *context)
{
    lf_relay_t *relay = context;
    pcap_t *pcap = pcap_open_dead(DLT_RAW, UINT16_MAX);
    pcap_dumper_t *file = pcap_dump_open(pcap, relay->path);
    int client_port = 0;
    struct pollfd polled[LF_COUNT(relay->sockets)];
    for (size_t i = 0; i < LF_COUNT(polled); i++)
        polled[i] = (struct pollfd){.fd = relay->sockets[i], .events = POLLIN};
    while (poll(polled, LF_COUNT(polled), LOOK_UP_MS) > 0 || !relay->stopping) {
        for (int i = 0; i < (int)LF_COUNT(polled); i++) {
            if (polled[i].revents)
                pass_one(relay, i, &client_port, file);
        }
    }
    pcap_dump_close(file);
    pcap_close(pcap);
    return NULL;
}

void lf_relay_start(lf_relay_t *relay, uint16_t server_port, const char *path)
{
    *relay = (lf_relay_t){.server_port = server_port, .path = path, .sockets = {-1, -1, -1}};
    for (int tries = 0; relay->sockets[1] < 0; tries++) {
        assert_true(tries < 100);
        if (tries)
            close(relay->sockets[0]);
        relay->sockets[0] = bind_socket(0);
        struct sockaddr_in bound = {0};
        socklen_t size = sizeof bound;
        assert_int_equal(getsockname(relay->sockets[0], (struct sockaddr *)&bound, &size), 0);
        relay->port = ntohs(bound.sin_port);
        relay->sockets[1] = bind_socket(relay->port + 1);
    }
    relay->sockets[TO_SERVER] = bind_socket(0);
    assert_int_equal(pthread_create(&relay->thread, NULL, pass_datagrams, relay), 0);
}

void lf_relay_stop(lf_relay_t *relay)
{
    relay->stopping = true;
    pthread_join(relay->thread, NULL);
    for (size_t i = 0; i < LF_COUNT(relay->sockets); i++)
        close(relay->sockets[i]);
}
