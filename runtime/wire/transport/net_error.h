// The errors that a server can put in a packet's header, in place of a message. ACE sends none, but
// GDLE refuses a login in this way.
#pragma once

#include "wire/transport/packet.h"

typedef struct lf_net_error {
    char words[64];    // a lower-case phrase; an unknown code is given by its number
    bool is_temporary; // a later login may succeed
} lf_net_error_t;

// False, leaving `error` alone, if the packet has none.
bool lf_net_error_read(const lf_packet_t *packet, lf_net_error_t *error);
