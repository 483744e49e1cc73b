#include "model/inventory.h"

#include <strings.h>

#include "base/alloc.h"

// ---- Messages

static void on_entering(void *state, uint32_t player_id)
{
    ((lf_inventory_t *)state)->player_id = player_id;
}

// `item` is NULL if it is not known: its description will follow, and be as new as any event.
static void move(lf_inventory_t *inventory, lf_game_object_t *item, uint32_t holder,
                 uint32_t location)
{
    if (!item)
        return;
    inventory->changes++;
    item->holder = holder;
    item->location = location;
    lf_map_put(&inventory->items, item->id, item);
}

static void on_described(void *state, lf_game_object_t *object, const lf_wire_weenie_t *description)
{
    lf_inventory_t *inventory = state;
    if (object->id == inventory->player_id)
        inventory->player = object;
    inventory->changes += lf_map_remove(&inventory->items, object->id) != NULL;
    if (object->flags & LF_DESCRIPTION_STUCK)
        return;
    if (description->wielder && description->wielder == inventory->player_id)
        move(inventory, object, description->wielder, description->wielded_location);
    else if (description->container)
        move(inventory, object, description->container, 0);
}

static void on_forgotten(void *state, const lf_game_object_t *object)
{
    lf_inventory_t *inventory = state;
    if (object == inventory->player)
        inventory->player = NULL;
    inventory->changes += lf_map_remove(&inventory->items, object->id) != NULL;
}

static lf_game_object_t *item_of(const lf_update_t *update)
{
    return lf_game_objects_find(update->objects, update->message->item.item);
}

static void on_in_container(void *state, const lf_update_t *update)
{
    move(state, item_of(update), update->message->item.container, 0);
}

static void on_wielded(void *state, const lf_update_t *update)
{
    move(state, item_of(update), update->objects->player_id, update->message->item.location);
}

static void on_dropped(void *state, const lf_update_t *update)
{
    move(state, item_of(update), 0, 0);
}

// ACE sets an item's container, wielder and location to 0 even as the player wields it. So a 0 says
// nothing here; an event follows if the item has been dropped.
static void on_holder_property(void *state, const lf_update_t *update)
{
    const lf_msg_update_property_t *sent = &update->message->update_property;
    lf_game_object_t *item = lf_game_objects_find(update->objects, sent->object);
    const uint32_t holder = sent->property.id;
    if (!item || !holder)
        return;
    if (sent->property.key == LF_INSTANCE_CONTAINER)
        move(state, item, holder, 0);
    else if (sent->property.key == LF_INSTANCE_WIELDER && holder == update->objects->player_id)
        move(state, item, holder, item->location);
    else if (sent->property.key == LF_INSTANCE_WIELDER)
        move(state, item, 0, 0);
}

static void on_stack_size(void *state, LF_UNUSED const lf_update_t *update)
{
    ((lf_inventory_t *)state)->changes++;
}

static void on_int_property(void *state, const lf_update_t *update)
{
    const lf_msg_update_property_t *sent = &update->message->update_property;
    lf_game_object_t *item = lf_game_objects_find(update->objects, sent->object);
    if (sent->property.key == LF_INT_STACK_SIZE)
        on_stack_size(state, update);
    if (sent->property.key == LF_INT_WIELDED_LOCATION && sent->property.integer && item &&
        item->holder == update->objects->player_id)
        item->location = (uint32_t)sent->property.integer;
}

static void clear(void *state)
{
    lf_inventory_t *inventory = state;
    lf_map_free(&inventory->items);
    *inventory = (lf_inventory_t){0};
}

const lf_subject_t lf_inventory_subject = {
    .handlers[LF_MSG_ITEM_IN_CONTAINER] = on_in_container,
    .handlers[LF_MSG_ITEM_WIELDED] = on_wielded,
    .handlers[LF_MSG_ITEM_DROPPED] = on_dropped,
    .handlers[LF_MSG_PUBLIC_UPDATE_INSTANCE_ID] = on_holder_property,
    .handlers[LF_MSG_PUBLIC_UPDATE_PROPERTY_INT] = on_int_property,
    .handlers[LF_MSG_SET_STACK_SIZE] = on_stack_size,
    .entering = on_entering,
    .described = on_described,
    .forgotten = on_forgotten,
    .clear = clear,
};

// ---- Items

bool lf_inventory_is_contained(const lf_inventory_t *inventory, uint32_t id)
{
    const lf_game_object_t *item = lf_map_get(&inventory->items, id);
    return item && item->holder;
}

// No pack holds another.
static bool is_owned(const lf_inventory_t *inventory, const lf_game_object_t *item)
{
    const lf_game_object_t *pack = lf_map_get(&inventory->items, item->holder);
    return (pack ? pack : item)->holder == inventory->player_id;
}

const lf_game_object_t *lf_inventory_find(const lf_inventory_t *inventory, uint32_t id)
{
    const lf_game_object_t *item = lf_map_get(&inventory->items, id);
    return item && is_owned(inventory, item) ? item : NULL;
}

static int lower_id_first(const void *a, const void *b)
{
    return ((const lf_game_object_t *)a)->id < ((const lf_game_object_t *)b)->id ? -1 : 1;
}

size_t lf_inventory_list(const lf_inventory_t *inventory, lf_game_object_t *items)
{
    size_t count = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (is_owned(inventory, item))
            items[count++] = *item;
    }
    qsort(items, count, sizeof *items, lower_id_first);
    return count;
}

static uint32_t first_named(const lf_inventory_t *inventory, const char *name, bool wielded)
{
    uint32_t id = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (is_owned(inventory, item) && (item->location != 0) == wielded &&
            (!id || item->id < id) && strcasecmp(item->name, name) == 0)
            id = item->id;
    }
    return id;
}

uint32_t lf_inventory_named(const lf_inventory_t *inventory, const char *name)
{
    const uint32_t wielded = first_named(inventory, name, true);
    return wielded ? wielded : first_named(inventory, name, false);
}

uint32_t lf_inventory_spare(const lf_inventory_t *inventory, uint32_t id)
{
    const lf_game_object_t *item = lf_inventory_find(inventory, id);
    const uint32_t spare = item && item->location ? first_named(inventory, item->name, false) : 0;
    return spare ? spare : id;
}

const lf_game_object_t *lf_inventory_wand(const lf_inventory_t *inventory)
{
    const lf_game_object_t *wand = NULL;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if (!is_owned(inventory, item) || !(item->type & LF_ITEM_TYPE_CASTER))
            continue;
        if (item->location)
            return item;
        if (!wand || item->id < wand->id)
            wand = item;
    }
    return wand;
}

// ---- Room

// Such an object takes none of the room that is for items.
bool lf_inventory_takes_pack_slot(const lf_game_object_t *object)
{
    return object->type & LF_ITEM_TYPE_CONTAINER || object->flags & LF_DESCRIPTION_PACK_SLOT;
}

static size_t room_in(const lf_inventory_t *inventory, uint32_t pack, size_t capacity)
{
    size_t used = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items)
        used += item->holder == pack && !item->location && !lf_inventory_takes_pack_slot(item);
    return capacity - LF_MIN(used, capacity);
}

size_t lf_inventory_room_in(const lf_inventory_t *inventory, const lf_game_object_t *container)
{
    return room_in(inventory, container->id, container->capacity);
}

static size_t room_in_main_pack(const lf_inventory_t *inventory)
{
    const lf_game_object_t *player = inventory->player;
    return player ? room_in(inventory, player->id, player->capacity) : 0;
}

// 0 for an item that is not one of the player's side packs.
static size_t room_in_side_pack(const lf_inventory_t *inventory, const lf_game_object_t *item)
{
    const bool is_pack = item->holder == inventory->player_id && lf_inventory_takes_pack_slot(item);
    return is_pack ? room_in(inventory, item->id, item->capacity) : 0;
}

size_t lf_inventory_room(const lf_inventory_t *inventory)
{
    size_t room = room_in_main_pack(inventory);
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items)
        room += room_in_side_pack(inventory, item);
    return room;
}

uint32_t lf_inventory_pack_for(const lf_inventory_t *inventory, const lf_game_object_t *object)
{
    if (lf_inventory_takes_pack_slot(object) || room_in_main_pack(inventory))
        return inventory->player_id;
    uint32_t pack = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items) {
        if ((!pack || item->id < pack) && room_in_side_pack(inventory, item))
            pack = item->id;
    }
    return pack;
}
