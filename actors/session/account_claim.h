// Whether to ask again for an account that is in use. Each request throws out whoever has it, so
// that is right only if it may be an earlier connection of our own, or the user has just asked for
// the account.
#pragma once

#include <stdbool.h>

#include "base/duration.h"
#include "base/map.h"

enum {
    // ACE drops a silent connection after a minute, and frees its account two seconds later.
    LF_ACCOUNT_HELD_SECONDS = 65,
};

// What is left of each client's earlier connections. A zeroed one is empty.
typedef struct lf_account_claims {
    lf_map_t by_client;
} lf_account_claims_t;

// Call when a connection ends that the server may have given the account to.
void lf_account_claims_note(lf_account_claims_t *claims, uint32_t client, bool has_played,
                            uint64_t now_ns);

// Whether the server may still hold such a connection.
bool lf_account_may_be_ours(const lf_account_claims_t *claims, uint32_t client, uint64_t now_ns);

bool lf_account_was_played(const lf_account_claims_t *claims, uint32_t client);

void lf_account_claims_free(lf_account_claims_t *claims);
