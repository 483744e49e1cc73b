#include "sandbox/features/trading.h"

#include "sandbox/core/approach.h"
#include "sandbox/core/use.h"
#include "sandbox/core/visibility.h"
#include "sandbox/features/appraisal.h"
#include "sandbox/features/combat_mode.h"
#include "sandbox/features/inventory.h"
#include "sandbox/features/options.h"
#include "sandbox/features/wielding.h"

#define TICK_NS (LF_SECOND / 60)
#define EXCHANGE_NS (500 * LF_MILLISECOND)

typedef LF_ARRAY(uint32_t) ids_t;

// One player's side.
typedef struct side {
    uint32_t partner; // 0 unless a trade is open
    ids_t offer;
    bool has_accepted;
    ids_t untold; // the partner's items, of which its client hears a tick late
    lf_timer_t tell_timer;
    lf_sb_items_t escrow;
    lf_timer_t exchange_timer;
} side_t;

extern const lf_sb_feature_t lf_sb_trading_feature;

static side_t *side_of(const lf_sb_player_t *player)
{
    return lf_sb_player_state(player, &lf_sb_trading_feature);
}

// NULL if there is none.
static lf_sb_player_t *partner_of(const lf_sb_player_t *player)
{
    return lf_sb_player_find(player->entity.sandbox, side_of(player)->partner);
}

static bool is_exchanging(const lf_sb_player_t *player)
{
    return lf_timer_is_set(&side_of(player)->exchange_timer);
}

static bool is_in_offer(const lf_sb_player_t *player, uint32_t id)
{
    LF_ARRAY_EACH (const uint32_t, offered, &side_of(player)->offer) {
        if (*offered == id)
            return true;
    }
    return false;
}

uint32_t lf_sb_trading_partner(const lf_sb_player_t *player)
{
    return side_of(player)->partner;
}

bool lf_sb_trading_offers(const lf_sb_player_t *player, uint32_t id)
{
    LF_ARRAY_EACH (const uint32_t, offered, &side_of(player)->offer) {
        const lf_sb_item_t *item = lf_sb_inventory_find(player, *offered);
        if (item && (*offered == id || (id && item->container == id)))
            return true;
    }
    return false;
}

const lf_sb_items_t *lf_sb_trading_escrow(const lf_sb_player_t *player)
{
    return &side_of(player)->escrow;
}

static void send(const lf_sb_player_t *player, lf_msg_type_t type, lf_msg_trade_t body)
{
    lf_sb_send(player->connection, (lf_msg_t){type, .trade = body});
}

// Empties the player's offer, and says so with that message.
static void empty(lf_sb_player_t *player, lf_msg_type_t type, lf_msg_trade_t body)
{
    side_t *side = side_of(player);
    LF_ARRAY_FREE(&side->offer);
    side->has_accepted = false;
    send(player, type, body);
}

// ---- Opening and closing

// Why they cannot begin a trade, or 0.
static lf_weenie_error_t obstacle(const lf_sb_player_t *one, const lf_sb_player_t *other)
{
    if (lf_sb_trading_partner(one) || lf_sb_trading_partner(other))
        return LF_WEENIE_ERROR_TRADING_ALREADY;
    return lf_sb_combat_mode(one) == LF_COMBAT_PEACE && lf_sb_combat_mode(other) == LF_COMBAT_PEACE
               ? LF_WEENIE_ERROR_NONE
               : LF_WEENIE_ERROR_TRADE_NEEDS_PEACE;
}

// As on ACE, the player is told that it is open even if something has come in the way meanwhile.
static void arrive(lf_sb_player_t *player, lf_sb_entity_t *target)
{
    lf_sb_player_t *partner = lf_sb_as_player(target);
    const uint32_t id = player->entity.id;
    send(player, LF_MSG_TRADE_OPENED, (lf_msg_trade_t){.initiator = id, .partner = target->id});
    if (obstacle(player, partner)) {
        lf_sb_send_error(partner->connection, obstacle(player, partner));
        return;
    }
    side_of(player)->partner = target->id;
    side_of(partner)->partner = id;
    send(partner, LF_MSG_TRADE_OPENED, (lf_msg_trade_t){.initiator = id, .partner = id});
}

static void give_up(lf_sb_player_t *player)
{
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TOO_FAR_TO_TRADE);
}

static lf_sb_result_t on_open(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->trade.partner;
    const lf_sb_player_t *partner = lf_sb_player_find(player->entity.sandbox, id);
    if (!partner || partner == player)
        return LF_SB_DONE;
    if (lf_sb_options_have(partner, LF_CHARACTER_OPTION_IGNORE_TRADES)) {
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_IGNORES_TRADES);
    } else if (obstacle(player, partner)) {
        lf_sb_send_error(player->connection, obstacle(player, partner));
    } else if (!lf_sb_visibility_sees(player, id)) {
        give_up(player);
    } else {
        lf_sb_approach_cancel(player);
        lf_sb_approach_begin(player,
                             (lf_sb_approach_t){id, .arrive = arrive, .cancelled = give_up});
    }
    return LF_SB_DONE;
}

static void close_side(lf_sb_player_t *player, lf_trade_end_t reason)
{
    if (reason == LF_TRADE_ENDED_BY_COMBAT)
        lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TRADE_NEEDS_PEACE);
    if (is_exchanging(player))
        return;
    side_of(player)->partner = 0;
    empty(player, LF_MSG_TRADE_CLOSED, (lf_msg_trade_t){.reason = reason});
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TRADE_CLOSED);
}

static void close_both(lf_sb_player_t *player, lf_trade_end_t reason)
{
    lf_sb_player_t *partner = partner_of(player);
    if (partner) {
        close_side(player, reason);
        close_side(partner, reason);
    }
}

static lf_sb_result_t on_close(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    close_both(player, LF_TRADE_ENDED);
    return LF_SB_DONE;
}

static void on_combat_mode(lf_sb_player_t *player)
{
    if (lf_sb_combat_mode(player) != LF_COMBAT_PEACE)
        close_both(player, LF_TRADE_ENDED_BY_COMBAT);
}

// ---- Offering

static void on_tell_due(void *context, LF_UNUSED uint32_t client)
{
    side_t *side = side_of(context);
    LF_ARRAY_EACH (const uint32_t, id, &side->untold)
        send(context, LF_MSG_TRADE_ITEM_ADDED,
             (lf_msg_trade_t){.item = *id, .side = LF_TRADE_PARTNERS_SIDE});
    LF_ARRAY_FREE(&side->untold);
}

static lf_sb_result_t on_add(lf_sb_player_t *player, const lf_msg_t *message)
{
    const uint32_t id = message->trade.item;
    const lf_sb_player_t *partner = partner_of(player);
    const lf_sb_item_t *item = lf_sb_inventory_find(player, id);
    if (!partner || is_exchanging(player))
        return LF_SB_DONE;
    side_t *own = side_of(player), *other = side_of(partner);
    own->has_accepted = other->has_accepted = false;
    if (!item)
        return LF_SB_DONE;
    if (lf_sb_inventory_is_attuned(player, item)) {
        lf_sb_send_warning(player->connection, "You cannot trade that!");
        send(player, LF_MSG_TRADE_FAILURE,
             (lf_msg_trade_t){.item = id, .error = LF_WEENIE_ERROR_ATTUNED});
        return LF_SB_DONE;
    }
    if (!is_in_offer(player, id))
        LF_ARRAY_PUSH(&own->offer, id);
    send(player, LF_MSG_TRADE_ITEM_ADDED, (lf_msg_trade_t){.item = id, .side = LF_TRADE_OWN_SIDE});
    lf_sb_send(partner->connection, lf_sb_item_create_message(item));
    LF_ARRAY_PUSH(&other->untold, id);
    if (!lf_timer_is_set(&other->tell_timer))
        lf_timer_after(&other->tell_timer, TICK_NS);
    return LF_SB_DONE;
}

static lf_sb_result_t on_reset(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    lf_sb_player_t *partner = partner_of(player);
    if (partner && !is_exchanging(player)) {
        empty(player, LF_MSG_TRADE_RESET, (lf_msg_trade_t){.player = player->entity.id});
        empty(partner, LF_MSG_TRADE_RESET, (lf_msg_trade_t){.player = player->entity.id});
    }
    return LF_SB_DONE;
}

static lf_sb_result_t on_identify(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_sb_player_t *partner = partner_of(player);
    const uint32_t id = message->use.target;
    if (!partner || !is_in_offer(partner, id) || !lf_sb_inventory_find(partner, id))
        return LF_SB_PASS;
    lf_sb_appraisal_send_item(player, lf_sb_inventory_find(partner, id));
    return LF_SB_DONE;
}

// An offered item cannot be moved, split, merged or used.
static lf_sb_result_t on_move(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_item_t *request = &message->item;
    if (!lf_sb_trading_offers(player, request->item) &&
        !(message->type == LF_MSG_STACK_MERGE && lf_sb_trading_offers(player, request->target)))
        return LF_SB_PASS;
    lf_sb_item_refuse(player, request->item, LF_WEENIE_ERROR_BEING_TRADED);
    return LF_SB_DONE;
}

static lf_sb_result_t on_use(lf_sb_player_t *player, const lf_msg_t *message)
{
    if (!lf_sb_trading_offers(player, message->use.target) &&
        !lf_sb_trading_offers(player, message->use.item))
        return LF_SB_PASS;
    lf_sb_use_done(player, LF_WEENIE_ERROR_BEING_TRADED);
    return LF_SB_DONE;
}

// ---- Accepting

static void decline(lf_sb_player_t *player)
{
    const lf_sb_player_t *both[] = {player, partner_of(player)};
    side_of(player)->has_accepted = false;
    for (size_t i = 0; i < LF_COUNT(both) && both[i]; i++) {
        send(both[i], LF_MSG_TRADE_DECLINED, (lf_msg_trade_t){.player = player->entity.id});
        lf_sb_send_warning(both[i]->connection, "Trade confirmation failed...");
    }
}

static lf_sb_result_t on_decline(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    if (!is_exchanging(player))
        decline(player);
    return LF_SB_DONE;
}

static bool has_all_it_offers(const lf_sb_player_t *player)
{
    LF_ARRAY_EACH (const uint32_t, id, &side_of(player)->offer) {
        if (!lf_sb_inventory_find(player, *id))
            return false;
    }
    return true;
}

// The room that its own offer will leave does not count.
static bool has_room_for_offer(const lf_sb_player_t *player, const lf_sb_player_t *giver)
{
    const ids_t *offer = &side_of(giver)->offer;
    size_t packs = 0;
    LF_ARRAY_EACH (const uint32_t, id, offer)
        packs += lf_sb_item_is_pack(lf_sb_inventory_find(giver, *id));
    return packs <= lf_sb_inventory_room_for_packs(player) &&
           offer->count - packs <= lf_sb_inventory_room(player);
}

static void call_off(lf_sb_player_t *culprit, const char *own_words, const char *partners_words)
{
    lf_sb_player_t *both[] = {culprit, partner_of(culprit)};
    for (size_t i = 0; i < LF_COUNT(both); i++) {
        char *words = lf_format("%s to complete the trade!", i ? partners_words : own_words);
        lf_sb_send_warning(both[i]->connection, words);
        empty(both[i], LF_MSG_TRADE_ACCEPTANCE_CLEARED, (lf_msg_trade_t){0});
        free(words);
    }
}

static void give_to_escrow(lf_sb_player_t *giver, side_t *receiver)
{
    LF_ARRAY_EACH (const uint32_t, id, &side_of(giver)->offer) {
        lf_sb_item_t *item = lf_sb_inventory_find(giver, *id);
        if (!item)
            continue; // It has gone with its pack.
        if (item->location)
            lf_sb_wielding_remove(giver, item);
        else
            lf_sb_item_send_holder(item, giver, LF_INSTANCE_CONTAINER, 0);
        lf_sb_inventory_remove(giver, item);
        lf_sb_inventory_send_totals(giver, item);
        const lf_msg_delete_object_t deletion = {*id, item->entity.stamps.instance_seq};
        lf_sb_send(giver->connection, (lf_msg_t){LF_MSG_DELETE_OBJECT, .delete_object = deletion});
        LF_ARRAY_PUSH(&receiver->escrow, item);
    }
}

static void on_exchange_over(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context, *partner = partner_of(player);
    side_t *side = side_of(player);
    LF_ARRAY_EACH (lf_sb_item_t *, item, &side->escrow)
        lf_sb_inventory_receive(player, *item);
    LF_ARRAY_FREE(&side->escrow);
    lf_sb_send_error(player->connection, LF_WEENIE_ERROR_TRADE_DONE);
    empty(player, LF_MSG_TRADE_RESET, (lf_msg_trade_t){.player = player->entity.id});
    if (!partner || lf_timer_is_set(&partner->log_off_timer) ||
        lf_timer_is_set(&player->log_off_timer))
        close_side(player, LF_TRADE_ENDED);
}

static void exchange(lf_sb_player_t *player, lf_sb_player_t *partner)
{
    lf_sb_player_t *both[] = {player, partner};
    for (size_t i = 0; i < LF_COUNT(both); i++) {
        if (lf_sb_player_is_busy(both[i])) {
            call_off(both[i], "You are too busy", "Your trading partner is too busy");
            return;
        }
        if (!has_all_it_offers(both[i])) {
            decline(both[i]);
            return;
        }
    }
    for (size_t i = 0; i < LF_COUNT(both); i++) {
        if (!has_room_for_offer(both[i], both[!i])) {
            call_off(both[i], "You do not have enough free slots",
                     "Your trading partner does not have enough free slots");
            return;
        }
    }
    // From here on nothing closes the trade, such as the change of stance as a weapon is given.
    for (size_t i = 0; i < LF_COUNT(both); i++)
        lf_timer_after(&side_of(both[i])->exchange_timer, EXCHANGE_NS);
    for (size_t i = 0; i < LF_COUNT(both); i++) {
        lf_sb_send_warning(both[i]->connection, "The items are being traded");
        give_to_escrow(both[i], side_of(both[!i]));
    }
}

static lf_sb_result_t on_accept(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    lf_sb_player_t *partner = partner_of(player);
    const lf_msg_trade_t news = {.player = player->entity.id};
    if (is_exchanging(player))
        return LF_SB_DONE;
    side_of(player)->has_accepted = true;
    send(player, LF_MSG_TRADE_ACCEPTED, news);
    lf_sb_send_warning(player->connection, "You have accepted the offer");
    if (!partner)
        return LF_SB_DONE;
    on_tell_due(partner, 0); // ACE would take longer than that tick to answer a client twice.
    char *words = lf_format("%s has accepted the offer", player->entity.name);
    send(partner, LF_MSG_TRADE_ACCEPTED, news);
    lf_sb_send_warning(partner->connection, words);
    free(words);
    if (side_of(partner)->has_accepted)
        exchange(player, partner);
    return LF_SB_DONE;
}

// ---- The feature

static void on_enter(lf_sb_player_t *player)
{
    lf_actor_t *actor = player->entity.sandbox->actor;
    side_of(player)->tell_timer = lf_timer(actor, on_tell_due, player, 0);
    side_of(player)->exchange_timer = lf_timer(actor, on_exchange_over, player, 0);
}

static void on_leave(lf_sb_player_t *player)
{
    close_both(player, LF_TRADE_ENDED);
}

static void free_side(void *state)
{
    side_t *side = state;
    lf_timer_cancel(&side->tell_timer);
    lf_timer_cancel(&side->exchange_timer);
    LF_ARRAY_FREE(&side->offer);
    LF_ARRAY_FREE(&side->untold);
    lf_sb_items_destroy(&side->escrow);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_OPEN_TRADE, .in_world = on_open},
    {LF_MSG_CLOSE_TRADE, .in_world = on_close},
    {LF_MSG_ADD_TO_TRADE, .in_world = on_add},
    {LF_MSG_RESET_TRADE, .in_world = on_reset},
    {LF_MSG_ACCEPT_TRADE, .in_world = on_accept},
    {LF_MSG_DECLINE_TRADE, .in_world = on_decline},
    {LF_MSG_IDENTIFY_OBJECT, .in_world = on_identify},
    {LF_MSG_PUT_ITEM_IN_CONTAINER, .in_world = on_move},
    {LF_MSG_DROP_ITEM, .in_world = on_move},
    {LF_MSG_GIVE_OBJECT_REQUEST, .in_world = on_move},
    {LF_MSG_STACK_MERGE, .in_world = on_move},
    {LF_MSG_STACK_SPLIT_TO_CONTAINER, .in_world = on_move},
    {LF_MSG_STACK_SPLIT_TO_GROUND, .in_world = on_move},
    {LF_MSG_USE, .in_world = on_use},
    {LF_MSG_USE_WITH_TARGET, .in_world = on_use},
};

const lf_sb_feature_t lf_sb_trading_feature = {
    .handlers = LF_SB_ALL(handlers),
    .player_state_size = sizeof(side_t),
    .free_player_state = free_side,
    .on_enter = on_enter,
    .on_combat_mode = on_combat_mode,
    .on_leave = on_leave,
    .is_busy = is_exchanging,
};
