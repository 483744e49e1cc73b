// What sockets have in common, live and simulated.
#include <arpa/inet.h>
#include <ctype.h>
#include <netdb.h>
#include <stdio.h>

#include "actor/internal.h"

lf_status_t lf_udp_open(lf_actor_t *actor, const lf_udp_options_t *options, lf_udp_t **udp,
                        lf_error_t *error)
{
    lf_udp_t *opened = lf_alloc(sizeof *opened);
    *opened = (lf_udp_t){.actor = actor, .options = *options};
    const lf_status_t status = lf_network_of(actor)->open(opened, error);
    if (status != LF_OK) {
        lf_error_prefix(error, "cannot open UDP port %s", lf_udp_address_text(options->local).text);
        free(opened);
        return status;
    }
    lf_map_put(&actor->sockets.open, opened->key, opened);
    *udp = opened;
    return LF_OK;
}

void lf_udp_close(lf_udp_t *udp)
{
    if (!udp)
        return;
    lf_map_remove(&udp->actor->sockets.open, udp->key);
    lf_network_of(udp->actor)->close(udp);
    free(udp);
}

void lf_sockets_free(lf_actor_t *actor)
{
    LF_MAP_EACH (lf_udp_t, udp, &actor->sockets.open) {
        lf_network_of(actor)->close(udp);
        free(udp);
    }
    lf_map_free(&actor->sockets.open);
    lf_network_of(actor)->release(&actor->sockets);
}

lf_udp_address_t lf_udp_local(const lf_udp_t *udp)
{
    return udp->options.local;
}

lf_status_t lf_udp_send(lf_udp_t *udp, lf_udp_address_t to, const void *bytes, size_t size,
                        lf_error_t *error)
{
    if (size > LF_UDP_MAX_BYTES)
        return lf_fail(error, LF_TOO_LARGE, "a datagram of %zu bytes is over the limit of %d", size,
                       LF_UDP_MAX_BYTES);
    return lf_network_of(udp->actor)->send(udp, to, bytes, size, error);
}

void lf_udp_receive(lf_udp_t *udp, lf_udp_address_t from, const uint8_t *bytes, size_t size)
{
    const lf_udp_datagram_t datagram = {
        .socket = udp, .client = udp->options.client, .from = from, .bytes = bytes, .size = size};
    lf_actor_forget_time(udp->actor);
    udp->options.receive(udp->options.context, &datagram);
}

lf_udp_address_text_t lf_udp_address_text(lf_udp_address_t address)
{
    char ip[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &(struct in_addr){htonl(address.ip)}, ip, sizeof ip);
    lf_udp_address_text_t result;
    snprintf(result.text, sizeof result.text, "%s:%u", ip, address.port);
    return result;
}

static bool read_port(const char *text, uint16_t *port)
{
    char *end;
    const unsigned long number = strtoul(text, &end, 10);
    *port = (uint16_t)number;
    return isdigit((unsigned char)*text) && !*end && number && number <= UINT16_MAX;
}

static lf_status_t look_up(const char *host, uint32_t *ip, lf_error_t *error)
{
    const struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found;
    const int failure = getaddrinfo(host, NULL, &hints, &found);
    if (failure)
        return lf_fail(error, LF_NOT_FOUND, "cannot find the host '%s': %s", host,
                       gai_strerror(failure));
    struct sockaddr_in first;
    memcpy(&first, found->ai_addr, sizeof first);
    freeaddrinfo(found);
    *ip = ntohl(first.sin_addr.s_addr);
    return LF_OK;
}

lf_status_t lf_udp_resolve(const char *text, uint16_t default_port, lf_udp_address_t *address,
                           lf_error_t *error)
{
    const size_t host_length = strcspn(text, ":");
    lf_udp_address_t result = {.port = default_port};
    if (!host_length || (text[host_length] && !read_port(text + host_length + 1, &result.port)))
        return lf_fail(error, LF_INVALID,
                       "'%s' is not HOST or HOST:PORT, with a port from 1 to 65535", text);

    char *host = lf_format("%.*s", (int)host_length, text);
    const lf_status_t status = look_up(host, &result.ip, error);
    free(host);
    if (status == LF_OK)
        *address = result;
    return status;
}
