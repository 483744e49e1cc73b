// What the player carries and wears. An item's description says where it was when it was created,
// and the server's events where it has gone since.
#pragma once

#include "model/subject.h"

// A zeroed one is empty and ready.
typedef struct lf_inventory {
    uint32_t player_id;
    const lf_game_object_t *player; // whose capacity is the main pack's; NULL until it is described
    lf_map_t items;   // of lf_game_object_t, by id: the player's, and any that may come to be
    uint32_t changes; // rises whenever one of them may have come, gone or changed its count
} lf_inventory_t;

extern const lf_subject_t lf_inventory_subject;

// Whether it is in anyone's pack or chest, or worn by the player.
bool lf_inventory_is_contained(const lf_inventory_t *inventory, uint32_t id);

// NULL unless the player has it.
const lf_game_object_t *lf_inventory_find(const lf_inventory_t *inventory, uint32_t id);

// Writes the player's items in the order of their ids, and gives their number. `items` needs room
// for `inventory->items.count`. The copies' names last until the model's next message.
size_t lf_inventory_list(const lf_inventory_t *inventory, lf_game_object_t *items);

// In any letter case. Of several, a wielded one first, and then the lowest id; 0 for none.
uint32_t lf_inventory_named(const lf_inventory_t *inventory, const char *name);

// For a wielded item, one of the same name from the packs if there is one. Otherwise `id`.
uint32_t lf_inventory_spare(const lf_inventory_t *inventory, uint32_t id);

// The wielded wand, orb or staff; else one that is carried; else NULL.
const lf_game_object_t *lf_inventory_wand(const lf_inventory_t *inventory);

// How many more items the player's packs hold.
size_t lf_inventory_room(const lf_inventory_t *inventory);

// Whether it is a pack, or takes the place of one.
bool lf_inventory_takes_pack_slot(const lf_game_object_t *object);

// How many more items fit in a pack or a chest, or with the player's id in the main pack.
size_t lf_inventory_room_in(const lf_inventory_t *inventory, const lf_game_object_t *container);

// Where an object that is picked up or unwielded should go: the player, whose id stands for the
// main pack, or else a side pack that has room. 0 if all are full.
uint32_t lf_inventory_pack_for(const lf_inventory_t *inventory, const lf_game_object_t *object);
