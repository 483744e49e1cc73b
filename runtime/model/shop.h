// The shop that was last opened: its vendor's terms, and the stock. The server creates no objects
// for that, and never says that a shop has closed.
#pragma once

#include "base/array.h"
#include "model/inventory.h"

typedef struct lf_ware {
    lf_game_object_t item;
    uint32_t supply; // 0 for an endless one
} lf_ware_t;

typedef struct lf_shop {
    uint32_t vendor;     // 0 for none
    uint32_t item_types; // that it buys
    float buy_rate, sell_rate;
    uint32_t currency;   // the class that it is paid in. It always pays in Pyreals.
    char *currency_name; // in the plural
    LF_ARRAY(lf_ware_t) stock;
} lf_shop_t;

extern const lf_subject_t lf_shop_subject;

// These give NULL if it is not for sale. A name is in any letter case, and means the first listed.
const lf_ware_t *lf_shop_find(const lf_shop_t *shop, uint32_t id);
const lf_ware_t *lf_shop_named(const lf_shop_t *shop, const char *name);

// What so many cost, in the shop's currency. That is often less than `count` times one.
uint64_t lf_shop_price(const lf_shop_t *shop, const lf_ware_t *ware, uint32_t count);

// What the vendor pays for so many of a stack; 0 if it buys nothing of that type. Only an appraisal
// shows whether the item itself is unsellable.
uint32_t lf_shop_worth(const lf_shop_t *shop, const lf_game_object_t *item, uint32_t count);

// How much of the shop's currency the player has. The server's own figure is stale after a
// purchase.
uint64_t lf_shop_money(const lf_shop_t *shop, const lf_inventory_t *inventory);
