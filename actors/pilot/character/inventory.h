// What the player carries and wears. An item's description says where it was when it was created,
// and the server's events where it has gone since.
#pragma once

#include "scene/scene.h"
#include "wire/messages/message.h"

typedef struct lf_item {
    uint32_t id;
    uint32_t holder;   // the player, or the pack or chest that it is in; 0 for nobody
    uint32_t location; // where it is wielded; 0 if it is not
    uint32_t valid_locations;
    uint32_t count;       // in the stack
    uint32_t type;        // LF_ITEM_TYPE_*
    uint32_t coverage;    // of clothing and armour: the layers that it fills
    uint16_t ammo_type;   // that it is, or that it shoots; 0 for none
    uint8_t capacity;     // of a pack
    bool takes_pack_slot; // and so none of the room that is for items
} lf_item_t;

// A zeroed one is empty and ready.
typedef struct lf_inventory {
    lf_map_t items; // by id: the player's, and any that may come to be
} lf_inventory_t;

// Call when the scene has taken an object's description, and when it forgets an object.
void lf_inventory_describe(lf_inventory_t *inventory, const lf_scene_t *scene, uint32_t id);
void lf_inventory_forget(lf_inventory_t *inventory, uint32_t id);

// Ignores a message that says nothing of items.
void lf_inventory_update(lf_inventory_t *inventory, const lf_scene_t *scene,
                         const lf_msg_t *message);

void lf_inventory_clear(lf_inventory_t *inventory);

// Whether it is in anyone's pack or chest, or worn by the player.
bool lf_inventory_is_contained(const lf_inventory_t *inventory, uint32_t id);

// NULL unless the player has it. The scene knows each item that these give.
const lf_item_t *lf_inventory_find(const lf_inventory_t *inventory, const lf_scene_t *scene,
                                   uint32_t id);

// Writes the player's items in the order of their ids, and gives their number. `items` needs room
// for `inventory->items.count`.
size_t lf_inventory_list(const lf_inventory_t *inventory, const lf_scene_t *scene,
                         lf_item_t *items);

// In any letter case. Of several, the one with the lowest id; 0 for none.
uint32_t lf_inventory_named(const lf_inventory_t *inventory, const lf_scene_t *scene,
                            const char *name);

// The wielded wand, orb or staff; else one that is carried; else NULL.
const lf_item_t *lf_inventory_wand(const lf_inventory_t *inventory, const lf_scene_t *scene);

// How many more items the player's packs hold.
size_t lf_inventory_room(const lf_inventory_t *inventory, const lf_scene_t *scene);

// Where an object that is picked up or unwielded should go: the player, whose id stands for the
// main pack, or else a side pack that has room. 0 if all are full.
uint32_t lf_inventory_pack_for(const lf_inventory_t *inventory, const lf_scene_t *scene,
                               uint32_t id);
