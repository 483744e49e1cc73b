#include "model/trade.h"

#include <strings.h>

// ---- Offers

const lf_game_object_t *lf_offer_find(const lf_offer_t *offer, uint32_t id)
{
    LF_ARRAY_EACH (const lf_game_object_t, item, &offer->items) {
        if (item->id == id)
            return item;
    }
    return NULL;
}

uint32_t lf_offer_named(const lf_offer_t *offer, const char *name)
{
    LF_ARRAY_EACH (const lf_game_object_t, item, &offer->items) {
        if (strcasecmp(item->name, name) == 0)
            return item->id;
    }
    return 0;
}

static void empty(lf_offer_t *offer)
{
    LF_ARRAY_EACH (lf_game_object_t, item, &offer->items)
        free(item->name);
    LF_ARRAY_FREE(&offer->items);
    *offer = (lf_offer_t){0};
}

static lf_game_object_t copy_of(const lf_game_object_t *object)
{
    lf_game_object_t copy = *object;
    copy.name = lf_strdup(object->name);
    return copy;
}

// `item` is NULL if it is not known.
static void list(lf_offer_t *offer, const lf_game_object_t *item)
{
    if (item && offer->items.count < LF_MAX_LISTED_ITEMS)
        LF_ARRAY_PUSH(&offer->items, copy_of(item));
    else
        offer->is_incomplete = true;
}

// False if it was not awaited.
static bool stop_awaiting(lf_trade_t *trade, uint32_t id)
{
    for (size_t i = 0; i < trade->awaited.count; i++) {
        if (trade->awaited.items[i] == id) {
            LF_ARRAY_REMOVE(&trade->awaited, i, 1);
            return true;
        }
    }
    return false;
}

// ---- Messages

static void clear(void *state)
{
    lf_trade_t *trade = state;
    empty(&trade->mine);
    empty(&trade->theirs);
    empty(&trade->given);
    empty(&trade->received);
    LF_ARRAY_FREE(&trade->awaited);
    *trade = (lf_trade_t){0};
}

static void on_entering(void *state, LF_UNUSED uint32_t player_id)
{
    clear(state);
}

static void empty_both(lf_trade_t *trade, bool by_partner)
{
    if (by_partner && trade->theirs.items.count)
        trade->withdrawer = trade->partner;
    if (trade->mine.items.count || trade->theirs.items.count)
        trade->emptied_version = ++trade->version;
    empty(&trade->mine);
    empty(&trade->theirs);
    LF_ARRAY_FREE(&trade->awaited);
    trade->has_been_reset = true;
}

// ACE tells a player who has walked up to another that their trade is open before it sees whether
// either has begun one meanwhile. The earlier trade then stands.
static void on_opened(void *state, const lf_update_t *update)
{
    lf_trade_t *trade = state;
    const lf_msg_trade_t *sent = &update->message->trade;
    const bool is_invited = sent->initiator != update->objects->player_id;
    if (!is_invited && trade->is_open && trade->is_invited)
        return;
    empty_both(trade, false);
    trade->is_open = true;
    trade->has_been_reset = false;
    trade->is_invited = is_invited;
    trade->partner = is_invited ? sent->initiator : sent->partner;
    trade->opened_version = ++trade->version;
    if (!is_invited)
        trade->withdrawer = 0;
}

static void on_closed(void *state, LF_UNUSED const lf_update_t *update)
{
    lf_trade_t *trade = state;
    empty_both(trade, true);
    trade->is_open = false;
    trade->version++;
}

// Each request to add an item clears both in silence, even one that is refused.
static void clear_acceptances(void *state, LF_UNUSED const lf_update_t *update)
{
    lf_trade_t *trade = state;
    trade->mine.is_voided |= trade->mine.is_accepted;
    trade->theirs.is_voided |= trade->theirs.is_accepted;
    trade->mine.is_accepted = trade->theirs.is_accepted = false;
}

// ACE tells of an item each time that it is added, but trades it once.
static void on_item_added(void *state, const lf_update_t *update)
{
    lf_trade_t *trade = state;
    const lf_msg_trade_t *sent = &update->message->trade;
    if (!trade->is_open)
        return;
    lf_offer_t *offer = sent->side == LF_TRADE_OWN_SIDE ? &trade->mine : &trade->theirs;
    clear_acceptances(trade, update);
    trade->version += offer == &trade->theirs;
    if (lf_offer_find(offer, sent->item))
        return;
    const lf_game_object_t *item = lf_game_objects_find(update->objects, sent->item);
    stop_awaiting(trade, sent->item);
    if (!item && offer == &trade->theirs && trade->awaited.count < LF_MAX_LISTED_ITEMS)
        LF_ARRAY_PUSH(&trade->awaited, sent->item);
    else
        list(offer, item);
}

static bool is_alike(const lf_game_object_t *one, const lf_game_object_t *other)
{
    return strcmp(one->name, other->name) == 0 && one->class_id == other->class_id &&
           one->stack_size == other->stack_size && one->value == other->value &&
           one->uses == other->uses;
}

static void on_described(void *state, lf_game_object_t *object,
                         LF_UNUSED const lf_wire_weenie_t *description)
{
    lf_trade_t *trade = state;
    lf_game_object_t *item = lf_unconst(lf_offer_find(&trade->theirs, object->id));
    if (stop_awaiting(trade, object->id)) {
        list(&trade->theirs, object);
        trade->version++;
    } else if (item && !is_alike(item, object)) {
        free(item->name);
        *item = copy_of(object);
        trade->version++;
    }
}

// A split or a merge that was begun before the stack was offered still goes through.
static void on_stack_size(void *state, const lf_update_t *update)
{
    lf_trade_t *trade = state;
    LF_ARRAY_EACH (lf_game_object_t, item, &trade->mine.items) {
        const lf_game_object_t *now = lf_game_objects_find(update->objects, item->id);
        if (now && !is_alike(item, now)) {
            free(item->name);
            *item = copy_of(now);
        }
    }
}

static void on_answer(void *state, const lf_update_t *update)
{
    lf_trade_t *trade = state;
    const uint32_t player = update->message->trade.player;
    const bool is_own = player == update->objects->player_id;
    if (!trade->is_open || (!is_own && player != trade->partner))
        return;
    lf_offer_t *offer = is_own ? &trade->mine : &trade->theirs;
    offer->is_accepted = update->message->type == LF_MSG_TRADE_ACCEPTED;
    offer->is_refused = !offer->is_accepted && !offer->is_voided;
    offer->is_voided = false;
}

static void on_reset(void *state, const lf_update_t *update)
{
    empty_both(state, update->message->trade.player != update->objects->player_id);
}

static void on_cleared(void *state, LF_UNUSED const lf_update_t *update)
{
    empty_both(state, false);
}

static void on_weenie_error(void *state, const lf_update_t *update)
{
    lf_trade_t *trade = state;
    if (update->message->error.error != LF_WEENIE_ERROR_TRADE_DONE)
        return;
    empty(&trade->given);
    empty(&trade->received);
    trade->given = trade->mine;
    trade->received = trade->theirs;
    trade->mine = trade->theirs = (lf_offer_t){0};
    trade->exchanged_version = trade->version++;
    trade->withdrawer = 0;
}

const lf_subject_t lf_trade_subject = {
    .handlers[LF_MSG_TRADE_OPENED] = on_opened,
    .handlers[LF_MSG_TRADE_CLOSED] = on_closed,
    .handlers[LF_MSG_TRADE_ITEM_ADDED] = on_item_added,
    .handlers[LF_MSG_TRADE_FAILURE] = clear_acceptances,
    .handlers[LF_MSG_TRADE_ACCEPTED] = on_answer,
    .handlers[LF_MSG_TRADE_DECLINED] = on_answer,
    .handlers[LF_MSG_TRADE_RESET] = on_reset,
    .handlers[LF_MSG_TRADE_ACCEPTANCE_CLEARED] = on_cleared,
    .handlers[LF_MSG_SET_STACK_SIZE] = on_stack_size,
    .handlers[LF_MSG_WEENIE_ERROR] = on_weenie_error,
    .entering = on_entering,
    .described = on_described,
    .clear = clear,
};
