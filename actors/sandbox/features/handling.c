#include "sandbox/features/handling.h"

#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/visibility.h"
#include "sandbox/core/world.h"
#include "sandbox/features/containers.h"
#include "sandbox/features/inventory.h"

#define STOOP_NS (500 * LF_MILLISECOND)

typedef struct player_state {
    lf_msg_item_t request;
    lf_sb_handling_step_t *then;
} player_state_t;

extern const lf_sb_feature_t lf_sb_handling_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_handling_feature);
}

// ---- From where, and to where

lf_sb_item_t *lf_sb_handling_find(const lf_sb_player_t *player, uint32_t id)
{
    lf_sb_item_t *own = lf_sb_inventory_find(player, id);
    if (own)
        return own;
    return lf_sb_visibility_sees(player, id)
               ? lf_sb_as_item(lf_sb_entity_find(player->entity.sandbox, id))
               : lf_sb_container_find(player, id);
}

uint32_t lf_sb_handling_source(const lf_sb_player_t *player, const lf_sb_item_t *item)
{
    if (item->owner)
        return 0;
    return item->container ? lf_sb_container_opened_by(player)->id : item->entity.id;
}

bool lf_sb_handling_is_own_pack(const lf_sb_player_t *player, uint32_t container)
{
    const lf_sb_item_t *pack = lf_sb_inventory_find(player, container);
    return container == player->entity.id || (pack && lf_sb_item_is_pack(pack));
}

bool lf_sb_handling_allows(lf_sb_player_t *player, const lf_sb_item_t *item, uint32_t container)
{
    const uint32_t id = item->entity.id;
    const bool is_own = lf_sb_handling_is_own_pack(player, container);
    lf_sb_entity_t *entity = lf_sb_entity_find(player->entity.sandbox, container);
    if (!is_own && (!entity || !lf_sb_container_contents(entity)))
        lf_sb_item_refuse_in_words(player, id, "Target container not found!");
    else if (!is_own && entity->kind->description_flags & LF_DESCRIPTION_CORPSE)
        lf_sb_item_refuse_in_words(player, id, "You cannot put it in that.");
    else if (!is_own && item->owner && lf_sb_inventory_is_attuned(player, item))
        lf_sb_item_refuse(player, id, LF_WEENIE_ERROR_ATTUNED);
    else if (lf_sb_item_is_pack(item) && container != player->entity.id)
        lf_sb_item_refuse(player, id, LF_WEENIE_ERROR_NONE);
    else if (!is_own && entity != lf_sb_container_opened_by(player))
        lf_sb_item_refuse(player, id, LF_WEENIE_ERROR_CONTAINER_CLOSED);
    else if (!is_own && !item->owner)
        lf_sb_item_refuse_in_words(player, id, "You must first pick up the item");
    else
        return true;
    return false;
}

static uint32_t side_pack(const lf_sb_player_t *player, uint32_t container)
{
    return container == player->entity.id ? 0 : container;
}

bool lf_sb_handling_has_room(const lf_sb_player_t *player, const lf_sb_item_t *item,
                             uint32_t container)
{
    if (lf_sb_handling_is_own_pack(player, container))
        return lf_sb_inventory_fits_in(player, item, side_pack(player, container));
    lf_sb_entity_t *entity = lf_sb_container_opened_by(player);
    const lf_sb_item_t *pack = lf_sb_as_item(entity);
    return lf_sb_container_contents(entity)->count <
           (pack ? pack->template->capacity : entity->kind->item_capacity);
}

void lf_sb_handling_put(lf_sb_player_t *player, lf_sb_item_t *item, uint32_t container)
{
    if (lf_sb_handling_is_own_pack(player, container)) {
        item->container = side_pack(player, container);
        lf_sb_inventory_add(player, item);
    } else {
        lf_sb_container_add(lf_sb_container_opened_by(player), item);
    }
}

bool lf_sb_handling_allows_drop(lf_sb_player_t *player, const lf_sb_item_t *item)
{
    if (lf_sb_inventory_is_attuned(player, item))
        lf_sb_item_refuse(player, item->entity.id, LF_WEENIE_ERROR_ATTUNED);
    else if (lf_sb_world_is_full(player->entity.sandbox))
        lf_sb_item_refuse_in_words(player, item->entity.id,
                                   "Unable to put it down: the world is full.");
    else
        return true;
    return false;
}

void lf_sb_handling_place(const lf_sb_player_t *player, lf_sb_item_t *item)
{
    lf_sb_item_place(item, &player->entity.position);
    lf_sb_broadcast_position(&item->entity);
    lf_sb_broadcast_state(&item->entity, item->entity.state);
}

// ---- Walking and stooping

static void on_stooped(lf_sb_player_t *player)
{
    state_of(player)->then(player, &state_of(player)->request);
}

static void stoop(lf_sb_player_t *player, LF_UNUSED lf_sb_entity_t *target)
{
    lf_sb_broadcast_position(&player->entity);
    lf_sb_gesture(player, LF_COMMAND_PICK_UP, 1);
    lf_sb_player_busy_for(player, STOOP_NS, on_stooped);
}

static void cancel(lf_sb_player_t *player)
{
    lf_sb_item_refuse(player, state_of(player)->request.item, LF_WEENIE_ERROR_CANCELLED);
}

void lf_sb_handling_stoop(lf_sb_player_t *player, const lf_msg_item_t *request, uint32_t target,
                          lf_sb_handling_step_t *then)
{
    lf_sb_approach_cancel(player);
    *state_of(player) = (player_state_t){*request, then};
    if (!target)
        stoop(player, NULL);
    else if (!lf_sb_visibility_sees(player, target))
        cancel(player);
    else
        lf_sb_approach_begin(player, (lf_sb_approach_t){target, .needs_no_turn = true,
                                                        .arrive = stoop, .cancelled = cancel});
}

void lf_sb_handling_rise(lf_sb_player_t *player)
{
    lf_sb_gesture(player, LF_COMMAND_READY, 1);
    lf_sb_player_busy_for(player, STOOP_NS, NULL);
}

const lf_sb_feature_t lf_sb_handling_feature = {.player_state_size = sizeof(player_state_t)};
