// The names under which a bot's entries are in the store.
#pragma once

#include "pilot/bot.h"
#include "store/store.h"

// NULL at the character list. It lacks the plus that marks staff, which can come and go.
const char *lf_store_character_of(const lf_bot_t *bot);

// A new request about the bot's server.
lf_store_request_t *lf_store_request_for(const lf_bot_t *bot, const char *owner, const char *key);
