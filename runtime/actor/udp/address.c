// Addresses as people write them.
#include <arpa/inet.h>
#include <ctype.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

#include "actor/udp.h"
#include "base/alloc.h"

lf_udp_address_text_t lf_udp_address_text(lf_udp_address_t address)
{
    char ip[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &(struct in_addr){htonl(address.ip)}, ip, sizeof ip);
    lf_udp_address_text_t result;
    snprintf(result.text, sizeof result.text, "%s:%u", ip, address.port);
    return result;
}

// Leaves `port` alone if the text names none.
static bool read_address(const char *text, uint16_t *port)
{
    const char *colon = strchrnul(text, ':');
    if (!*colon)
        return colon > text;
    char *end;
    const unsigned long number = strtoul(colon + 1, &end, 10);
    *port = (uint16_t)number;
    return colon > text && isdigit((unsigned char)colon[1]) && !*end && number &&
           number <= UINT16_MAX;
}

bool lf_udp_is_address(const char *text)
{
    return read_address(text, &(uint16_t){0});
}

size_t lf_udp_addresses_find(const lf_udp_addresses_t *addresses, lf_udp_address_t address)
{
    size_t index = 0;
    while (index < addresses->count && !lf_udp_address_equals(addresses->items[index], address))
        index++;
    return index;
}

static lf_status_t look_up(const char *host, uint16_t port, lf_udp_addresses_t *addresses,
                           lf_error_t *error)
{
    const struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found;
    const int failure = getaddrinfo(host, NULL, &hints, &found);
    if (failure)
        return lf_fail(error, LF_NOT_FOUND, "cannot find the host '%s': %s", host,
                       gai_strerror(failure));
    addresses->count = 0;
    for (const struct addrinfo *at = found; at && addresses->count < LF_UDP_MAX_ADDRESSES;
         at = at->ai_next) {
        struct sockaddr_in entry;
        memcpy(&entry, at->ai_addr, sizeof entry);
        const lf_udp_address_t address = {ntohl(entry.sin_addr.s_addr), port};
        if (lf_udp_addresses_find(addresses, address) == addresses->count)
            addresses->items[addresses->count++] = address;
    }
    freeaddrinfo(found);
    return LF_OK;
}

lf_status_t lf_udp_resolve_all(const char *text, uint16_t default_port,
                               lf_udp_addresses_t *addresses, lf_error_t *error)
{
    uint16_t port = default_port;
    if (!read_address(text, &port))
        return lf_fail(error, LF_INVALID, "'%s' is not " LF_UDP_ADDRESS_FORM, text);

    char *host = lf_format("%.*s", (int)strcspn(text, ":"), text);
    const lf_status_t status = look_up(host, port, addresses, error);
    free(host);
    return status;
}

lf_status_t lf_udp_resolve(const char *text, uint16_t default_port, lf_udp_address_t *address,
                           lf_error_t *error)
{
    lf_udp_addresses_t addresses = {0};
    const lf_status_t status = lf_udp_resolve_all(text, default_port, &addresses, error);
    if (status == LF_OK)
        *address = addresses.items[0];
    return status;
}
