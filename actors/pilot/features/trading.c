#include "pilot/features/trading.h"

#include <strings.h>

#include "pilot/events.h"
#include "pilot/features/combat.h"
#include "pilot/features/inventory.h"
#include "pilot/features/stacks.h"

enum {
    ITEM,
    COUNT,
    OPENED_VERSION, // not a parameter: which trade the call was made in
};

// ---- The offers, and the event

// What the events have told so far.
typedef struct told {
    bool is_open;
    uint64_t opened_version, version;
    size_t own_items;
    bool is_accepted, is_accepted_by_partner;
} told_t;

enum {
    WHAT,
    PARTNER,
    NAME,
    MINE,
    THEIRS,
    ACCEPTED,
    PARTNER_ACCEPTED,
    VERSION,
    TEXT,
};

// Only one that shows the offers as they stand has a version.
static void note_seen(const lf_value_t *values, lf_seen_t *seen)
{
    const bool has_version = values[VERSION].type != LF_VALUE_ABSENT;
    if (strcmp(values[WHAT].text, "closed") != 0)
        *seen = (lf_seen_t){(uint32_t)values[PARTNER].integer,
                            .version = has_version ? (uint64_t)values[VERSION].integer : 0};
}

static const lf_event_type_t events[] = {
    {"trade",
     {"what", "id", "name", "mine", "theirs", "accepted", "partner_accepted", "version", "text"},
     LF_LEVEL_CHAT,
     "{text}",
     .for_scripts = true,
     .note_seen = note_seen},
};

extern const lf_feature_t lf_trading_feature;

static const char *partner_name(const lf_bot_t *bot)
{
    const lf_game_object_t *partner = lf_game_model_find(&bot->model, bot->model.trade.partner);
    return partner ? partner->name : "Your partner";
}

static lf_value_t list_offer(const lf_offer_t *offer, lf_arena_t *arena)
{
    lf_value_t *items = LF_ARENA_NEW(arena, lf_value_t, offer->items.count);
    for (size_t i = 0; i < offer->items.count; i++)
        items[i] = lf_item_record(&offer->items.items[i], arena);
    return lf_list(items, offer->items.count);
}

// Release it with free().
static char *offer_words(const lf_offer_t *offer)
{
    char *words;
    size_t size;
    FILE *stream = open_memstream(&words, &size);
    LF_ASSERT(stream);
    LF_ARRAY_EACH (const lf_game_object_t, item, &offer->items) {
        fprintf(stream, "%s%u %s", ftell(stream) ? ", " : "", lf_game_object_count(item),
                item->name);
    }
    if (!ftell(stream))
        fputs("nothing", stream);
    fclose(stream);
    return words;
}

// Release it with free().
static char *terms_words(const lf_bot_t *bot, const char *verb, const lf_offer_t *mine,
                         const lf_offer_t *theirs)
{
    char *gets = offer_words(theirs), *gives = offer_words(mine);
    char *words = lf_format("%s %s %s for %s.", partner_name(bot), verb, gets, gives);
    free(gets);
    free(gives);
    return words;
}

static lf_event_t event_of(const lf_bot_t *bot, const lf_offer_t *mine, const lf_offer_t *theirs,
                           lf_arena_t *arena)
{
    const lf_trade_t *trade = &bot->model.trade;
    const bool shows_offers = trade->is_open && mine == &trade->mine;
    return (lf_event_t){
        .type = &events[0],
        .values = {
            [PARTNER] = lf_id(trade->partner),
            [NAME] = lf_text(partner_name(bot)),
            [MINE] = list_offer(mine, arena),
            [THEIRS] = list_offer(theirs, arena),
            [ACCEPTED] = lf_boolean(mine->is_accepted),
            [PARTNER_ACCEPTED] = lf_boolean(theirs->is_accepted),
            [VERSION] = shows_offers ? lf_integer((int64_t)lf_trading_version(bot, trade->version))
                                     : LF_ABSENT,
        }};
}

// This frees `words`.
static void raise_trade(lf_bot_t *bot, const char *what, char *words)
{
    const lf_trade_t *trade = &bot->model.trade;
    *(told_t *)lf_feature_state(bot, &lf_trading_feature) =
        (told_t){trade->is_open,          trade->opened_version,   trade->version,
                 trade->mine.items.count, trade->mine.is_accepted, trade->theirs.is_accepted};
    lf_arena_t arena = {0};
    lf_event_t event = strcmp(what, "completed") == 0
                           ? event_of(bot, &trade->given, &trade->received, &arena)
                           : event_of(bot, &trade->mine, &trade->theirs, &arena);
    event.values[WHAT] = lf_text(what);
    event.values[TEXT] = lf_text(words);
    if (strcmp(what, "opened") == 0) // Whoever sees only this has not looked at any offer.
        event.values[VERSION] = LF_ABSENT;
    lf_event_raise(bot, &event);
    lf_arena_free(&arena);
    free(words);
}

// A description can change the offers too, and is no notice.
static void update(lf_bot_t *bot)
{
    const lf_trade_t *trade = &bot->model.trade;
    if (!trade->is_open)
        return;
    const told_t *told = lf_feature_state(bot, &lf_trading_feature);
    if (!told->is_open || told->opened_version != trade->opened_version)
        raise_trade(bot, "opened", lf_format("You are trading with %s.", partner_name(bot)));
    const bool has_accepted = trade->mine.is_accepted && !told->is_accepted;
    const bool partner_has = trade->theirs.is_accepted && !told->is_accepted_by_partner;
    if (told->version != trade->version || told->own_items != trade->mine.items.count ||
        told->is_accepted > trade->mine.is_accepted ||
        told->is_accepted_by_partner > trade->theirs.is_accepted)
        raise_trade(bot, "changed", terms_words(bot, "offers", &trade->mine, &trade->theirs));
    if (has_accepted || partner_has)
        raise_trade(bot, "accepted",
                    partner_has ? lf_format("%s accepts.", partner_name(bot))
                                : lf_strdup("You accept."));
}

static void on_change(lf_bot_t *bot, LF_UNUSED const lf_msg_t *message)
{
    update(bot);
}

static void on_declined(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_trade_t *trade = &bot->model.trade;
    if (trade->is_open)
        raise_trade(bot, "declined",
                    message->trade.player == trade->partner
                        ? lf_format("%s declines.", partner_name(bot))
                        : lf_strdup("You decline."));
}

static void on_weenie_error(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_trade_t *trade = &bot->model.trade;
    if (message->error.error == LF_WEENIE_ERROR_TRADE_DONE && trade->is_open)
        raise_trade(bot, "completed", terms_words(bot, "trades", &trade->given, &trade->received));
}

static void on_closed(lf_bot_t *bot, const lf_msg_t *message)
{
    const told_t *told = lf_feature_state(bot, &lf_trading_feature);
    if (told->is_open)
        raise_trade(bot, "closed",
                    lf_strdup(message->trade.reason == LF_TRADE_ENDED_BY_COMBAT
                                  ? "The trade is closed, as one of you has left peace mode."
                                  : "The trade is closed."));
}

static void come_back(lf_bot_t *bot, const lf_last_seen_t *last_seen)
{
    const lf_trade_t *trade = &last_seen->model.trade;
    told_t *told = lf_feature_state_if_any(bot, &lf_trading_feature);
    if (!told || !trade->is_open)
        return;
    const lf_game_object_t *partner = lf_game_model_find(&last_seen->model, trade->partner);
    told->is_open = false;
    LF_RAISE(bot, &events[0], lf_text("closed"), lf_id(trade->partner),
             lf_text(partner ? partner->name : NULL), lf_list(NULL, 0), lf_list(NULL, 0),
             lf_boolean(false), lf_boolean(false), LF_ABSENT, lf_text("The trade is closed."));
}

static void leave(void *told)
{
    *(told_t *)told = (told_t){0};
}

static lf_result_t offers(lf_call_t *call)
{
    const lf_trade_t *trade = &call->bot->model.trade;
    if (!trade->is_open)
        return lf_result_value(LF_NULL);
    const lf_event_t event = event_of(call->bot, &trade->mine, &trade->theirs, &call->arena);
    if (call->seen)
        *call->seen =
            (lf_seen_t){trade->partner, .version = (uint64_t)event.values[VERSION].integer};
    return lf_result_value(lf_event_record(
        event.type, event.values, LF_ARENA_NEW(&call->arena, lf_field_t, LF_EVENT_MAX_FIELDS)));
}

static void show_offers(lf_bot_t *bot, lf_value_t record)
{
    const lf_trade_t *trade = &bot->model.trade;
    if (record.type != LF_VALUE_RECORD) {
        lf_bot_print(bot, "No trade is open.");
        return;
    }
    char *words = terms_words(bot, trade->theirs.is_accepted ? "has agreed to give" : "offers",
                              &trade->mine, &trade->theirs);
    lf_bot_print(bot, "%s", words);
    free(words);
}

// A call that is made again after a lost connection has seen nothing, and its trade is gone.
const char *lf_trading_check_partner(const lf_call_t *call)
{
    const lf_trade_t *trade = &call->bot->model.trade;
    if (!trade->is_open || !call->seen)
        return LF_WHY_NO_TRADE;
    return !call->by_panel && call->seen->player && call->seen->player != trade->partner
               ? "the trade is with someone else now; look at the offers"
               : NULL;
}

// ---- Opening

static const char *check_trade(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const lf_game_object_t *partner = lf_game_model_find(model, action->arguments[0].id);
    if (!partner)
        return LF_WHY_NO_TARGET;
    return partner->kind == LF_OBJECT_PLAYER && partner->id != model->objects.player_id
               ? NULL
               : "that is not another player";
}

// A refusal is no failure if the trade is open all the same, as when both have asked for it.
static bool judge_trade(lf_action_t *action, const lf_msg_t *message)
{
    const lf_game_model_t *model = &action->bot->model;
    const bool is_opening = message->type == LF_MSG_TRADE_OPENED;
    if (!is_opening && !action->result.failure[0])
        return false;
    if (model->trade.is_open && model->trade.partner == action->arguments[0].id)
        lf_action_result_succeed(&action->result);
    else if (is_opening && message->trade.initiator != model->objects.player_id)
        return false;
    else if (is_opening)
        lf_action_result_set_error(&action->result, LF_WEENIE_ERROR_TRADING_ALREADY);
    return true;
}

static lf_action_request_t request_trade(lf_action_t *action)
{
    if (action->bot->model.character.combat_mode != LF_COMBAT_PEACE) {
        lf_action_request_t request = lf_combat_mode_request(LF_COMBAT_PEACE);
        request.prepares = true;
        return request;
    }
    return (lf_action_request_t){
        .message = {LF_MSG_OPEN_TRADE, .trade.partner = action->arguments[0].id},
        .kind = LF_REQUEST_OPEN_TRADE,
        .judge = judge_trade,
        .starts_a_walk = true,
    };
}

static const lf_action_type_t trade_action = {.check = check_trade, .request = request_trade};

static lf_result_t trade(lf_call_t *call)
{
    const lf_trade_t *trade = &call->bot->model.trade;
    const uint32_t partner = call->arguments[0].id;
    const bool is_known = trade->is_open && call->seen && call->seen->player == partner;
    if (call->seen && !is_known)
        *call->seen = (lf_seen_t){.player = partner};
    return lf_verb_queue(call);
}

// ---- Offering

static bool is_same_trade(const lf_action_t *action)
{
    const lf_trade_t *trade = &action->bot->model.trade;
    return trade->is_open &&
           trade->opened_version == (uint64_t)action->arguments[OPENED_VERSION].integer;
}

// The server would trade a pack with all that is in it, and show the partner none of that.
static const char *check_offer(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const uint32_t stack = action->arguments[ITEM].id;
    if (!is_same_trade(action))
        return LF_WHY_TRADE_CLOSED;
    if (lf_offer_find(&model->trade.mine, lf_split_item(action, stack)))
        return "that is offered already";
    const char *failure = lf_split_check(action, stack, action->arguments[COUNT].integer);
    if (failure)
        return failure;
    const lf_game_object_t *item = lf_game_model_find(model, lf_split_item(action, stack));
    return lf_inventory_room_in(&model->inventory, item) < item->capacity ? LF_WHY_FULL_PACK : NULL;
}

static bool judge_offer(lf_action_t *action, const lf_msg_t *message)
{
    lf_action_result_t *result = &action->result;
    if ((message->type == LF_MSG_TRADE_ITEM_ADDED || message->type == LF_MSG_TRADE_FAILURE) &&
        message->trade.item == action->request.message.trade.item) {
        if (message->type == LF_MSG_TRADE_FAILURE) {
            lf_action_result_set_error(result, message->trade.error);
            lf_action_result_fail(result, "they can have no more of those");
        }
        return true;
    }
    // The request may still land in the next trade, which anyone can open.
    if (message->type == LF_MSG_TRADE_CLOSED) {
        lf_bot_send(action->bot, &(lf_msg_t){.type = LF_MSG_RESET_TRADE}, true);
        lf_action_result_fail(result, LF_WHY_TRADE_CLOSED);
    }
    // The server ignores one that comes during an exchange.
    if (message->type == LF_MSG_WEENIE_ERROR && message->error.error == LF_WEENIE_ERROR_TRADE_DONE)
        result->ping = lf_bot_ping(action->bot);
    if (result->ping && action->bot->pings_answered >= result->ping)
        lf_action_result_fail(result, LF_WHY_TOO_LATE);
    return result->failure[0];
}

static lf_action_request_t request_offer(lf_action_t *action)
{
    const uint32_t stack = action->arguments[ITEM].id;
    if (lf_split_is_needed(action, stack, action->arguments[COUNT].integer))
        return lf_split_request(action, stack, action->arguments[COUNT].integer);
    const lf_msg_trade_t body = {.item = lf_split_item(action, stack),
                                 .slot = (uint32_t)action->bot->model.trade.mine.items.count};
    return (lf_action_request_t){.message = {LF_MSG_ADD_TO_TRADE, .trade = body},
                                 .judge = judge_offer};
}

static const lf_action_type_t offer_action = {check_offer, request_offer,
                                              .state_size = sizeof(lf_split_t)};

bool lf_trading_is_offering(const lf_bot_t *bot)
{
    return lf_actions_include(bot, &offer_action);
}

// Of the packed items of that name that are not offered yet and are enough, the lowest id; or 0.
static uint32_t next_named(const lf_game_model_t *model, const char *name, int64_t count)
{
    uint32_t id = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &model->inventory.items) {
        if ((!id || item->id < id) && !item->location && lf_game_object_count(item) >= count &&
            strcasecmp(item->name, name) == 0 && lf_inventory_find(&model->inventory, item->id) &&
            !lf_offer_find(&model->trade.mine, item->id))
            id = item->id;
    }
    return id;
}

static lf_result_t offer(lf_call_t *call)
{
    const lf_game_model_t *model = &call->bot->model;
    lf_argument_t *item = &call->arguments[ITEM];
    const char *failure = lf_trading_check_partner(call);
    if (failure)
        return lf_result_verdict(failure);
    const uint32_t next =
        item->name ? next_named(model, item->name, call->arguments[COUNT].integer) : 0;
    item->id = next ? next : item->id;
    call->seen->player = model->trade.partner;
    call->arguments[OPENED_VERSION].integer = (int64_t)model->trade.opened_version;
    return lf_verb_queue(call);
}

// ---- The feature

static const lf_verb_t verbs[] = {
    {.name = "trade",
     .parameters = {{"player", LF_PARAMETER_OBJECT}},
     .command = {"trade", "NAME", "open a trade with a player"},
     .run = trade,
     .action = &trade_action},
    {.name = "offer",
     .parameters = {{"item", LF_PARAMETER_ITEM},
                    {"count", LF_PARAMETER_INTEGER, .optional = true, .least = 1,
                     .most = INT32_MAX}},
     .command = {"offer", "NAME[, COUNT]", "add an item to your offer", .users_only = true},
     .needs = LF_LEAVE_GIVE,
     .run = offer,
     .action = &offer_action},
    {.name = "offers",
     .command = {"offers", "", "look at both offers", .show = show_offers},
     .run = offers},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_TRADE_OPENED, on_change},       {LF_MSG_TRADE_ITEM_ADDED, on_change},
    {LF_MSG_TRADE_FAILURE, on_change},      {LF_MSG_TRADE_ACCEPTED, on_change},
    {LF_MSG_TRADE_RESET, on_change},        {LF_MSG_TRADE_ACCEPTANCE_CLEARED, on_change},
    {LF_MSG_TRADE_DECLINED, on_declined},   {LF_MSG_TRADE_CLOSED, on_closed},
    {LF_MSG_WEENIE_ERROR, on_weenie_error},
};

const lf_feature_t lf_trading_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(told_t),
    .leave = leave,
    .come_back = come_back,
    .update = update,
};
