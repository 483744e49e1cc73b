// What other features need of navigation.
#pragma once

#include "pilot/bot.h"

// Call before moving the player: it ends any walk, follow or route, even one that is waiting.
void lf_bot_end_navigation(lf_bot_t *bot);
