// What the requests that move an item or part of a stack share: where the item is, where it may go,
// and the walk and the stoop when it goes between the player and the world.
#pragma once

#include "sandbox/features/items.h"

// One that the player has, sees on the ground, or has in its open container. Otherwise NULL.
lf_sb_item_t *lf_sb_handling_find(const lf_sb_player_t *player, uint32_t id);

// What a player walks up to for such an item: itself, or its container. 0 if the player has it.
uint32_t lf_sb_handling_source(const lf_sb_player_t *player, const lf_sb_item_t *item);

// Whether the id is the player's own, which stands for its main pack, or a side pack's.
bool lf_sb_handling_is_own_pack(const lf_sb_player_t *player, uint32_t container);

// False, having refused the request, unless the item may go into that container if there is room.
bool lf_sb_handling_allows(lf_sb_player_t *player, const lf_sb_item_t *item, uint32_t container);

// For a container that is allowed: whether it has room, and putting in an item that is nowhere.
bool lf_sb_handling_has_room(const lf_sb_player_t *player, const lf_sb_item_t *item,
                             uint32_t container);
void lf_sb_handling_put(lf_sb_player_t *player, lf_sb_item_t *item, uint32_t container);

// False, having refused the request, if the player's item may not go to the ground.
bool lf_sb_handling_allows_drop(lf_sb_player_t *player, const lf_sb_item_t *item);

// Puts an item that is nowhere at the player's feet.
void lf_sb_handling_place(const lf_sb_player_t *player, lf_sb_item_t *item);

// Anything may have changed since the request, so it looks again. It ends in lf_sb_handling_rise().
typedef void lf_sb_handling_step_t(lf_sb_player_t *player, const lf_msg_item_t *request);

// Walks up to `target`, unless that is 0, and stoops. A walk that fails refuses the request.
void lf_sb_handling_stoop(lf_sb_player_t *player, const lf_msg_item_t *request, uint32_t target,
                          lf_sb_handling_step_t *then);

// No message marks the end of this.
void lf_sb_handling_rise(lf_sb_player_t *player);
