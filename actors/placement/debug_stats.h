// Counts of placement's state for a client, for the ledger and the window's debug overlay. Nothing
// here changes any state.
#pragma once

#include "placement/client.h"

enum {
    LF_DEBUG_STATS_MAX_PLACES = 64,
    LF_DEBUG_STATS_PLACES_METRES = 40,
};

// Adds the client's counts to `ledger`.
void lf_debug_stats_count(const lf_client_t *client, lf_ledger_t *ledger);

// Answers render.
void lf_debug_stats_publish(const lf_client_t *client, const Lf__Inspect *inspect);
