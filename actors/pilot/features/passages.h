// Works out what has teleported the player, for the route that is being recorded and for the atlas.
#pragma once

#include "navigation/atlas.h"
#include "pilot/bot.h"

// Call as a recall's command is sent.
void lf_passages_expect_recall(lf_bot_t *bot, lf_recall_t recall);

// When the player last came out of portal space, or 0.
uint64_t lf_passages_arrived_ns(const lf_bot_t *bot);
