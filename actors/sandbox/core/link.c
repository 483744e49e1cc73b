#include "sandbox/core/link.h"

enum {
    RECEIVE_BUFFER_BYTES = 8 * 1024 * 1024, // thousands of clients share the main port
    PAIRS_TRIED = 100,
};

void lf_sb_link_send(lf_sb_link_t *link, lf_server_port_t port, lf_udp_address_t to,
                     const uint8_t *bytes, size_t size)
{
    // A client that cannot be reached falls silent, and is dropped for that.
    lf_udp_send(link->sockets[port], to, bytes, size, NULL);
}

static void on_datagram(void *context, const lf_udp_datagram_t *datagram)
{
    lf_sb_link_t *link = context;
    const lf_server_port_t port =
        datagram->socket == link->sockets[LF_PORT_MAIN] ? LF_PORT_MAIN : LF_PORT_SECOND;
    link->deliver(link->context, port, datagram->from, datagram->bytes, datagram->size);
}

void lf_sb_link_set_faults(lf_sb_link_t *link, lf_udp_faults_t faults)
{
    lf_udp_set_faults(link->sockets[LF_PORT_MAIN], faults);
    lf_udp_set_faults(link->sockets[LF_PORT_SECOND], faults);
}

static lf_status_t open_port(lf_sb_link_t *link, lf_server_port_t port, lf_udp_address_t address,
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

static lf_status_t open_pair(lf_sb_link_t *link, lf_udp_address_t address, lf_error_t *error)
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

lf_status_t lf_sb_link_open(lf_sb_link_t *link, lf_udp_address_t address, lf_error_t *error)
{
    // The system hands out one free port at a time, and its neighbour may be taken.
    lf_status_t status = open_pair(link, address, error);
    for (int tried = 1; status != LF_OK && address.port == 0 && tried < PAIRS_TRIED; tried++)
        status = open_pair(link, address, error);
    return status;
}

void lf_sb_link_close(lf_sb_link_t *link)
{
    lf_udp_close(link->sockets[LF_PORT_MAIN]);
    lf_udp_close(link->sockets[LF_PORT_SECOND]);
}
