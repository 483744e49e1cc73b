// Connects a bot to runtime/navigation.
#pragma once

#include "pilot/bot.h"

// For `bot->navigation`.
lf_navigation_t *lf_bot_new_navigation(lf_bot_t *bot);

// Halts the player, and ends whatever movement is under way.
void lf_bot_stop(lf_bot_t *bot);
