// What can be wielded together, by ACE's rules. The server refuses an item that clashes with
// another, so the client must put that one away first.
#pragma once

#include "model/inventory.h"

typedef struct lf_wield_plan {
    uint32_t location;       // where the item goes. A ring or a bracelet takes a free side, if any.
    uint32_t conflicts;      // how many wielded items must be put away first
    uint32_t first_conflict; // the id of one of them, or 0
} lf_wield_plan_t;

// For an item that the player carries, and does not wield.
lf_wield_plan_t lf_equipment_plan(const lf_inventory_t *inventory, const lf_game_object_t *item);

// The `valid_locations` that an item is left with if it must go at one of these: 0 if it cannot.
// That chooses a ring's or a bracelet's side, or the shield's hand for a second weapon.
uint32_t lf_equipment_fit(const lf_game_object_t *item, uint32_t locations);

// What the player wields at any of these locations, or NULL.
const lf_game_object_t *lf_equipment_wielded(const lf_inventory_t *inventory, uint32_t locations);

// Whether the player holds a bow, a crossbow or an atlatl, and wields nothing to shoot.
bool lf_equipment_lacks_ammunition(const lf_inventory_t *inventory);

// The mode in which the player can fight with what it holds; peace if there is none.
lf_combat_mode_t lf_equipment_combat_mode(const lf_inventory_t *inventory);
