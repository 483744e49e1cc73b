// The atlas in the store: the portals that any of the user's characters on a server has been
// through, and each character's own recalls. Nothing here waits for the disk.
#pragma once

#include "navigation/atlas.h"
#include "pilot/bot.h"

// In the store. The owner is no character's name, so scripts do not see its entries. A character's
// own key is that name.
#define LF_KNOWN_WAYS_OWNER "/travel"
#define LF_KNOWN_WAYS_PORTALS "/portals"

enum {
    LF_KNOWN_WAYS_MAX_UNSTORED = 16, // changes of one client's that wait for the disk
};

// A failure is a warning, some time later.
void lf_known_ways_learn(lf_bot_t *bot, const lf_way_t *way);
void lf_known_ways_forget(lf_bot_t *bot, const lf_way_t *way);

// As in lf_agent_calls_t.
void lf_known_ways_ask(lf_bot_t *bot);
bool lf_known_ways_take(lf_bot_t *bot, lf_atlas_t *atlas, lf_error_t *error);
