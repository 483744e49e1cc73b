#include "model/shop.h"

#include <strings.h>

#include "game/price.h"

// ---- Messages

static void clear(void *state)
{
    lf_shop_t *shop = state;
    LF_ARRAY_EACH (lf_ware_t, ware, &shop->stock)
        free(ware->item.name);
    LF_ARRAY_FREE(&shop->stock);
    free(shop->currency_name);
    *shop = (lf_shop_t){0};
}

static float finite_or_zero(float rate)
{
    return isfinite(rate) ? rate : 0;
}

static void on_vendor_info(void *state, const lf_update_t *update)
{
    lf_shop_t *shop = state;
    const lf_msg_vendor_info_t *sent = &update->message->vendor_info;
    if (!lf_game_objects_find(update->objects, sent->vendor))
        return;
    clear(shop);
    *shop = (lf_shop_t){
        .vendor = sent->vendor,
        .item_types = sent->item_types,
        .buy_rate = finite_or_zero(sent->buy_rate),
        .sell_rate = finite_or_zero(sent->sell_rate),
        .currency = sent->currency ? sent->currency : LF_PYREAL_CLASS,
        .currency_name = lf_strdup(sent->currency ? sent->currency_name : "Pyreals"),
    };
    for (size_t i = 0; i < sent->items.count; i++) {
        const lf_wire_ware_t *listed = &sent->items.items[i];
        // ACE's database has a few with an amount of 0, which it sells all the same.
        lf_ware_t ware = {.item.id = listed->id, .supply = (uint32_t)LF_MAX(listed->amount, 0)};
        lf_game_object_describe(&ware.item, &listed->weenie);
        ware.item.holder = sent->vendor;
        LF_ARRAY_PUSH(&shop->stock, ware);
    }
}

static void on_forgotten(void *state, const lf_game_object_t *object)
{
    if (object->id == ((lf_shop_t *)state)->vendor)
        clear(state);
}

const lf_subject_t lf_shop_subject = {
    .handlers[LF_MSG_VENDOR_INFO] = on_vendor_info,
    .forgotten = on_forgotten,
    .clear = clear,
};

// ---- Wares and prices

const lf_ware_t *lf_shop_find(const lf_shop_t *shop, uint32_t id)
{
    LF_ARRAY_EACH (const lf_ware_t, ware, &shop->stock) {
        if (ware->item.id == id)
            return ware;
    }
    return NULL;
}

const lf_ware_t *lf_shop_named(const lf_shop_t *shop, const char *name)
{
    LF_ARRAY_EACH (const lf_ware_t, ware, &shop->stock) {
        if (strcasecmp(ware->item.name, name) == 0)
            return ware;
    }
    return NULL;
}

static uint32_t value_of(const lf_game_object_t *stack, uint32_t count)
{
    const uint64_t value = (uint64_t)stack->value * count / lf_game_object_count(stack);
    return (uint32_t)LF_MIN(value, UINT32_MAX);
}

// An order is cut into full stacks, and each is rounded by itself.
uint64_t lf_shop_price(const lf_shop_t *shop, const lf_ware_t *ware, uint32_t count)
{
    const lf_game_object_t *item = &ware->item;
    const uint32_t full = LF_MAX(item->max_stack_size, 1), rest = count % full;
    const uint64_t each = lf_price_asked(shop->sell_rate, item->type, value_of(item, full));
    return count / full * each +
           (rest ? lf_price_asked(shop->sell_rate, item->type, value_of(item, rest)) : 0);
}

uint32_t lf_shop_worth(const lf_shop_t *shop, const lf_game_object_t *item, uint32_t count)
{
    return item->type & shop->item_types
               ? lf_price_paid(shop->buy_rate, item->type, value_of(item, count))
               : 0;
}

uint64_t lf_shop_money(const lf_shop_t *shop, const lf_inventory_t *inventory)
{
    uint64_t money = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (item->class_id == shop->currency && !item->location &&
            lf_inventory_find(inventory, item->id))
            money += lf_game_object_count(item);
    }
    return money;
}
