// What other features need of navigation.
#pragma once

#include "pilot/bot.h"

// Call before moving the player: it ends any walk, follow or route, even one that is waiting.
void lf_bot_end_navigation(lf_bot_t *bot);

// As /stop does: ends any movement or attack, and cancels the actions that wait.
void lf_bot_stop_everything(lf_bot_t *bot);

// Ends what would go on when a window hands the controls back. Call it after the above.
void lf_bot_stop_what_is_aside(lf_bot_t *bot);

// Does what a route's chat waypoint would. A jump, a turn, a use or a gift ends any other movement.
void lf_bot_type_route_line(lf_bot_t *bot, const char *line);
