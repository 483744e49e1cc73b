// Moving items: picking up, wielding, dropping and giving.
#pragma once

#include "pilot/action.h"

// Why an item that the player carries cannot be wielded for lack of room, or NULL.
const char *lf_items_check_room(const lf_bot_t *bot, const lf_game_object_t *item);

// The next request towards wielding it: to put away what is in the way, for peace mode, or for the
// item itself.
lf_action_request_t lf_items_wield_request(const lf_bot_t *bot, const lf_game_object_t *item);

// Its arguments are the item, the target, and optionally a count.
extern const lf_action_type_t lf_give_action;

extern const lf_feature_t lf_items_feature;
