// The items that a character has, in its pack or wielded.
#pragma once

#include "sandbox/features/items.h"

typedef LF_ARRAY(lf_sb_item_t *) lf_sb_inventory_t;

const lf_sb_inventory_t *lf_sb_inventory_of(const lf_sb_player_t *player);

// These give NULL if there is none.
lf_sb_item_t *lf_sb_inventory_find(const lf_sb_player_t *player, uint32_t id);
lf_sb_item_t *lf_sb_inventory_wielded(const lf_sb_player_t *player, uint32_t locations);

// Whether its pack has room for one more. What it wields takes none.
bool lf_sb_inventory_has_room(const lf_sb_player_t *player);

// Puts an item that its client does not know of in its pack, and tells it so.
void lf_sb_inventory_receive(lf_sb_player_t *player, lf_sb_item_t *item);

// These tell nobody.
void lf_sb_inventory_add(lf_sb_player_t *player, lf_sb_item_t *item);
void lf_sb_inventory_remove(lf_sb_player_t *player, lf_sb_item_t *item);

// Takes fewer than all from a stack, and gives them as an item that is nowhere yet.
lf_sb_item_t *lf_sb_inventory_split(lf_sb_player_t *player, lf_sb_item_t *stack, uint32_t count);

// Tells its client its burden, and its coins too if `moved` is coins.
void lf_sb_inventory_send_totals(lf_sb_player_t *player, const lf_sb_item_t *moved);

// How most requests about an item begin. Cancels the player's approach. False, having refused the
// request, if the player is busy.
bool lf_sb_inventory_begin_request(lf_sb_player_t *player, uint32_t item);

// The same for an item that the player must have. NULL, having refused, if it is busy or lacks it.
lf_sb_item_t *lf_sb_inventory_begin_own_request(lf_sb_player_t *player, uint32_t item);
