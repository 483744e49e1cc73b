// What the player fights with. A spell puts that away for a wand, and an attack takes it up again.
#pragma once

#include "pilot/action.h"

// Remembers what is in the player's hands, unless that is a wand.
void lf_arms_note(lf_bot_t *bot);

// Why the player cannot get ready to attack, or NULL.
const char *lf_arms_check(const lf_bot_t *bot);

// The next request towards having its arms in hand, and the combat mode that suits them. False if
// it needs none.
bool lf_arms_request(lf_bot_t *bot, lf_action_request_t *request);

extern const lf_feature_t lf_arms_feature;
