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

lf_sb_item_t *lf_sb_inventory_find(const lf_sb_player_t *player, uint32_t id)
{
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory) {
        if ((*item)->entity.id == id)
            return *item;
    }
    return NULL;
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

bool lf_sb_inventory_has_room(const lf_sb_player_t *player)
{
    size_t packed = 0;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory)
        packed += !(*item)->location;
    return packed < LF_SANDBOX_MAX_CARRIED;
}

static int32_t count_coins(const lf_sb_player_t *player)
{
    uint32_t coins = 0;
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory)
        coins += (*item)->template->base.class_id == LF_SB_CLASS_COINS ? (*item)->count : 0;
    return (int32_t)coins;
}

void lf_sb_inventory_send_totals(lf_sb_player_t *player, const lf_sb_item_t *moved)
{
    lf_sb_player_send_int(player, LF_INT_BURDEN, player->character->burden);
    if (moved->template->base.class_id == LF_SB_CLASS_COINS)
        lf_sb_player_send_int(player, LF_INT_COINS, count_coins(player));
}

// ---- Adding and removing

static int32_t burden_of(const lf_sb_item_t *item, uint32_t count)
{
    return (int32_t)(item->template->burden * count);
}

void lf_sb_inventory_add(lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_inventory_t *inventory = items_of(player);
    item->owner = player->entity.id;
    player->character->burden += burden_of(item, item->count);
    LF_ARRAY_PUSH(inventory, item);
}

void lf_sb_inventory_receive(lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_inventory_add(player, item);
    const lf_msg_item_t event = {.item = item->entity.id, .container = player->entity.id};
    lf_sb_send(player->connection, lf_sb_item_create_message(item));
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_ITEM_IN_CONTAINER, .item = event});
    lf_sb_inventory_send_totals(player, item);
}

void lf_sb_inventory_remove(lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_inventory_t *inventory = items_of(player);
    for (size_t i = 0; i < inventory->count; i++) {
        if (inventory->items[i] == item)
            LF_ARRAY_REMOVE(inventory, i, 1);
    }
    item->owner = 0;
    player->character->burden -= burden_of(item, item->count);
}

lf_sb_item_t *lf_sb_inventory_split(lf_sb_player_t *player, lf_sb_item_t *stack, uint32_t count)
{
    stack->count -= count;
    player->character->burden -= burden_of(stack, count);
    const lf_msg_set_stack_size_t rest = {stack->update_seq++, stack->entity.id, stack->count,
                                          stack->count};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_SET_STACK_SIZE, .set_stack_size = rest});
    return lf_sb_item_new(player->entity.sandbox, stack->template, count);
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
    for (size_t i = 0; i < lf_sb_starting_items.count; i++) {
        const lf_sb_item_template_t *template =
            lf_sb_table_find(&lf_sb_item_templates, rows[i].class_id);
        lf_sb_inventory_add(player,
                            lf_sb_item_new(player->entity.sandbox, template, rows[i].count));
    }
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
        else
            description->inventory.items[description->inventory.count++].id = item->entity.id;
    }
}

static void on_welcome(lf_sb_player_t *player)
{
    const lf_sb_inventory_t *inventory = items_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, inventory) {
        if (!((*item)->location & LF_LOCATION_HANDS)) // That comes with its holder.
            lf_sb_send(player->connection, lf_sb_item_create_message(*item));
    }
}

static void free_inventory(void *state)
{
    lf_sb_inventory_t *inventory = state;
    for (size_t i = 0; i < inventory->count; i++)
        free(inventory->items[i]);
    LF_ARRAY_FREE(inventory);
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
