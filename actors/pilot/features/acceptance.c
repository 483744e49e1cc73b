// The server applies an acceptance to whatever the offers are when it arrives, so all care is the
// client's:
//
//  1. The offers must be those that the caller saw, and all the player's items must be in.
//  2. An appraisal must find each of the partner's items as it was shown. ACE tells of an added
//     item a tick late, so one can be shown after the reset that has taken it out.
//  3. Only then is the acceptance sent. The partner can take nothing out now but by a reset, which
//     takes the player's items out too.
//  4. After any change, or too long a wait, it is withdrawn before the call ends.
#include "pilot/features/acceptance.h"

#include "pilot/features/trading.h"

#define WHY_CHANGED "the offer has changed; look at it again"
#define WHY_WITHDRAWN "you have withdrawn your acceptance"

enum {
    PARTNER_SECONDS = 60,
    EXCHANGE_SECONDS = 3, // ACE takes half a second
    TRADE_STATUS = 2,     // as the retail client sends it
};

// Only the first is a parameter. The others say how things stood at the call.
enum {
    VERSION,
    OWN_ITEMS,
    DECLINES,
};

typedef struct state {
    int64_t declines; // that have been asked for
    bool is_sent;     // the acceptance of a call that is under way
} state_t;

typedef enum step {
    STEP_APPRAISING,
    STEP_SENT,
    STEP_STANDING,   // the server has the acceptance
    STEP_EXCHANGING, // and the partner's too
    STEP_WITHDRAWING,
    STEP_RECEIVING, // the exchange is made, and the items may be still to come
} step_t;

typedef struct acceptance {
    state_t *owner; // once it is sent
    step_t step;
    size_t appraised;
    uint64_t version; // the model's
    lf_patience_t patience;
    uint32_t ping;
    lf_arena_t arena; // for the request
} acceptance_t;

static state_t *state_of(lf_bot_t *bot)
{
    return lf_feature_state(bot, &lf_acceptance_feature);
}

static void free_acceptance(void *state)
{
    acceptance_t *acceptance = state;
    if (acceptance->owner)
        acceptance->owner->is_sent = false;
    lf_patience_end(&acceptance->patience);
    lf_arena_free(&acceptance->arena);
}

// ---- Before it is sent

// Why the trade is no longer that of the call, or NULL.
static const char *check_unchanged(const lf_query_t *query)
{
    const lf_trade_t *trade = &query->bot->model.trade;
    const lf_argument_t *then = query->arguments;
    if (!trade->is_open)
        return LF_WHY_TRADE_CLOSED;
    if (lf_trading_version(query->bot, trade->version) != (uint64_t)then[VERSION].integer ||
        trade->mine.items.count != (size_t)then[OWN_ITEMS].integer)
        return WHY_CHANGED;
    if (trade->mine.is_incomplete || trade->theirs.is_incomplete)
        return "the offers are not fully known";
    return state_of(query->bot)->declines == then[DECLINES].integer ? NULL : WHY_WITHDRAWN;
}

// The server appraises what another player holds in its hands, whether or not that is offered.
static bool may_be_a_decoy(const lf_bot_t *bot, uint32_t id)
{
    const lf_trade_t *trade = &bot->model.trade;
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, id);
    return object && (object->shown || (object->parent && trade->has_been_reset));
}

static const char *check_accept(lf_query_t *query)
{
    const lf_game_model_t *model = &query->bot->model;
    const char *failure = check_unchanged(query);
    if (failure)
        return failure;
    if (lf_trading_is_offering(query->bot))
        return "an item of yours is still being offered";
    if (!model->trade.mine.items.count && !model->trade.theirs.items.count)
        return "nothing is offered";
    LF_ARRAY_EACH (const lf_game_object_t, item, &model->trade.mine.items) {
        if (lf_inventory_room_in(&model->inventory, item) < item->capacity)
            return LF_WHY_FULL_PACK;
    }
    LF_ARRAY_EACH (const lf_game_object_t, item, &model->trade.theirs.items) {
        if (may_be_a_decoy(query->bot, item->id))
            return "they must first put what they offer in a pack";
    }
    return NULL;
}

static lf_wire_content_t *list_for_server(const lf_offer_t *offer, lf_arena_t *arena)
{
    lf_wire_content_t *contents = LF_ARENA_NEW(arena, lf_wire_content_t, offer->items.count);
    for (size_t i = 0; i < offer->items.count; i++) {
        const lf_game_object_t *item = &offer->items.items[i];
        contents[i] = (lf_wire_content_t){item->id, lf_inventory_takes_pack_slot(item)};
    }
    return contents;
}

static lf_msg_t acceptance_message(lf_query_t *query)
{
    acceptance_t *acceptance = query->state;
    const lf_trade_t *trade = &query->bot->model.trade;
    const lf_offer_t *mine = &trade->mine, *theirs = &trade->theirs;
    acceptance->step = STEP_SENT;
    acceptance->owner = state_of(query->bot);
    acceptance->owner->is_sent = true;
    acceptance->version = trade->version;
    const lf_msg_acceptance_t body = {
        .partner = trade->partner,
        .status = TRADE_STATUS,
        .initiator = !trade->is_invited,
        .accepted = true,
        .partner_accepted = theirs->is_accepted,
        .items = {list_for_server(mine, &acceptance->arena), (uint32_t)mine->items.count},
        .partner_items = {list_for_server(theirs, &acceptance->arena),
                          (uint32_t)theirs->items.count},
    };
    return (lf_msg_t){LF_MSG_ACCEPT_TRADE, .acceptance = body};
}

static lf_msg_t appraisal_request(const lf_game_object_t *item)
{
    return (lf_msg_t){LF_MSG_IDENTIFY_OBJECT, .use.target = item->id};
}

// With none of the partner's, the player's own serve to let a tick pass. The partner would
// otherwise hear of the acceptance before the last item, and take it for void.
static const lf_offer_t *offer_to_appraise(const lf_query_t *query)
{
    const lf_trade_t *trade = &query->bot->model.trade;
    return trade->theirs.items.count ? &trade->theirs : &trade->mine;
}

// All but the last appraisal are sent from here.
static lf_msg_t request_accept(lf_query_t *query)
{
    const lf_offer_t *offer = offer_to_appraise(query);
    for (size_t i = 0; i + 1 < offer->items.count; i++) {
        const lf_msg_t request = appraisal_request(&offer->items.items[i]);
        lf_bot_send(query->bot, &request, false);
    }
    return appraisal_request(&offer->items.items[offer->items.count - 1]);
}

// An appraisal has no count, but a stack's value and burden show it. A description has only the low
// 16 bits of the burden.
static bool is_as_shown(const lf_game_object_t *item, const lf_msg_appraisal_t *appraisal)
{
    for (size_t i = 0; item->max_stack_size > 1 && i < appraisal->ints.count; i++) {
        const lf_wire_property_t *property = &appraisal->ints.items[i];
        const uint32_t figure = (uint32_t)property->integer;
        if ((property->key == LF_INT_VALUE && figure != item->value) ||
            (property->key == LF_INT_BURDEN && figure <= UINT16_MAX && figure != item->burden))
            return false;
    }
    return appraisal->success || appraisal->flags;
}

static bool judge_appraisals(lf_query_t *query, const lf_msg_t *message)
{
    acceptance_t *acceptance = query->state;
    const lf_offer_t *offer = offer_to_appraise(query);
    const char *failure = check_accept(query);
    if (!failure && message->type == LF_MSG_IDENTIFY_RESPONSE) {
        const lf_game_object_t *item = &offer->items.items[acceptance->appraised];
        if (message->appraisal.target != item->id)
            return false;
        if (!is_as_shown(item, &message->appraisal)) {
            failure = "the server does not have the offer as it was shown";
        } else if (++acceptance->appraised == offer->items.count) {
            const lf_msg_t request = acceptance_message(query);
            lf_bot_send(query->bot, &request, false);
        }
    }
    if (failure)
        lf_action_result_fail(&query->result, failure);
    return failure != NULL;
}

// ---- After it is sent

// True if that needs no answer. An added item does not show that the acceptance has been cleared:
// the news of it may be late, and the acceptance have come after it.
static bool withdraw(lf_query_t *query, const char *why)
{
    acceptance_t *acceptance = query->state;
    const lf_trade_t *trade = &query->bot->model.trade;
    lf_action_result_fail(&query->result, why);
    if (acceptance->step != STEP_SENT && trade->emptied_version > acceptance->version)
        return true;
    acceptance->step = STEP_WITHDRAWING;
    lf_bot_send(query->bot, &(lf_msg_t){.type = LF_MSG_DECLINE_TRADE}, false);
    return !trade->is_open;
}

static void wait_at(lf_query_t *query, step_t step, uint32_t seconds)
{
    acceptance_t *acceptance = query->state;
    acceptance->step = step;
    lf_patience_begin(&acceptance->patience, query->bot, seconds * LF_SECOND);
}

static bool is_from(const lf_msg_t *message, lf_msg_type_t type, uint32_t player)
{
    return message->type == type && message->trade.player == player;
}

// An item that the partner tries in vain to add clears both acceptances, and only the partner hears
// of it. So both may seem to stand, with no exchange to come.
static bool judge_waiting(lf_query_t *query, const lf_msg_t *message)
{
    acceptance_t *acceptance = query->state;
    const lf_game_model_t *model = &query->bot->model;
    const lf_trade_t *trade = &model->trade;
    const char *change = check_unchanged(query);
    if (change)
        return withdraw(query, change);
    if (acceptance->step == STEP_SENT) {
        if (!is_from(message, LF_MSG_TRADE_ACCEPTED, model->objects.player_id))
            return false;
        wait_at(query, STEP_STANDING, PARTNER_SECONDS);
    }
    if (!trade->mine.is_accepted)
        return withdraw(query, "the server has cleared your acceptance");
    if (is_from(message, LF_MSG_TRADE_DECLINED, trade->partner) && trade->theirs.is_refused)
        return withdraw(query, "they have declined");
    if (acceptance->step == STEP_STANDING && trade->theirs.is_accepted)
        wait_at(query, STEP_EXCHANGING, EXCHANGE_SECONDS);
    if (!lf_patience_is_over(&acceptance->patience))
        return false;
    return withdraw(query, acceptance->step == STEP_STANDING ? "they did not accept in time"
                                                             : WHY_CHANGED);
}

// What is in a pack is described only after the exchange.
static bool has_received_all(const lf_game_model_t *model)
{
    LF_ARRAY_EACH (const lf_game_object_t, item, &model->trade.received.items) {
        if (item->capacity || !lf_inventory_find(&model->inventory, item->id))
            return false;
    }
    return true;
}

// A withdrawal can come too late. Unless the offers were emptied meanwhile, the exchange has then
// brought all that the caller saw, for no more than it offered.
static bool judge_exchange(lf_query_t *query)
{
    acceptance_t *acceptance = query->state;
    if (query->bot->model.trade.emptied_version > acceptance->version) {
        lf_action_result_fail(&query->result, WHY_CHANGED);
        return true;
    }
    lf_action_result_succeed(&query->result);
    if (has_received_all(&query->bot->model))
        return true;
    acceptance->step = STEP_RECEIVING;
    acceptance->ping = lf_bot_ping(query->bot);
    return false;
}

static bool judge_accept(lf_query_t *query, const lf_msg_t *message)
{
    const acceptance_t *acceptance = query->state;
    const lf_bot_t *bot = query->bot;
    if (acceptance->step == STEP_APPRAISING)
        return judge_appraisals(query, message);
    if (acceptance->step == STEP_RECEIVING)
        return bot->pings_answered >= acceptance->ping;
    if (message->type == LF_MSG_WEENIE_ERROR && message->error.error == LF_WEENIE_ERROR_TRADE_DONE)
        return judge_exchange(query);
    if (acceptance->step != STEP_WITHDRAWING)
        return judge_waiting(query, message);
    return !bot->model.trade.is_open ||
           is_from(message, LF_MSG_TRADE_DECLINED, bot->model.objects.player_id);
}

static const lf_query_type_t accept_query = {
    .check = check_accept,
    .request = request_accept,
    .judge = judge_accept,
    .state_size = sizeof(acceptance_t),
    .free_state = free_acceptance,
    .kind = LF_REQUEST_ACCEPT_TRADE,
    .takes_turns = true,
    .seconds = 2 * PARTNER_SECONDS,
};

// A caller that has not looked takes the offers as they are, unless the partner has taken items
// back. A look that has led to an exchange is used up.
static uint64_t version_meant(const lf_bot_t *bot, const lf_seen_t *seen)
{
    const lf_trade_t *trade = &bot->model.trade;
    const bool is_used_up =
        seen->is_acted_on && seen->version == lf_trading_version(bot, trade->exchanged_version);
    if (seen->version && !is_used_up)
        return seen->version;
    return trade->withdrawer == trade->partner ? 0 : lf_trading_version(bot, trade->version);
}

static lf_result_t accept_trade(lf_call_t *call)
{
    lf_bot_t *bot = call->bot;
    lf_argument_t *version = &call->arguments[VERSION];
    if (!bot->model.trade.is_open || !call->seen)
        return lf_result_verdict(LF_WHY_NO_TRADE);
    if (!version->given) {
        const char *failure = lf_trading_check_partner(call);
        if (failure)
            return lf_result_verdict(failure);
        version->integer = (int64_t)version_meant(bot, call->seen);
    } else if (call->by_panel) { // It has the version of its own model, which keeps step with ours.
        version->integer = (int64_t)lf_trading_version(bot, (uint64_t)version->integer);
    }
    if ((uint64_t)version->integer != lf_trading_version(bot, bot->model.trade.version))
        return lf_result_verdict(WHY_CHANGED);
    *call->seen = (lf_seen_t){bot->model.trade.partner, (uint64_t)version->integer, true};
    call->arguments[OWN_ITEMS].integer = (int64_t)bot->model.trade.mine.items.count;
    call->arguments[DECLINES].integer = state_of(bot)->declines;
    return lf_verb_queue(call);
}

// ---- Declining, resetting and closing. The server ignores each during an exchange.

static const char *check_open(lf_query_t *query)
{
    return query->bot->model.trade.is_open ? NULL : LF_WHY_NO_TRADE;
}

static lf_msg_t request_decline(LF_UNUSED lf_query_t *query)
{
    return (lf_msg_t){.type = LF_MSG_DECLINE_TRADE};
}

static bool judge_decline(lf_query_t *query, const lf_msg_t *message)
{
    return is_from(message, LF_MSG_TRADE_DECLINED, query->bot->model.objects.player_id);
}

static lf_msg_t request_reset(LF_UNUSED lf_query_t *query)
{
    return (lf_msg_t){.type = LF_MSG_RESET_TRADE};
}

// An exchange ends in a reset of the server's own.
static bool judge_reset(lf_query_t *query, const lf_msg_t *message)
{
    if (message->type == LF_MSG_WEENIE_ERROR && message->error.error == LF_WEENIE_ERROR_TRADE_DONE)
        lf_action_result_fail(&query->result, LF_WHY_TOO_LATE);
    return is_from(message, LF_MSG_TRADE_RESET, query->bot->model.objects.player_id);
}

static const char *check_close(LF_UNUSED lf_query_t *query)
{
    return NULL;
}

static bool is_closed(const lf_query_t *query)
{
    return !query->bot->model.trade.is_open;
}

static lf_msg_t request_close(LF_UNUSED lf_query_t *query)
{
    return (lf_msg_t){.type = LF_MSG_CLOSE_TRADE};
}

static bool judge_close(LF_UNUSED lf_query_t *query, const lf_msg_t *message)
{
    return message->type == LF_MSG_TRADE_CLOSED;
}

static const lf_query_type_t decline_query = {check_open, request_decline, judge_decline,
                                              .if_silent = LF_WHY_TOO_LATE};
static const lf_query_type_t reset_query = {check_open, request_reset, judge_reset,
                                            .if_silent = LF_WHY_TOO_LATE};
static const lf_query_type_t close_query = {check_close,
                                            request_close,
                                            judge_close,
                                            .takes_turns = true,
                                            .if_silent = LF_WHY_TOO_LATE,
                                            .is_done = is_closed};

// Each also stops an acceptance that has not been sent yet.
static lf_result_t back_out(lf_call_t *call)
{
    state_of(call->bot)->declines++;
    return lf_verb_queue(call);
}

void lf_acceptance_withdraw(lf_bot_t *bot)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_acceptance_feature);
    if (!state)
        return;
    state->declines++;
    if (state->is_sent)
        lf_bot_send(bot, &(lf_msg_t){.type = LF_MSG_DECLINE_TRADE}, false);
    state->is_sent = false;
}

static const lf_verb_t verbs[] = {
    {.name = "accept_trade",
     .parameters = {{"version", LF_PARAMETER_INTEGER, .optional = true}},
     .command = {"accept", "", "accept the offers as you saw them", .users_only = true},
     .needs = LF_LEAVE_GIVE,
     .run = accept_trade,
     .query = &accept_query},
    {.name = "decline_trade",
     .command = {"decline", "", "take your acceptance back", .outlasts_stop = true},
     .run = back_out,
     .query = &decline_query},
    {.name = "reset_trade",
     .command = {"withdraw", "", "empty both offers", .outlasts_stop = true},
     .run = back_out,
     .query = &reset_query},
    {.name = "close_trade",
     .command = {"endtrade", "", "close the trade", .outlasts_stop = true},
     .run = back_out,
     .query = &close_query},
};

const lf_feature_t lf_acceptance_feature = {.verbs = LF_ROWS(verbs), .state_size = sizeof(state_t)};
