#include "placement/server_clock.h"

// A server with nothing to say sends an ack every two seconds.
#define USUAL_SILENCE_NS (3 * LF_SECOND)

// A second of the server's counts a little long, so that a clock that runs slow is kept up with.
#define TICK_NS (LF_SECOND + LF_SECOND / 256)

// The tick that was least delayed sets the clock.
void lf_server_clock_tick(lf_client_t *client, const Lf__ServerTick *tick)
{
    const uint64_t latest_ns = lf_client_now(client) + LF_SECOND;
    client->heard_until_ns =
        client->heard_until_ns ? LF_MIN(client->heard_until_ns + tick->seconds * TICK_NS, latest_ns)
                               : latest_ns;
}

static uint64_t now_or_before(const lf_client_t *client, uint64_t slack_ns)
{
    const uint64_t now_ns = lf_client_now(client);
    return client->heard_until_ns ? LF_MIN(now_ns, client->heard_until_ns + slack_ns) : now_ns;
}

uint64_t lf_server_clock_now(const lf_client_t *client)
{
    return now_or_before(client, 0);
}

uint64_t lf_server_clock_elapsed(const lf_client_t *client)
{
    return now_or_before(client, USUAL_SILENCE_NS);
}
