// Picking items up, putting them in the pack and dropping them, with ACE's messages in ACE's order.
#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/wielding.h"

#define STOOP_NS (500 * LF_MILLISECOND)

typedef struct player_state {
    uint32_t item; // that it is picking up or dropping
} player_state_t;

extern const lf_sb_feature_t lf_sb_pickup_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_pickup_feature);
}

// ---- The pack

static void send_stowed(lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_item_send_holder(item, player, LF_INSTANCE_CONTAINER, player->entity.id);
    lf_sb_item_send_event(player, LF_MSG_ITEM_IN_CONTAINER,
                          (lf_msg_item_t){.item = item->entity.id, .container = player->entity.id});
}

static void refuse_for_room(lf_sb_player_t *player, const lf_sb_item_t *item)
{
    char *words = lf_format("Unable to put %s into container", item->entity.name);
    lf_sb_item_refuse_in_words(player, item->entity.id, words);
    free(words);
}

// ACE takes the item off before it looks for room, and so loses it if there is none.
static void stow(lf_sb_player_t *player, lf_sb_item_t *item)
{
    const bool has_room = !item->location || lf_sb_inventory_has_room(player);
    lf_sb_wielding_remove(player, item);
    if (has_room) {
        send_stowed(player, item);
        return;
    }
    refuse_for_room(player, item);
    lf_sb_inventory_remove(player, item);
    free(item);
}

// ---- The ground

static void stoop(lf_sb_player_t *player, lf_sb_step_t *then)
{
    lf_sb_broadcast_position(&player->entity);
    lf_sb_gesture(player, LF_COMMAND_PICK_UP, 1);
    lf_sb_player_busy_for(player, STOOP_NS, then);
}

// No message marks the end of this.
static void rise(lf_sb_player_t *player)
{
    lf_sb_gesture(player, LF_COMMAND_READY, 1);
    lf_sb_player_busy_for(player, STOOP_NS, NULL);
}

static void cancel_pick_up(lf_sb_player_t *player)
{
    lf_sb_item_refuse(player, state_of(player)->item, LF_WEENIE_ERROR_CANCELLED);
}

static void lift(lf_sb_player_t *player)
{
    lf_sb_entity_t *entity = lf_sb_entity_find(player->entity.sandbox, state_of(player)->item);
    if (!entity || !lf_sb_inventory_has_room(player)) {
        if (entity)
            refuse_for_room(player, lf_sb_as_item(entity));
        else
            cancel_pick_up(player);
        rise(player);
        return;
    }
    lf_sb_item_t *item = lf_sb_as_item(entity);
    lf_sb_inventory_add(player, item);
    send_stowed(player, item);
    lf_sb_inventory_send_totals(player, item);
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_PICK_UP);
    rise(player);

    const lf_msg_t pickup = lf_sb_item_next_pickup(item);
    lf_sb_broadcast(entity, &pickup);
    lf_sb_world_remove(entity);
}

static void reach_item(lf_sb_player_t *player, LF_UNUSED lf_sb_entity_t *item)
{
    stoop(player, lift);
}

static void pick_up(lf_sb_player_t *player, uint32_t id)
{
    lf_sb_entity_t *entity = lf_sb_entity_find(player->entity.sandbox, id);
    if (!lf_sb_visibility_sees(player, id)) {
        lf_sb_item_refuse_in_words(player, id, "Source item not found!");
    } else if (!lf_sb_as_item(entity)) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_STUCK);
        lf_sb_item_refuse(player, id, LF_WEENIE_ERROR_NONE);
    } else {
        state_of(player)->item = id;
        lf_sb_approach_begin(player,
                             (lf_sb_approach_t){id, .needs_no_turn = true, .arrive = reach_item,
                                                .cancelled = cancel_pick_up});
    }
}

// Its owner gets a CreateObject too, though it has the object already.
static void put_down(lf_sb_player_t *player)
{
    lf_sb_item_t *item = lf_sb_inventory_find(player, state_of(player)->item);
    lf_sb_entity_t *entity = &item->entity;
    if (item->location)
        lf_sb_wielding_remove(player, item);
    else
        lf_sb_item_send_holder(item, player, LF_INSTANCE_CONTAINER, 0);
    lf_sb_inventory_remove(player, item);
    lf_sb_inventory_send_totals(player, item);

    lf_sb_item_place(item, &player->entity.position);
    lf_sb_broadcast_position(entity);
    lf_sb_broadcast_state(entity, entity->state);
    lf_sb_item_send_holder(item, player, LF_INSTANCE_CONTAINER, 0);
    lf_sb_item_send_event(player, LF_MSG_ITEM_DROPPED, (lf_msg_item_t){.item = entity->id});
    lf_sb_send(player->connection, lf_sb_entity_next_position(entity));
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_DROP);
    rise(player);
}

static void drop(lf_sb_player_t *player, lf_sb_item_t *item)
{
    if (lf_sb_world_is_full(player->entity.sandbox)) {
        lf_sb_item_refuse_in_words(player, item->entity.id,
                                   "Unable to put it down: the world is full.");
        return;
    }
    state_of(player)->item = item->entity.id;
    stoop(player, put_down);
}

static lf_sb_result_t on_put_in_container(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->item.item;
    if (!lf_sb_inventory_begin_request(player, id))
        return LF_SB_DONE;
    lf_sb_item_t *own = lf_sb_inventory_find(player, id);
    if (own)
        stow(player, own);
    else
        pick_up(player, id);
    return LF_SB_DONE;
}

static lf_sb_result_t on_drop(lf_sb_player_t *player, const lf_msg_t *message)
{
    lf_sb_item_t *item = lf_sb_inventory_begin_own_request(player, message->item.item);
    if (item)
        drop(player, item);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_PUT_ITEM_IN_CONTAINER, .in_world = on_put_in_container},
    {LF_MSG_DROP_ITEM, .in_world = on_drop},
};

const lf_sb_feature_t lf_sb_pickup_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
};
