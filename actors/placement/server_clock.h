// What the server forgets goes by its own clock, and a stall or an outage can delay its messages by
// a minute. So such times are read here, and not from the clock on the wall.
#pragma once

#include "placement/client.h"

void lf_server_clock_tick(lf_client_t *client, const Lf__ServerTick *tick);

// When the current message would have come, had nothing held it up. It may be up to a second late.
uint64_t lf_server_clock_now(const lf_client_t *client);

// For a timer: the time now, or less while the server has been silent for longer than is usual.
uint64_t lf_server_clock_elapsed(const lf_client_t *client);
