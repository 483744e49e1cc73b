#include "sandbox/link.h"

enum {
    RECEIVE_BUFFER_BYTES = 8 * 1024 * 1024, // thousands of clients share the main port
    PAIRS_TRIED = 100,
};

typedef struct crossing {
    bool inbound;
    lf_server_port_t port;
    lf_udp_address_t client;
} crossing_t;

typedef struct delayed {
    lf_link_t *link;
    uint64_t number;
    lf_timer_t timer;
    crossing_t crossing;
    size_t size;
    uint8_t bytes[];
} delayed_t;

static void arrive(lf_link_t *link, crossing_t crossing, const uint8_t *bytes, size_t size)
{
    if (crossing.inbound) {
        link->deliver(link->context, crossing.port, crossing.client, bytes, size);
    } else {
        // A client that cannot be reached falls silent, and is dropped for that.
        lf_udp_send(link->sockets[crossing.port], crossing.client, bytes, size, NULL);
    }
}

static void on_delay_over(void *context, LF_UNUSED uint32_t client)
{
    delayed_t *delayed = context;
    lf_map_remove(&delayed->link->delayed, delayed->number);
    arrive(delayed->link, delayed->crossing, delayed->bytes, delayed->size);
    free(delayed);
}

static void travel(lf_link_t *link, crossing_t crossing, const uint8_t *bytes, size_t size)
{
    uint64_t delay_ns = link->faults.latency_ns;
    if (link->faults.jitter_ns)
        delay_ns += lf_random_u64(lf_actor_random(link->actor)) % link->faults.jitter_ns;
    if (!delay_ns) {
        arrive(link, crossing, bytes, size);
        return;
    }
    if (link->delayed.count >= LF_SANDBOX_MAX_DELAYED)
        return;

    delayed_t *delayed = lf_alloc(sizeof *delayed + size);
    delayed->link = link;
    delayed->number = link->delayed_ever++;
    delayed->timer = lf_timer(link->actor, on_delay_over, delayed, 0);
    delayed->crossing = crossing;
    delayed->size = size;
    memcpy(delayed->bytes, bytes, size);
    lf_map_put(&link->delayed, delayed->number, delayed);
    lf_timer_after(&delayed->timer, delay_ns);
}

static void cross(lf_link_t *link, crossing_t crossing, const uint8_t *bytes, size_t size)
{
    lf_random_t *random = lf_actor_random(link->actor);
    if (lf_random_chance(random, link->faults.loss))
        return;
    travel(link, crossing, bytes, size);
    if (lf_random_chance(random, link->faults.duplication))
        travel(link, crossing, bytes, size);
}

void lf_link_send(lf_link_t *link, lf_server_port_t port, lf_udp_address_t to, const uint8_t *bytes,
                  size_t size)
{
    cross(link, (crossing_t){.port = port, .client = to}, bytes, size);
}

static void on_datagram(void *context, const lf_udp_datagram_t *datagram)
{
    lf_link_t *link = context;
    const crossing_t crossing = {
        .inbound = true,
        .port = datagram->socket == link->sockets[LF_PORT_MAIN] ? LF_PORT_MAIN : LF_PORT_SECOND,
        .client = datagram->from,
    };
    cross(link, crossing, datagram->bytes, datagram->size);
}

static lf_status_t open_port(lf_link_t *link, lf_server_port_t port, lf_udp_address_t address,
                             lf_error_t *error)
{
    const lf_udp_options_t options = {
        .local = address,
        .receive = on_datagram,
        .context = link,
        .receive_buffer_bytes = RECEIVE_BUFFER_BYTES,
    };
    return lf_udp_open(link->actor, &options, &link->sockets[port], error);
}

static lf_status_t open_pair(lf_link_t *link, lf_udp_address_t address, lf_error_t *error)
{
    lf_status_t status = open_port(link, LF_PORT_MAIN, address, error);
    if (status != LF_OK)
        return status;

    link->address = lf_udp_local(link->sockets[LF_PORT_MAIN]);
    address.port = (uint16_t)(link->address.port + 1);
    status = address.port ? open_port(link, LF_PORT_SECOND, address, error)
                          : lf_fail(error, LF_INVALID, "no port follows %u", link->address.port);
    if (status != LF_OK) {
        lf_udp_close(link->sockets[LF_PORT_MAIN]);
        link->sockets[LF_PORT_MAIN] = NULL;
    }
    return status;
}

lf_status_t lf_link_open(lf_link_t *link, lf_udp_address_t address, lf_error_t *error)
{
    // The system hands out one free port at a time, and its neighbour may be taken.
    lf_status_t status = open_pair(link, address, error);
    for (int tried = 1; status != LF_OK && address.port == 0 && tried < PAIRS_TRIED; tried++)
        status = open_pair(link, address, error);
    return status;
}

void lf_link_close(lf_link_t *link)
{
    LF_MAP_EACH (delayed_t, delayed, &link->delayed) {
        lf_timer_cancel(&delayed->timer);
        free(delayed);
    }
    lf_map_free(&link->delayed);
    lf_udp_close(link->sockets[LF_PORT_MAIN]);
    lf_udp_close(link->sockets[LF_PORT_SECOND]);
}
