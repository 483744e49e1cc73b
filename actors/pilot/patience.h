// A time limit for the server's answer to a request, which an outage does not use up. It runs only
// once a ping has shown that the server has the request, and is over only once another has shown
// that no answer is on its way. If the link never comes back, the connection ends instead.
#pragma once

#include "pilot/bot.h"

// A zeroed one is idle. It must not be moved once it has begun.
typedef struct lf_patience {
    lf_bot_t *bot;
    lf_timer_t timer;
    uint32_t ping;    // that is awaited, or 0
    uint64_t rest_ns; // to wait after its answer
} lf_patience_t;

// Call as the request is sent.
void lf_patience_begin(lf_patience_t *patience, lf_bot_t *bot, uint64_t limit_ns);
void lf_patience_end(lf_patience_t *patience);

// Call after each of the server's messages.
bool lf_patience_is_over(lf_patience_t *patience);
