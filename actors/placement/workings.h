// What placement has in hand for a client, for those who watch. Nothing here changes any state.
#pragma once

#include "placement/client.h"

enum {
    LF_WORKINGS_MAX_PLACES = 64,
    LF_WORKINGS_PLACES_METRES = 40,
};

// Adds the client's counts to `ledger`.
void lf_workings_count(const lf_client_t *client, lf_ledger_t *ledger);

// Answers render.
void lf_workings_publish(const lf_client_t *client, const Lf__Inspect *inspect);
