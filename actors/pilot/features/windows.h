// Windows in other processes. The pilot is a viewer itself, so it gives one that joins a snapshot
// of what it knows, and from then on a copy of each message that it views. The relay does the rest.
#pragma once

#include "pilot/feature.h"

// For a bot that has watchers, before it handles the message.
void lf_windows_pass_on(const lf_bot_t *bot, const lf_message_t *message);
