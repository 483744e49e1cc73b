// Moving whole items between the ground, containers and the player's packs, with ACE's messages in
// ACE's order.
#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/containers.h"
#include "sandbox/features/handling.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/wielding.h"

// ---- Into a container

static void put(lf_sb_player_t *player, lf_sb_item_t *item, const lf_msg_item_t *request)
{
    const uint32_t container = request->container;
    lf_sb_handling_put(player, item, container);
    lf_sb_item_send_holder(item, player, LF_INSTANCE_CONTAINER, container);
    lf_sb_item_send_in_container(player, item, request->slot);
}

static void refuse_for_room(lf_sb_player_t *player, const lf_sb_item_t *item)
{
    char *words = lf_format("Unable to put %s into container", item->entity.name);
    lf_sb_item_refuse_in_words(player, item->entity.id, words);
    free(words);
}

// Moves an item that the player has. ACE takes it off before it looks for room, and so loses it if
// there is none. That loss is left out of the account of items, so a simulation finds it.
static bool stow(lf_sb_player_t *player, lf_sb_item_t *item, const lf_msg_item_t *request)
{
    const uint32_t container = request->container;
    const bool was_wielded = item->location;
    const bool stays = container == (item->container ? item->container : item->owner);
    const bool has_room =
        (stays && !was_wielded) || lf_sb_handling_has_room(player, item, container);
    lf_sb_wielding_remove(player, item);
    if (has_room || was_wielded)
        lf_sb_inventory_remove(player, item);
    if (has_room) {
        put(player, item, request);
        return true;
    }
    refuse_for_room(player, item);
    if (was_wielded)
        free(item);
    return false;
}

// NULL, having refused the request, if the item has gone or may not go there any more.
static lf_sb_item_t *find_again(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    lf_sb_item_t *item = lf_sb_handling_find(player, request->item);
    if (!item)
        lf_sb_item_refuse(player, request->item, LF_WEENIE_ERROR_CANCELLED);
    return item && lf_sb_handling_allows(player, item, request->container) ? item : NULL;
}

static void store(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    lf_sb_item_t *item = find_again(player, request);
    if (item && stow(player, item, request)) {
        lf_sb_inventory_send_totals(player, item);
        lf_sb_broadcast_sound(&player->entity, LF_SOUND_DROP);
    }
    lf_sb_handling_rise(player);
}

// False, having refused the request, if there is no room for it or another player is looking in.
static bool may_lift(lf_sb_player_t *player, const lf_sb_item_t *item, uint32_t container)
{
    const lf_sb_player_t *viewer = lf_sb_container_viewer(&item->entity);
    if (viewer && viewer != player) {
        lf_sb_send(player->connection,
                   (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING,
                              .error = {LF_WEENIE_ERROR_IN_USE, item->entity.name}});
        lf_sb_item_refuse(player, item->entity.id, LF_WEENIE_ERROR_NONE);
        return false;
    }
    const bool has_room = lf_sb_handling_has_room(player, item, container);
    if (!has_room)
        refuse_for_room(player, item);
    return has_room;
}

static void lift(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    lf_sb_item_t *item = find_again(player, request);
    if (!item || !may_lift(player, item, request->container)) {
        lf_sb_handling_rise(player);
        return;
    }
    const bool is_on_ground = !item->container;
    if (is_on_ground)
        lf_sb_container_close(&item->entity);
    else
        lf_sb_container_remove(player, item);
    put(player, item, request);
    lf_sb_inventory_send_totals(player, item);
    // ACE still sends a create that it has held back, with the item in the pack, but no sooner.
    if (lf_sb_visibility_withholds(player, item->entity.id))
        lf_sb_send(player->connection, lf_sb_item_create_message(item));
    if (lf_sb_item_is_pack(item))
        lf_sb_inventory_send_pack(player, item);
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_PICK_UP);
    lf_sb_handling_rise(player);
    if (is_on_ground) {
        const lf_msg_t pickup = lf_sb_item_next_pickup(item);
        lf_sb_broadcast(&item->entity, &pickup);
        lf_sb_world_remove(&item->entity);
    }
}

static lf_sb_result_t on_put_in_container(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_item_t *request = &message->item;
    if (!lf_sb_inventory_begin_request(player, request->item))
        return LF_SB_DONE;
    lf_sb_item_t *item = lf_sb_handling_find(player, request->item);
    if (!item && lf_sb_visibility_sees(player, request->item)) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_STUCK);
        lf_sb_item_refuse(player, request->item, LF_WEENIE_ERROR_NONE);
    } else if (!item) {
        lf_sb_item_refuse_in_words(player, request->item, "Source item not found!");
    } else if (lf_sb_handling_allows(player, item, request->container)) {
        if (!item->owner)
            lf_sb_handling_stoop(player, request, lf_sb_handling_source(player, item), lift);
        else if (lf_sb_handling_is_own_pack(player, request->container))
            stow(player, item, request);
        else
            lf_sb_handling_stoop(player, request, request->container, store);
    }
    return LF_SB_DONE;
}

// ---- To the ground

// Its owner gets a CreateObject too, though it has the object already.
static void put_down(lf_sb_player_t *player, const lf_msg_item_t *request)
{
    lf_sb_item_t *item = lf_sb_inventory_find(player, request->item);
    if (!item) {
        lf_sb_item_refuse(player, request->item, LF_WEENIE_ERROR_CANCELLED);
        lf_sb_handling_rise(player);
        return;
    }
    if (item->location)
        lf_sb_wielding_let_go(player, item);
    else
        lf_sb_item_send_holder(item, player, LF_INSTANCE_CONTAINER, 0);
    lf_sb_inventory_remove(player, item);
    lf_sb_inventory_send_totals(player, item);

    lf_sb_handling_place(player, item);
    lf_sb_item_send_holder(item, player, LF_INSTANCE_CONTAINER, 0);
    lf_sb_item_send_event(player, LF_MSG_ITEM_DROPPED, (lf_msg_item_t){.item = request->item});
    lf_sb_send(player->connection, lf_sb_entity_next_position(&item->entity));
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_DROP);
    lf_sb_handling_rise(player);
}

static lf_sb_result_t on_drop(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_item_t *item = lf_sb_inventory_begin_own_request(player, message->item.item);
    if (item && lf_sb_handling_allows_drop(player, item))
        lf_sb_handling_stoop(player, &message->item, 0, put_down);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_PUT_ITEM_IN_CONTAINER, .in_world = on_put_in_container},
    {LF_MSG_DROP_ITEM, .in_world = on_drop},
};

const lf_sb_feature_t lf_sb_pickup_feature = {.handlers = LF_SB_ALL(handlers)};
