// The order of the items in packs and chests, as the server has it. It tells of an item's place
// before it describes the item, so this goes by ids alone. Only a window needs it, so it is no part
// of the game model.
#pragma once

#include "model/model.h"

enum {
    LF_PACK_ORDER_MAX_ITEMS = 4096, // further ones come last, in the order of their ids
};

typedef struct lf_placed_item {
    uint32_t id, container;
    bool is_pack; // packs have a row of places of their own
} lf_placed_item_t;

// A zeroed one is empty and ready.
typedef struct lf_pack_order {
    LF_ARRAY(lf_placed_item_t) items; // of all containers, mixed
} lf_pack_order_t;

typedef LF_ARRAY(const lf_game_object_t *) lf_item_list_t;

// Takes each of the server's messages, once the model has it.
void lf_pack_order_hear(lf_pack_order_t *order, const lf_game_model_t *model,
                        const lf_msg_t *message);

// Appends what is in a container and not wielded: its packs, or else its other items.
void lf_pack_order_list(const lf_pack_order_t *order, const lf_game_model_t *model,
                        uint32_t container, bool packs, lf_item_list_t *list);

// The item is gone from the game, or from view.
void lf_pack_order_forget(lf_pack_order_t *order, uint32_t id);

void lf_pack_order_free(lf_pack_order_t *order);
