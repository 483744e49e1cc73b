#include "sandbox/features/inventory.h"

#include "sandbox/core/approach.h"
#include "sandbox/core/use.h"
#include "sandbox/core/welcome.h"

extern const lf_sb_feature_t lf_sb_inventory_feature;

static lf_sb_inventory_t *items_of(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_inventory_feature);
}

const lf_sb_inventory_t *lf_sb_inventory_of(const lf_sb_player_t *player)
{
    return items_of(player);
}

const lf_sb_inventory_t *lf_sb_inventory_of_character(const lf_sandbox_t *sandbox,
                                                      const lf_sb_character_t *character)
{
    const size_t word =
        lf_sb_registry_find(&sandbox->registry, &lf_sb_inventory_feature)->character_word;
    return (const void *)(character->feature_states + word);
}

lf_sb_item_t *lf_sb_inventory_find(const lf_sb_player_t *player, uint32_t id)
{
    return lf_sb_items_find(items_of(player), id);
}

lf_sb_item_t *lf_sb_inventory_wielded(const lf_sb_player_t *player, uint32_t locations)
{
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory) {
        if ((*item)->location & locations)
            return *item;
    }
    return NULL;
}

static bool is_packed_of_class(const lf_sb_item_t *item, uint32_t class_id)
{
    return !item->location && item->template->base.class_id == class_id;
}

uint32_t lf_sb_inventory_count(const lf_sb_player_t *player, uint32_t class_id)
{
    uint32_t count = 0;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory)
        count += is_packed_of_class(*item, class_id) ? (*item)->count : 0;
    return count;
}

static int32_t count_coins(const lf_sb_player_t *player)
{
    return (int32_t)lf_sb_inventory_count(player, LF_SB_CLASS_COINS);
}

bool lf_sb_inventory_is_attuned(const lf_sb_player_t *player, const lf_sb_item_t *item)
{
    bool attuned = item->template->attuned;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, other, inventory)
        attuned |= (*other)->container == item->entity.id && (*other)->template->attuned;
    return attuned;
}

// ---- Room

static size_t room_in(const lf_sb_player_t *player, uint32_t pack, size_t capacity)
{
    size_t used = 0;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory)
        used += (*item)->container == pack && !(*item)->location && !lf_sb_item_is_pack(*item);
    return capacity - LF_MIN(used, capacity);
}

// 0 for an item that is no pack.
static size_t room_in_side_pack(const lf_sb_player_t *player, const lf_sb_item_t *pack)
{
    return lf_sb_item_is_pack(pack) ? room_in(player, pack->entity.id, pack->template->capacity)
                                    : 0;
}

size_t lf_sb_inventory_room(const lf_sb_player_t *player)
{
    size_t room = room_in(player, 0, LF_SANDBOX_MAX_CARRIED);
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory)
        room += room_in_side_pack(player, *item);
    return room;
}

size_t lf_sb_inventory_room_for_packs(const lf_sb_player_t *player)
{
    size_t packs = 0;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory)
        packs += lf_sb_item_is_pack(*item);
    return LF_SANDBOX_MAX_PACKS - LF_MIN(packs, LF_SANDBOX_MAX_PACKS);
}

bool lf_sb_inventory_fits(const lf_sb_player_t *player, const lf_sb_item_t *item)
{
    return lf_sb_item_is_pack(item) ? lf_sb_inventory_room_for_packs(player)
                                    : lf_sb_inventory_room(player);
}

bool lf_sb_inventory_fits_in(const lf_sb_player_t *player, const lf_sb_item_t *item, uint32_t pack)
{
    if (lf_sb_item_is_pack(item))
        return !pack && lf_sb_inventory_room_for_packs(player);
    if (!pack)
        return room_in(player, 0, LF_SANDBOX_MAX_CARRIED);
    const lf_sb_item_t *side_pack = lf_sb_inventory_find(player, pack);
    return side_pack && room_in_side_pack(player, side_pack);
}

static uint32_t first_pack_with_room(const lf_sb_player_t *player, const lf_sb_item_t *item)
{
    if (lf_sb_item_is_pack(item) || lf_sb_inventory_fits_in(player, item, 0))
        return 0;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, pack, inventory) {
        if (room_in_side_pack(player, *pack))
            return (*pack)->entity.id;
    }
    return 0;
}

// ---- Adding and removing

static void list(lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_inventory_t *inventory = items_of(player);
    item->owner = player->entity.id;
    player->character->burden += (int32_t)lf_sb_item_burden(item);
    LF_ARRAY_PUSH(inventory, item);
}

static void unlist(lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_items_remove(items_of(player), item);
    item->owner = 0;
    player->character->burden -= (int32_t)lf_sb_item_burden(item);
}

void lf_sb_inventory_add(lf_sb_player_t *player, lf_sb_item_t *item)
{
    list(player, item);
    LF_ARRAY_EACH (lf_sb_item_t *, content, &item->contents)
        list(player, *content);
    LF_ARRAY_FREE(&item->contents);
}

void lf_sb_inventory_remove(lf_sb_player_t *player, lf_sb_item_t *item)
{
    unlist(player, item);
    item->container = 0;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, other, inventory) {
        if ((*other)->container == item->entity.id)
            LF_ARRAY_PUSH(&item->contents, *other);
    }
    LF_ARRAY_EACH (lf_sb_item_t *, content, &item->contents)
        unlist(player, *content);
}

static bool has_coins_in(const lf_sb_items_t *items, const lf_sb_item_t *pack)
{
    LF_ARRAY_EACH (lf_sb_item_t *, item, items) {
        if ((*item)->container == pack->entity.id && is_packed_of_class(*item, LF_SB_CLASS_COINS))
            return true;
    }
    return false;
}

void lf_sb_inventory_send_totals(lf_sb_player_t *player, const lf_sb_item_t *moved)
{
    lf_sb_player_send_int(player, LF_INT_BURDEN, player->character->burden);
    if (moved->template->base.class_id == LF_SB_CLASS_COINS ||
        has_coins_in(moved->owner ? items_of(player) : &moved->contents, moved))
        lf_sb_player_send_int(player, LF_INT_COINS, count_coins(player));
}

void lf_sb_inventory_send_pack(const lf_sb_player_t *player, const lf_sb_item_t *pack)
{
    const lf_sb_inventory_t *inventory = items_of(player);
    lf_sb_items_send_list(player, inventory, pack->entity.id);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory) {
        if ((*item)->container == pack->entity.id)
            lf_sb_send(player->connection, lf_sb_item_create_message(*item));
    }
}

void lf_sb_inventory_receive(lf_sb_player_t *player, lf_sb_item_t *item)
{
    item->container = first_pack_with_room(player, item);
    lf_sb_inventory_add(player, item);
    lf_sb_send(player->connection, lf_sb_item_create_message(item));
    if (lf_sb_item_is_pack(item))
        lf_sb_inventory_send_pack(player, item);
    lf_sb_item_send_in_container(player, item, 0);
    lf_sb_inventory_send_totals(player, item);
}

void lf_sb_inventory_grant(lf_sb_player_t *player, uint32_t class_id, uint32_t count)
{
    while (count) {
        lf_sb_item_t *stack = lf_sb_item_of_class(player->entity.sandbox, class_id, count);
        count -= stack->count;
        lf_sb_inventory_receive(player, stack);
    }
}

lf_sb_item_t *lf_sb_inventory_split(lf_sb_player_t *player, lf_sb_item_t *stack, uint32_t count)
{
    lf_sb_item_t *part = lf_sb_item_split(stack, count);
    player->character->burden -= (int32_t)lf_sb_item_burden(part);
    lf_sb_send(player->connection, lf_sb_item_next_size(stack));
    return part;
}

void lf_sb_inventory_consume(lf_sb_player_t *player, lf_sb_item_t *item, uint32_t count)
{
    if (count < item->count) {
        item = lf_sb_inventory_split(player, item, count);
    } else {
        LF_ASSERT(!item->location);
        lf_sb_inventory_remove(player, item);
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_INVENTORY_REMOVE_OBJECT, .object = {item->entity.id}});
    }
    lf_sb_inventory_send_totals(player, item);
    lf_sb_item_destroy(item);
}

void lf_sb_inventory_spend(lf_sb_player_t *player, uint32_t class_id, uint32_t count)
{
    const lf_sb_inventory_t *inventory = items_of(player);
    for (size_t i = 0; count;) {
        LF_ASSERT(i < inventory->count);
        lf_sb_item_t *item = inventory->items[i];
        if (is_packed_of_class(item, class_id)) {
            const uint32_t spent = LF_MIN(count, item->count);
            count -= spent;
            lf_sb_inventory_consume(player, item, spent);
        } else {
            i++;
        }
    }
}

// ---- Requests

bool lf_sb_inventory_begin_request(lf_sb_player_t *player, uint32_t item)
{
    lf_sb_approach_cancel(player);
    if (!lf_sb_player_is_busy(player))
        return true;
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TOO_BUSY);
    lf_sb_item_refuse(player, item, LF_WEENIE_ERROR_NONE);
    return false;
}

lf_sb_item_t *lf_sb_inventory_begin_own_request(lf_sb_player_t *player, uint32_t item)
{
    if (!lf_sb_inventory_begin_request(player, item))
        return NULL;
    lf_sb_item_t *own = lf_sb_inventory_find(player, item);
    if (!own)
        lf_sb_item_refuse_in_words(player, item, "Item not found!");
    return own;
}

// Using a carried item that has no use does nothing, and is not refused even to a busy player.
static lf_sb_result_t on_use(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (!lf_sb_inventory_find(player, message->use.target))
        return LF_SB_PASS;
    lf_sb_approach_cancel(player);
    lf_sb_use_finish(player);
    return LF_SB_DONE;
}

// ---- Entering the world

static void on_first_enter(lf_sb_player_t *player)
{
    const lf_sb_starting_item_t *rows = lf_sb_starting_items.rows;
    for (size_t i = 0; i < lf_sb_starting_items.count; i++)
        lf_sb_inventory_add(
            player, lf_sb_item_of_class(player->entity.sandbox, rows[i].class_id, rows[i].count));
}

// ACE lists the items in the description, and creates them after the player.
static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    lf_sb_welcome_add_int(player, description, LF_INT_BURDEN, player->character->burden);
    lf_sb_welcome_add_int(player, description, LF_INT_COINS, count_coins(player));

    const lf_sb_inventory_t *inventory = items_of(player);
    lf_arena_t *arena = &player->entity.sandbox->arena;
    description->inventory.items = LF_ARENA_NEW(arena, lf_wire_content_t, inventory->count);
    description->equipped.items = LF_ARENA_NEW(arena, lf_wire_equipped_t, inventory->count);
    for (size_t i = 0; i < inventory->count; i++) {
        const lf_sb_item_t *item = inventory->items[i];
        if (item->location)
            description->equipped.items[description->equipped.count++] =
                (lf_wire_equipped_t){.id = item->entity.id, .location = item->location};
        else if (!item->container)
            description->inventory.items[description->inventory.count++] = (lf_wire_content_t){
                item->entity.id, lf_sb_item_is_pack(item) ? LF_CONTENT_PACK : LF_CONTENT_ITEM};
    }
}

static void on_welcome(lf_sb_player_t *player)
{
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory) {
        // What is in hand comes with its holder, and what is in a side pack with that.
        if (!((*item)->location & LF_LOCATION_HANDS) && !(*item)->container)
            lf_sb_send(player->connection, lf_sb_item_create_message(*item));
        if (lf_sb_item_is_pack(*item))
            lf_sb_inventory_send_pack(player, *item);
    }
}

static void free_inventory(void *state)
{
    lf_sb_items_destroy(state);
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_USE, .in_world = on_use}};

const lf_sb_feature_t lf_sb_inventory_feature = {
    .handlers = LF_SB_ALL(handlers),
    .character_state_size = sizeof(lf_sb_inventory_t),
    .free_character_state = free_inventory,
    .on_first_enter = on_first_enter,
    .on_describe = on_describe,
    .on_welcome = on_welcome,
};
