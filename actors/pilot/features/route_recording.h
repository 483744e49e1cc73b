// Recording a route by walking it.
#pragma once

#include "navigation/atlas.h"
#include "pilot/bot.h"

// One of these follows each teleport, the last if its cause is not known. They do nothing unless a
// route is being recorded.
void lf_route_recording_portal(lf_bot_t *bot, const char *name, const lf_position_t *position);
void lf_route_recording_recall(lf_bot_t *bot, const lf_way_t *recall);
void lf_route_recording_teleport(lf_bot_t *bot);
