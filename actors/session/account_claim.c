#include "session/account_claim.h"

#include "base/alloc.h"

typedef struct claim {
    uint64_t held_until_ns;
    bool has_played;
} claim_t;

void lf_account_claims_note(lf_account_claims_t *claims, uint32_t client, bool has_played,
                            uint64_t now_ns)
{
    claim_t *claim = lf_map_get(&claims->by_client, client);
    if (!claim) {
        claim = lf_alloc(sizeof *claim);
        lf_map_put(&claims->by_client, client, claim);
    }
    claim->held_until_ns = now_ns + LF_ACCOUNT_HELD_SECONDS * LF_SECOND;
    claim->has_played |= has_played;
}

bool lf_account_may_be_ours(const lf_account_claims_t *claims, uint32_t client, uint64_t now_ns)
{
    const claim_t *claim = lf_map_get(&claims->by_client, client);
    return claim && now_ns < claim->held_until_ns;
}

bool lf_account_was_played(const lf_account_claims_t *claims, uint32_t client)
{
    const claim_t *claim = lf_map_get(&claims->by_client, client);
    return claim && claim->has_played;
}

void lf_account_claims_free(lf_account_claims_t *claims)
{
    LF_MAP_EACH (claim_t, claim, &claims->by_client)
        free(claim);
    lf_map_free(&claims->by_client);
}
