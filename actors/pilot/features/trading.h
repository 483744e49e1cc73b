// Trading with another player: opening, offering, the offers as scripts see them, and the event.
// acceptance.c has the rest.
#pragma once

#include "pilot/verb.h"

#define LF_WHY_NO_TRADE "no trade is open"
#define LF_WHY_TRADE_CLOSED "the trade was closed"
#define LF_WHY_TOO_LATE "it is too late for that"
#define LF_WHY_FULL_PACK "a pack must be empty to be traded"

// The version of the offers as scripts see it, which no later connection repeats.
static inline uint64_t lf_trading_version(const lf_bot_t *bot, uint64_t models)
{
    return ((uint64_t)(bot->logins - 1) << 32) + models;
}

// Why the caller is not in the trade that it knows of, or NULL.
const char *lf_trading_check_partner(const lf_call_t *call);

// Whether an item is still on its way into the player's offer.
bool lf_trading_is_offering(const lf_bot_t *bot);
