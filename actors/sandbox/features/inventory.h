// The items that a character has: in its main pack, in its side packs, or wielded. They are one
// list. A side pack takes its contents along when it is added or removed.
#pragma once

#include "sandbox/features/items.h"

typedef lf_sb_items_t lf_sb_inventory_t;

const lf_sb_inventory_t *lf_sb_inventory_of(const lf_sb_player_t *player);

// The same, whether or not it is in the world.
const lf_sb_inventory_t *lf_sb_inventory_of_character(const lf_sandbox_t *sandbox,
                                                      const lf_sb_character_t *character);

// These give NULL if there is none.
lf_sb_item_t *lf_sb_inventory_find(const lf_sb_player_t *player, uint32_t id);
lf_sb_item_t *lf_sb_inventory_wielded(const lf_sb_player_t *player, uint32_t locations);

// How many it has of a class, such as coins, in all its packs. What it wields is not counted.
uint32_t lf_sb_inventory_count(const lf_sb_player_t *player, uint32_t class_id);

// Whether the item is attuned, or is a pack with such an item in it.
bool lf_sb_inventory_is_attuned(const lf_sb_player_t *player, const lf_sb_item_t *item);

// ---- Room. What is wielded takes none, and side packs have places of their own.

// How many more items all its packs hold; and how many more side packs it can carry.
size_t lf_sb_inventory_room(const lf_sb_player_t *player);
size_t lf_sb_inventory_room_for_packs(const lf_sb_player_t *player);

static inline bool lf_sb_inventory_has_room(const lf_sb_player_t *player)
{
    return lf_sb_inventory_room(player) > 0;
}

// Whether the item fits anywhere; and whether in one side pack, or with 0 in the main pack.
bool lf_sb_inventory_fits(const lf_sb_player_t *player, const lf_sb_item_t *item);
bool lf_sb_inventory_fits_in(const lf_sb_player_t *player, const lf_sb_item_t *item, uint32_t pack);

// ---- These tell its client, as ACE does. lf_sb_wielding_take_away() is for a whole item.

// Puts an item that is nowhere in the first pack that has room, or else in the main pack.
void lf_sb_inventory_receive(lf_sb_player_t *player, lf_sb_item_t *item);

// The same for `count` new ones, such as coins, in as few stacks as hold them.
void lf_sb_inventory_grant(lf_sb_player_t *player, uint32_t class_id, uint32_t count);

// Takes fewer than all from a stack, and gives them as an item that is nowhere yet.
lf_sb_item_t *lf_sb_inventory_split(lf_sb_player_t *player, lf_sb_item_t *stack, uint32_t count);

// Unmakes some of a stack, or all of an item that is not wielded.
void lf_sb_inventory_consume(lf_sb_player_t *player, lf_sb_item_t *item, uint32_t count);

// Unmakes so many of a class, which it must have.
void lf_sb_inventory_spend(lf_sb_player_t *player, uint32_t class_id, uint32_t count);

// Its burden, and its coins too if `moved` is coins or a pack with some.
void lf_sb_inventory_send_totals(lf_sb_player_t *player, const lf_sb_item_t *moved);

// ViewContents for a side pack, and a CreateObject for each item in it.
void lf_sb_inventory_send_pack(const lf_sb_player_t *player, const lf_sb_item_t *pack);

// ---- These tell nobody.

// Into the side pack that is its `container`, or with 0 into the main pack.
void lf_sb_inventory_add(lf_sb_player_t *player, lf_sb_item_t *item);

// It is then nowhere, and the caller's.
void lf_sb_inventory_remove(lf_sb_player_t *player, lf_sb_item_t *item);

// ---- Requests

// How most requests about an item begin. Cancels the player's approach. False, having refused the
// request, if the player is busy.
bool lf_sb_inventory_begin_request(lf_sb_player_t *player, uint32_t item);

// The same for an item that the player must have. NULL, having refused, if it is busy or lacks it.
lf_sb_item_t *lf_sb_inventory_begin_own_request(lf_sb_player_t *player, uint32_t item);
