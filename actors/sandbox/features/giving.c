// Giving an item to a player or a townsperson, with ACE's messages in ACE's order.
#include "sandbox/core/approach.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/options.h"
#include "sandbox/features/townsfolk.h"
#include "sandbox/features/wielding.h"

// The gift, while the player walks up to its receiver.
typedef struct player_state {
    uint32_t item, amount;
} player_state_t;

extern const lf_sb_feature_t lf_sb_giving_feature;

static player_state_t *state_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_giving_feature);
}

// False, having refused the request, if the gift is not taken. ACE gives no reason when a player's
// pack is full.
static bool accepts(lf_sb_player_t *giver, lf_sb_entity_t *receiver, const lf_sb_item_t *item)
{
    if (lf_sb_townsperson_wants(receiver, item->template->base.class_id))
        return true;
    lf_weenie_error_t reason = LF_WEENIE_ERROR_UNWANTED;
    if (receiver->kind->is_player) {
        if (lf_sb_inventory_is_attuned(giver, item)) {
            lf_sb_item_refuse(giver, item->entity.id, LF_WEENIE_ERROR_ATTUNED);
            return false;
        }
        const lf_sb_player_t *player = lf_sb_as_player(receiver);
        const bool takes_gifts = lf_sb_options_have(player, LF_CHARACTER_OPTION_ACCEPT_GIFTS);
        if (takes_gifts && !lf_sb_player_is_busy(player) && lf_sb_inventory_fits(player, item))
            return true;
        reason = lf_sb_player_is_busy(player) ? LF_WEENIE_ERROR_TOO_BUSY_FOR_GIFTS
                 : takes_gifts                ? LF_WEENIE_ERROR_NONE
                                              : LF_WEENIE_ERROR_TAKES_NO_GIFTS;
    }
    if (reason)
        lf_sb_send(giver->connection,
                   (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING, .error = {reason, receiver->name}});
    lf_sb_item_refuse(giver, item->entity.id, LF_WEENIE_ERROR_NONE);
    return false;
}

static void hand_over(lf_sb_player_t *giver, lf_sb_entity_t *receiver)
{
    const player_state_t *state = state_of(giver);
    lf_sb_item_t *gift = lf_sb_inventory_find(giver, state->item);
    if (!gift || gift->count < state->amount) {
        lf_sb_item_refuse(giver, state->item, LF_WEENIE_ERROR_CANCELLED);
        return;
    }
    if (!accepts(giver, receiver, gift))
        return;
    const bool is_whole = state->amount == gift->count;
    if (is_whole)
        lf_sb_wielding_take_away(giver, gift);
    else
        gift = lf_sb_inventory_split(giver, gift, state->amount);
    lf_sb_inventory_send_totals(giver, gift);

    lf_sb_player_t *player = receiver->kind->is_player ? lf_sb_as_player(receiver) : NULL;
    const lf_sb_entity_t *entity = &gift->entity;
    if (player)
        lf_sb_inventory_receive(player, gift);
    if (is_whole)
        lf_sb_item_send_event(giver, LF_MSG_ITEM_IN_CONTAINER,
                              (lf_msg_item_t){.item = entity->id, .container = receiver->id});
    char *what =
        gift->count > 1 ? lf_format("%u %ss", gift->count, entity->name) : lf_strdup(entity->name);
    lf_sb_send_chat(giver->connection, LF_CHAT_BROADCAST, "You give %s %s.", receiver->name, what);
    if (player && is_whole)
        lf_sb_send(giver->connection,
                   (lf_msg_t){LF_MSG_DELETE_OBJECT,
                              .delete_object = {entity->id, entity->stamps.instance_seq}});
    if (player)
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST, "%s gives you %s.",
                        giver->entity.name, what);
    lf_sb_broadcast_sound(receiver, LF_SOUND_RECEIVE);
    if (!player) {
        lf_sb_townsperson_thank(receiver, giver);
        lf_sb_item_destroy(gift);
    }
    free(what);
}

static void cancel(lf_sb_player_t *giver)
{
    lf_sb_item_refuse(giver, state_of(giver)->item, LF_WEENIE_ERROR_CANCELLED);
}

static lf_sb_result_t on_give(lf_sb_player_t *giver, const lf_msg_t *message)
{
    const lf_msg_item_t *request = &message->item;
    const lf_sb_item_t *item = lf_sb_inventory_begin_own_request(giver, request->item);
    if (!item)
        return LF_SB_DONE;
    if (request->amount < 1 || (uint32_t)request->amount > item->count) {
        lf_sb_item_refuse_in_words(giver, request->item, "Give amount not valid!");
    } else if (!lf_sb_visibility_sees(giver, request->target)) {
        lf_sb_item_refuse_in_words(giver, request->item, "Target not found!");
    } else {
        *state_of(giver) = (player_state_t){request->item, (uint32_t)request->amount};
        lf_sb_approach_begin(
            giver, (lf_sb_approach_t){request->target, .arrive = hand_over, .cancelled = cancel});
    }
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_GIVE_OBJECT_REQUEST, .in_world = on_give}};

const lf_sb_feature_t lf_sb_giving_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(player_state_t),
};
