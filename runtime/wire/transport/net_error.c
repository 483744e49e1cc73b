#include "wire/transport/net_error.h"

#include <inttypes.h>
#include <stdio.h>

// Each code is the hash of a name in the retail client's table of texts.
static const struct {
    uint32_t code;
    lf_net_error_t error;
} known[] = {
    {0x04DF9C54, {"the account or its password is wrong", false}},
    {0x082E3779, {"the login request is not valid", false}},
    {0x00A7E948, {"the client's version is wrong", false}},
    {0x012F0F15, {"the account may not play here", false}},
    {0x0787EDFE, {"another client has taken the account", false}},
    {0x00F9982C, {"the server is full", true}},
    {0x09D00312, {"no login server is running", true}},
    {0x0C559B1E, {"the account is in use", true}},
    {0x0CB97674, {"the server has stopped hearing us", true}},
    {0x0DFB256E, {"the server closed the connection", true}},
    {0x02D06795, {"the server closed the connection", true}}, // "no error"
};

bool lf_net_error_read(const lf_packet_t *packet, lf_net_error_t *error)
{
    if (!(packet->flags & (LF_PACKET_NET_ERROR | LF_PACKET_NET_ERROR_DISCONNECT)))
        return false;
    for (size_t i = 0; i < LF_COUNT(known); i++) {
        if (known[i].code == packet->net_error) {
            *error = known[i].error;
            return true;
        }
    }
    error->is_temporary = false;
    snprintf(error->words, sizeof error->words, "network error 0x%08" PRIX32, packet->net_error);
    return true;
}
