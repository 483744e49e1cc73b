// Vendors: opening a shop, buying and selling, with ACE's messages and silences. As there, a player
// can deal with any vendor that it sees, from any distance.
#pragma once

#include "sandbox/features/items.h"

// A sample of each ware, and what players have sold. NULL if the entity is no vendor.
const lf_sb_items_t *lf_sb_vendor_stock(const lf_sb_entity_t *entity);
