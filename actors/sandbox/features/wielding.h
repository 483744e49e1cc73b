// Wielding and unwielding by ACE's rules. The server puts nothing away to make room: it refuses,
// often without a word.
#pragma once

#include "sandbox/features/items.h"

// Takes the item off, if it is wielded. The caller says where it goes.
void lf_sb_wielding_remove(lf_sb_player_t *player, lf_sb_item_t *item);

// The same for one that goes to the ground, which others are not told to delete.
void lf_sb_wielding_let_go(lf_sb_player_t *player, lf_sb_item_t *item);

// Takes an item from the player, wielded or not, and tells its client. The caller then owns it.
void lf_sb_wielding_take_away(lf_sb_player_t *player, lf_sb_item_t *item);

// Tells everyone that it is in the player's hand, as the next arrow is after each shot.
void lf_sb_wielding_show_in_hand(lf_sb_player_t *player, lf_sb_item_t *item);
