#include "pilot/character/inventory.h"

#include <strings.h>

enum {
    USUAL_MAIN_PACK_CAPACITY = 102
};

static bool takes_pack_slot(const lf_scene_object_t *object)
{
    return object->traits.item_type & LF_ITEM_TYPE_CONTAINER ||
           object->traits.description_flags & LF_DESCRIPTION_PACK_SLOT;
}

// Adds it, as described, if need be. NULL for an object that the scene does not know: its
// description will follow, and be as new as any event.
static lf_item_t *track(lf_inventory_t *inventory, const lf_scene_t *scene, uint32_t id)
{
    lf_item_t *item = lf_map_get(&inventory->items, id);
    const lf_scene_object_t *object = lf_scene_find(scene, id);
    if (item || !object)
        return item;

    lf_arena_t arena = {0};
    lf_wire_weenie_t weenie;
    if (lf_wire_weenie_decode(object->description, &arena, &weenie)) {
        const lf_item_t described = {
            .id = id,
            .holder = weenie.wielder == scene->player_id ? weenie.wielder : weenie.container,
            .location = weenie.wielder == scene->player_id ? weenie.wielded_location : 0,
            .valid_locations = weenie.valid_locations,
            .count = LF_MAX(weenie.stack_size, 1),
            .type = weenie.item_type,
            .coverage = weenie.priority,
            .ammo_type = weenie.ammo_type,
            .capacity = weenie.item_capacity,
            .takes_pack_slot = takes_pack_slot(object),
        };
        item = lf_copy(&described, sizeof described);
        lf_map_put(&inventory->items, id, item);
    }
    lf_arena_free(&arena);
    return item;
}

void lf_inventory_forget(lf_inventory_t *inventory, uint32_t id)
{
    free(lf_map_remove(&inventory->items, id));
}

void lf_inventory_describe(lf_inventory_t *inventory, const lf_scene_t *scene, uint32_t id)
{
    lf_inventory_forget(inventory, id);
    if (lf_scene_find(scene, id)->traits.description_flags & LF_DESCRIPTION_STUCK)
        return;
    const lf_item_t *item = track(inventory, scene, id);
    if (item && !item->holder)
        lf_inventory_forget(inventory, id);
}

static void move(lf_item_t *item, uint32_t holder, uint32_t location)
{
    if (!item)
        return;
    item->holder = holder;
    item->location = location;
}

// The server also sets each item's container and wielder properties, but zeroes them on the way.
void lf_inventory_update(lf_inventory_t *inventory, const lf_scene_t *scene,
                         const lf_msg_t *message)
{
    const lf_msg_item_t *event = &message->item;
    if (message->type == LF_MSG_ITEM_IN_CONTAINER) {
        move(track(inventory, scene, event->item), event->container, 0);
    } else if (message->type == LF_MSG_ITEM_WIELDED) {
        move(track(inventory, scene, event->item), scene->player_id, event->location);
    } else if (message->type == LF_MSG_ITEM_DROPPED) {
        move(track(inventory, scene, event->item), 0, 0);
    } else if (message->type == LF_MSG_SET_STACK_SIZE) {
        lf_item_t *stack = track(inventory, scene, message->set_stack_size.item);
        if (stack)
            stack->count = message->set_stack_size.stack_size;
    }
}

void lf_inventory_clear(lf_inventory_t *inventory)
{
    LF_MAP_EACH (lf_item_t, item, &inventory->items)
        free(item);
    lf_map_free(&inventory->items);
}

bool lf_inventory_is_contained(const lf_inventory_t *inventory, uint32_t id)
{
    const lf_item_t *item = lf_map_get(&inventory->items, id);
    return item && item->holder;
}

// No pack holds another.
static bool is_owned(const lf_inventory_t *inventory, const lf_scene_t *scene,
                     const lf_item_t *item)
{
    const lf_item_t *pack = lf_map_get(&inventory->items, item->holder);
    return (pack ? pack : item)->holder == scene->player_id;
}

const lf_item_t *lf_inventory_find(const lf_inventory_t *inventory, const lf_scene_t *scene,
                                   uint32_t id)
{
    const lf_item_t *item = lf_map_get(&inventory->items, id);
    return item && is_owned(inventory, scene, item) ? item : NULL;
}

static int lower_id_first(const void *a, const void *b)
{
    return ((const lf_item_t *)a)->id < ((const lf_item_t *)b)->id ? -1 : 1;
}

size_t lf_inventory_list(const lf_inventory_t *inventory, const lf_scene_t *scene, lf_item_t *items)
{
    size_t count = 0;
    LF_MAP_EACH (const lf_item_t, item, &inventory->items) {
        if (is_owned(inventory, scene, item))
            items[count++] = *item;
    }
    qsort(items, count, sizeof *items, lower_id_first);
    return count;
}

uint32_t lf_inventory_named(const lf_inventory_t *inventory, const lf_scene_t *scene,
                            const char *name)
{
    uint32_t id = 0;
    LF_MAP_EACH (const lf_item_t, item, &inventory->items) {
        if (is_owned(inventory, scene, item) && (!id || item->id < id) &&
            strcasecmp(lf_scene_find(scene, item->id)->name, name) == 0)
            id = item->id;
    }
    return id;
}

const lf_item_t *lf_inventory_wand(const lf_inventory_t *inventory, const lf_scene_t *scene)
{
    const lf_item_t *wand = NULL;
    LF_MAP_EACH (const lf_item_t, item, &inventory->items) {
        if (!is_owned(inventory, scene, item) || !(item->type & LF_ITEM_TYPE_CASTER))
            continue;
        if (item->location)
            return item;
        if (!wand || item->id < wand->id)
            wand = item;
    }
    return wand;
}

// ---- Room

static size_t room_in(const lf_inventory_t *inventory, uint32_t pack, size_t capacity)
{
    size_t used = 0;
    LF_MAP_EACH (const lf_item_t, item, &inventory->items)
        used += item->holder == pack && !item->location && !item->takes_pack_slot;
    return capacity - LF_MIN(used, capacity);
}

static size_t room_in_main_pack(const lf_inventory_t *inventory, const lf_scene_t *scene)
{
    const lf_scene_object_t *player = lf_scene_find(scene, scene->player_id);
    lf_arena_t arena = {0};
    lf_wire_weenie_t weenie;
    const bool stated = player && lf_wire_weenie_decode(player->description, &arena, &weenie) &&
                        weenie.flags & LF_WEENIE_ITEM_CAPACITY;
    lf_arena_free(&arena);
    return room_in(inventory, scene->player_id,
                   stated ? weenie.item_capacity : USUAL_MAIN_PACK_CAPACITY);
}

// 0 for an item that is not one of the player's side packs.
static size_t room_in_side_pack(const lf_inventory_t *inventory, const lf_scene_t *scene,
                                const lf_item_t *item)
{
    const bool is_pack = item->holder == scene->player_id && item->takes_pack_slot;
    return is_pack ? room_in(inventory, item->id, item->capacity) : 0;
}

size_t lf_inventory_room(const lf_inventory_t *inventory, const lf_scene_t *scene)
{
    size_t room = room_in_main_pack(inventory, scene);
    LF_MAP_EACH (const lf_item_t, item, &inventory->items)
        room += room_in_side_pack(inventory, scene, item);
    return room;
}

uint32_t lf_inventory_pack_for(const lf_inventory_t *inventory, const lf_scene_t *scene,
                               uint32_t id)
{
    if (takes_pack_slot(lf_scene_find(scene, id)) || room_in_main_pack(inventory, scene))
        return scene->player_id;
    uint32_t pack = 0;
    LF_MAP_EACH (const lf_item_t, item, &inventory->items) {
        if ((!pack || item->id < pack) && room_in_side_pack(inventory, scene, item))
            pack = item->id;
    }
    return pack;
}
