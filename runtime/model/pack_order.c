#include "model/pack_order.h"

// The main pack's list comes before the player has an id.
enum {
    MAIN_PACK = 0,
};

static uint32_t key_of(const lf_game_model_t *model, uint32_t container)
{
    return container == model->objects.player_id ? MAIN_PACK : container;
}

void lf_pack_order_forget(lf_pack_order_t *order, uint32_t id)
{
    for (size_t i = 0; i < order->items.count; i++) {
        if (order->items.items[i].id == id) {
            LF_ARRAY_REMOVE(&order->items, i, 1);
            return;
        }
    }
}

// Those from that place on move up.
static void place(lf_pack_order_t *order, lf_placed_item_t item, int64_t slot)
{
    lf_pack_order_forget(order, item.id);
    if (order->items.count == LF_PACK_ORDER_MAX_ITEMS)
        return;
    size_t index = 0;
    for (; index < order->items.count; index++) {
        const lf_placed_item_t *other = &order->items.items[index];
        if (other->container == item.container && other->is_pack == item.is_pack && slot-- <= 0)
            break;
    }
    LF_ARRAY_PUSH(&order->items, item);
    lf_placed_item_t *items = order->items.items;
    memmove(items + index + 1, items + index, (order->items.count - 1 - index) * sizeof item);
    items[index] = item;
}

static void place_all(lf_pack_order_t *order, uint32_t container, const lf_wire_content_t *contents,
                      size_t count)
{
    for (size_t i = 0; i < LF_MIN(count, LF_MAX_LISTED_ITEMS); i++)
        place(order, (lf_placed_item_t){contents[i].id, container, contents[i].kind}, INT32_MAX);
}

void lf_pack_order_hear(lf_pack_order_t *order, const lf_game_model_t *model,
                        const lf_msg_t *message)
{
    const lf_msg_item_t *moved = &message->item;
    if (message->type == LF_MSG_PLAYER_DESCRIPTION) {
        lf_pack_order_free(order);
        place_all(order, MAIN_PACK, message->player_description.inventory.items,
                  message->player_description.inventory.count);
    } else if (message->type == LF_MSG_VIEW_CONTENTS) {
        const lf_msg_view_contents_t *sent = &message->view_contents;
        place_all(order, key_of(model, sent->container), sent->items.items, sent->items.count);
    } else if (message->type == LF_MSG_ITEM_IN_CONTAINER) {
        place(order, (lf_placed_item_t){moved->item, key_of(model, moved->container), moved->kind},
              moved->slot);
    } else if (message->type == LF_MSG_ITEM_WIELDED || message->type == LF_MSG_ITEM_DROPPED) {
        lf_pack_order_forget(order, moved->item);
    }
}

static bool is_in(const lf_game_object_t *item, uint32_t container, bool packs)
{
    return item && item->holder == container && !item->location &&
           lf_inventory_takes_pack_slot(item) == packs;
}

static int by_id(const void *a, const void *b)
{
    const uint32_t first = (*(const lf_game_object_t *const *)a)->id;
    const uint32_t second = (*(const lf_game_object_t *const *)b)->id;
    return (first > second) - (first < second);
}

void lf_pack_order_list(const lf_pack_order_t *order, const lf_game_model_t *model,
                        uint32_t container, bool packs, lf_item_list_t *list)
{
    const size_t first = list->count;
    const uint32_t key = key_of(model, container);
    LF_ARRAY_EACH (const lf_placed_item_t, placed, &order->items) {
        const lf_game_object_t *item =
            placed->container == key ? lf_map_get(&model->inventory.items, placed->id) : NULL;
        if (is_in(item, container, packs))
            LF_ARRAY_PUSH(list, item);
    }

    const size_t end = list->count;
    size_t all = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &model->inventory.items)
        all += is_in(item, container, packs);
    if (all == end - first)
        return;
    LF_MAP_EACH (const lf_game_object_t, item, &model->inventory.items) {
        bool is_missing = is_in(item, container, packs);
        for (size_t i = first; i < end && is_missing; i++)
            is_missing = list->items[i] != item;
        if (is_missing)
            LF_ARRAY_PUSH(list, item);
    }
    qsort(list->items + end, list->count - end, sizeof *list->items, by_id);
}

void lf_pack_order_free(lf_pack_order_t *order)
{
    LF_ARRAY_FREE(&order->items);
}
