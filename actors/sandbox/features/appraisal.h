// Appraisal, and an item's mana. Both are answered at once, and nothing resists.
#pragma once

#include "sandbox/features/items.h"

// Answers for an item that the player sees somewhere else, as in a shop or a trade.
void lf_sb_appraisal_send_item(const lf_sb_player_t *player, const lf_sb_item_t *item);
