// A bot as runtime/navigation sees it.
#pragma once

#include "pilot/bot.h"

lf_agent_t lf_navigation_agent_of(lf_bot_t *bot);
