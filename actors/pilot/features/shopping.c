// Buying from vendors, and selling to them.
#include <inttypes.h>

#include "pilot/caution.h"
#include "pilot/events.h"
#include "pilot/features/inventory.h"
#include "pilot/features/stacks.h"
#include "pilot/features/use.h"
#include "pilot/patience.h"
#include "pilot/verb.h"

#define NO_SHOP "no shop is open"
#define NOT_FOR_SALE "that is not for sale"

#define TURNING_NS (6 * LF_SECOND) // in which the slowest vendor has faced its customer
#define SLACK_METRES 2.0f

enum {
    ITEM,
    COUNT,
    MOST_BOUGHT = 1000000,
};

typedef struct state {
    float reach_metres; // the server would deal from afar, which no player can
    lf_patience_t patience;
} state_t;

enum {
    OPENED,
    BOUGHT,
    SOLD,
};

static const lf_event_type_t events[] = {
    [OPENED] = {"shop_opened", {"id", "name"}, .for_scripts = true},
    [BOUGHT] = {"bought",
                {"name", "count", "price", "currency"},
                LF_LEVEL_CHAT,
                "You buy {count} {name} for {price} {currency}.",
                .for_scripts = true},
    [SOLD] = {"sold",
              {"name", "count", "price"},
              LF_LEVEL_CHAT,
              "You sell {count} {name} for {price} Pyreals.",
              .for_scripts = true},
};

extern const lf_feature_t lf_shopping_feature;

// ---- The open shop

// Infinite if either is not in the landscape.
static float metres_to_vendor(const lf_bot_t *bot)
{
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    const lf_scene_object_t *vendor = lf_scene_find(&bot->scene, bot->model.shop.vendor);
    return player && vendor && vendor->shown
               ? lf_position_distance(&player->pose.position, &vendor->pose.position)
               : INFINITY;
}

// NULL unless the player stands at one.
static const lf_shop_t *open_shop(const lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_shopping_feature);
    return state && metres_to_vendor(bot) < state->reach_metres ? &bot->model.shop : NULL;
}

// The same message follows each purchase and sale.
static void on_vendor_info(lf_bot_t *bot, const lf_msg_t *message)
{
    const uint32_t id = message->vendor_info.vendor;
    if (id != bot->model.shop.vendor)
        return;
    const lf_game_object_t *vendor = lf_game_model_find(&bot->model, id);
    state_t *state = lf_feature_state(bot, &lf_shopping_feature);
    state->reach_metres = metres_to_vendor(bot) + vendor->use_radius + SLACK_METRES;
    LF_RAISE(bot, &events[OPENED], lf_id(id), lf_text(vendor->name));
}

static lf_value_t ware_record(const lf_shop_t *shop, const lf_ware_t *ware, lf_arena_t *arena)
{
    const lf_value_t item = lf_item_record(&ware->item, arena);
    lf_field_t *fields = LF_ARENA_NEW(arena, lf_field_t, item.count + 2);
    memcpy(fields, item.fields, item.count * sizeof *fields);
    fields[item.count] = (lf_field_t){"price", lf_integer((int64_t)lf_shop_price(shop, ware, 1))};
    fields[item.count + 1] =
        (lf_field_t){"supply", ware->supply ? lf_integer(ware->supply) : LF_ABSENT};
    return lf_record(fields, item.count + 2);
}

static lf_value_t list_stock(const lf_shop_t *shop, lf_arena_t *arena)
{
    lf_value_t *wares = LF_ARENA_NEW(arena, lf_value_t, shop->stock.count);
    for (size_t i = 0; i < shop->stock.count; i++)
        wares[i] = ware_record(shop, &shop->stock.items[i], arena);
    return lf_list(wares, shop->stock.count);
}

static lf_result_t stock(lf_call_t *call)
{
    const lf_shop_t *shop = open_shop(call->bot);
    return lf_result_value(shop ? list_stock(shop, &call->arena) : LF_NULL);
}

static void show_stock(lf_bot_t *bot, lf_value_t list)
{
    const lf_shop_t *shop = &bot->model.shop;
    if (list.type != LF_VALUE_LIST) {
        lf_bot_print(bot, "No shop is open.");
        return;
    }
    for (size_t i = 0; i < list.count; i++)
        lf_bot_print(bot, "%6" PRId64 "  %s", lf_value_field(list.items[i], "price").integer,
                     lf_value_field(list.items[i], "name").text);
    lf_bot_print(bot, "You have %" PRIu64 " %s.", lf_shop_money(shop, &bot->model.inventory),
                 shop->currency_name);
}

static lf_result_t vendor(lf_call_t *call)
{
    const lf_game_model_t *model = &call->bot->model;
    const lf_shop_t *shop = open_shop(call->bot);
    if (!shop)
        return lf_result_value(LF_NULL);
    return lf_result_value(LF_RECORD(
        &call->arena, {"id", lf_id(shop->vendor)},
        {"name", lf_text(lf_game_model_name(model, shop->vendor))},
        {"currency", lf_text(shop->currency_name)}, {"currency_class", lf_integer(shop->currency)},
        {"money", lf_integer((int64_t)lf_shop_money(shop, &model->inventory))},
        {"buy_rate", lf_number(shop->buy_rate)}, {"sell_rate", lf_number(shop->sell_rate)},
        {"item_types", lf_integer(shop->item_types)}));
}

// ---- Opening. The stock comes once the vendor has turned, and from a shut shop never.

typedef struct visit {
    lf_use_t use;
    bool is_used, has_stock;
} visit_t;

static const char *check_shop(lf_action_t *action)
{
    const lf_game_object_t *object =
        lf_game_model_find(&action->bot->model, action->arguments[0].id);
    if (!object)
        return LF_WHY_NO_OBJECT;
    return object->kind == LF_OBJECT_VENDOR ? NULL : "that is not a vendor";
}

static bool judge_shop(lf_action_t *action, const lf_msg_t *message)
{
    visit_t *visit = action->state;
    state_t *state = lf_feature_state(action->bot, &lf_shopping_feature);
    visit->has_stock |=
        message->type == LF_MSG_VENDOR_INFO && action->bot->model.shop.vendor == visit->use.goal;
    if (!visit->is_used) {
        if (!lf_use_judge(action, message))
            return false;
        visit->is_used = true;
        lf_patience_begin(&state->patience, action->bot, TURNING_NS);
    }
    if (!visit->has_stock && lf_patience_is_over(&state->patience))
        lf_action_result_fail(&action->result, "the shop did not open");
    const bool is_over = visit->has_stock || action->result.failure[0];
    if (is_over)
        lf_patience_end(&state->patience);
    return is_over;
}

static lf_action_request_t request_shop(lf_action_t *action)
{
    *(visit_t *)action->state = (visit_t){0};
    lf_action_request_t request = lf_use_action.request(action);
    request.judge = judge_shop;
    return request;
}

static void watch_shop(lf_action_t *action)
{
    lf_use_action.watch(action);
}

static lf_value_t answer_shop(const lf_action_t *action, lf_arena_t *arena)
{
    return list_stock(&action->bot->model.shop, arena);
}

static const lf_action_type_t shop_action = {
    .check = check_shop,
    .request = request_shop,
    .state_size = sizeof(visit_t),
    .watch = watch_shop,
    .answer = answer_shop,
};

// ---- What buying and selling share

typedef struct deal {
    lf_split_t split;
    lf_wire_order_t order;
    char name[128]; // the item is gone by the time of the verdict
    uint64_t price;
    uint64_t money;   // before a purchase
    bool is_made;     // the goods or the money have left
    uint32_t arrival; // the last item that the server has put in the player's packs
} deal_t;

static bool awaits_arrival(const lf_action_t *action)
{
    const deal_t *deal = action->state;
    return deal->arrival && !lf_game_model_find(&action->bot->model, deal->arrival);
}

// True for the server's last word, which is often "done" though nothing was.
static bool judge_deal(lf_action_t *action, const lf_msg_t *message, const char *if_not_made)
{
    deal_t *deal = action->state;
    if (message->type == LF_MSG_ITEM_IN_CONTAINER &&
        message->item.container != action->request.message.deal.vendor)
        deal->arrival = message->item.item;
    if (message->type != LF_MSG_USE_DONE)
        return false;
    lf_action_result_set_error(&action->result, message->error.error);
    if (deal->is_made)
        lf_action_result_succeed(&action->result);
    else
        lf_action_result_fail(&action->result, if_not_made);
    return true;
}

static lf_action_request_t deal_request(lf_action_t *action, lf_msg_type_t type,
                                        const lf_game_object_t *item, uint32_t count,
                                        lf_action_judge_t *judge)
{
    deal_t *deal = action->state;
    deal->order = (lf_wire_order_t){(int32_t)count, item->id};
    deal->arrival = 0;
    snprintf(deal->name, sizeof deal->name, "%s",
             strlen(item->name) < sizeof deal->name ? item->name : "item");
    return (lf_action_request_t){
        .message = {type, .deal = {action->bot->model.shop.vendor, {&deal->order, 1}}},
        .kind = LF_REQUEST_DEAL,
        .judge = judge,
        .awaits_objects = awaits_arrival,
    };
}

// ---- Buying

static bool is_for_sale(const lf_bot_t *bot, const char *name)
{
    return lf_shop_named(&bot->model.shop, name);
}

// NULL if the argument names nothing that is for sale.
static const lf_ware_t *ware_of(const lf_shop_t *shop, const lf_argument_t *item)
{
    return item->name && !item->id ? lf_shop_named(shop, item->name) : lf_shop_find(shop, item->id);
}

static uint32_t count_bought(const lf_argument_t *arguments)
{
    return arguments[COUNT].given ? (uint32_t)arguments[COUNT].integer : 1;
}

static const char *check_order(const lf_bot_t *bot, const lf_argument_t *arguments)
{
    const lf_shop_t *shop = open_shop(bot);
    const lf_ware_t *ware = shop ? ware_of(shop, &arguments[ITEM]) : NULL;
    if (!ware)
        return shop ? NOT_FOR_SALE : NO_SHOP;
    return ware->supply && ware->supply < count_bought(arguments) ? "so many are not for sale"
                                                                  : NULL;
}

static lf_result_t price(lf_call_t *call)
{
    const lf_shop_t *shop = &call->bot->model.shop;
    const char *failure = check_order(call->bot, call->arguments);
    if (failure)
        return lf_result_verdict(failure);
    return lf_result_value(lf_integer((int64_t)lf_shop_price(
        shop, ware_of(shop, &call->arguments[ITEM]), count_bought(call->arguments))));
}

static void show_price(lf_bot_t *bot, lf_value_t price)
{
    lf_bot_print(bot, "That costs %" PRId64 " %s.", price.integer, bot->model.shop.currency_name);
}

// The server refuses a customer who lacks the money without a word.
static const char *check_buy(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const char *failure = check_order(action->bot, action->arguments);
    if (failure)
        return failure;
    deal_t *deal = action->state;
    deal->money = lf_shop_money(&model->shop, &model->inventory);
    deal->price = lf_shop_price(&model->shop, ware_of(&model->shop, &action->arguments[ITEM]),
                                count_bought(action->arguments));
    return deal->price <= deal->money ? NULL : "you have too little money";
}

// The server skips an item that another player has bought meanwhile, and calls that success.
static bool judge_buy(lf_action_t *action, const lf_msg_t *message)
{
    deal_t *deal = action->state;
    lf_bot_t *bot = action->bot;
    const lf_shop_t *shop = &bot->model.shop;
    if (message->type == LF_MSG_ITEM_REFUSED && message->item.item == bot->scene.player_id)
        lf_action_result_fail(&action->result, "the vendor refused");
    if (message->type == LF_MSG_VENDOR_INFO)
        deal->is_made |= lf_shop_money(shop, &bot->model.inventory) != deal->money;
    if (!judge_deal(action, message, NOT_FOR_SALE))
        return false;
    if (deal->is_made)
        LF_RAISE(bot, &events[BOUGHT], lf_text(deal->name), lf_integer(deal->order.amount),
                 lf_integer((int64_t)deal->price), lf_text(shop->currency_name));
    return true;
}

static lf_action_request_t request_buy(lf_action_t *action)
{
    const lf_ware_t *ware = ware_of(&action->bot->model.shop, &action->arguments[ITEM]);
    return deal_request(action, LF_MSG_BUY, &ware->item, count_bought(action->arguments),
                        judge_buy);
}

static const lf_action_type_t buy_action = {check_buy, request_buy, .state_size = sizeof(deal_t)};

// An action keeps no names.
static lf_result_t buy(lf_call_t *call)
{
    const lf_ware_t *ware = ware_of(&call->bot->model.shop, &call->arguments[ITEM]);
    call->arguments[ITEM].id = ware ? ware->item.id : LF_OBJECT_NOT_FOUND;
    return lf_verb_queue(call);
}

// ---- Selling. The server takes the whole stack, whatever the request says.

// Why the vendor would not buy it, or NULL. The words may be put in `buffer`.
static const char *check_sale(const lf_bot_t *bot, uint32_t id, lf_error_t *buffer)
{
    const lf_shop_t *shop = open_shop(bot);
    const lf_game_object_t *item = lf_game_model_find(&bot->model, id);
    if (!shop || !item)
        return shop ? LF_WHY_NOT_CARRIED : NO_SHOP;
    if (lf_shop_worth(shop, item, 1))
        return NULL;
    lf_error_set(buffer, "%s does not buy the %s", lf_game_model_name(&bot->model, shop->vendor),
                 item->name);
    return buffer->text;
}

static const char *if_precious_and_wanted(const lf_call_t *call)
{
    lf_error_t buffer;
    return check_sale(call->bot, call->arguments[ITEM].id, &buffer) ? NULL
                                                                    : lf_caution_if_precious(call);
}

static lf_result_t worth(lf_call_t *call)
{
    const lf_game_model_t *model = &call->bot->model;
    const lf_argument_t *count = &call->arguments[COUNT];
    lf_error_t *buffer = LF_ARENA_NEW(&call->arena, lf_error_t, 1);
    const char *failure = check_sale(call->bot, call->arguments[ITEM].id, buffer);
    if (failure)
        return lf_result_verdict(failure);
    const lf_game_object_t *item = lf_game_model_find(model, call->arguments[ITEM].id);
    return lf_result_value(lf_integer(lf_shop_worth(
        &model->shop, item, count->given ? (uint32_t)count->integer : lf_game_object_count(item))));
}

static void show_worth(lf_bot_t *bot, lf_value_t worth)
{
    lf_bot_print(bot, "That fetches %" PRId64 " Pyreals.", worth.integer);
}

static const char *check_sell(lf_action_t *action)
{
    const uint32_t stack = action->arguments[ITEM].id;
    lf_error_t buffer;
    const char *failure = lf_split_check(action, stack, action->arguments[COUNT].integer);
    if (!failure)
        failure = check_sale(action->bot, lf_split_item(action, stack), &buffer);
    if (!failure)
        return NULL;
    lf_action_result_succeed(&action->result);
    lf_action_result_fail(&action->result, failure);
    return action->result.failure;
}

static bool judge_sell(lf_action_t *action, const lf_msg_t *message)
{
    deal_t *deal = action->state;
    deal->is_made |= message->type == LF_MSG_ITEM_IN_CONTAINER &&
                     message->item.item == deal->order.id &&
                     message->item.container == action->request.message.deal.vendor;
    if (!judge_deal(action, message, "the vendor refused"))
        return false;
    if (deal->is_made)
        LF_RAISE(action->bot, &events[SOLD], lf_text(deal->name), lf_integer(deal->order.amount),
                 lf_integer((int64_t)deal->price));
    return true;
}

static lf_action_request_t request_sell(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const uint32_t stack = action->arguments[ITEM].id;
    if (lf_split_is_needed(action, stack, action->arguments[COUNT].integer))
        return lf_split_request(action, stack, action->arguments[COUNT].integer);
    const lf_game_object_t *item = lf_game_model_find(model, lf_split_item(action, stack));
    const uint32_t count = lf_game_object_count(item);
    ((deal_t *)action->state)->price = lf_shop_worth(&model->shop, item, count);
    return deal_request(action, LF_MSG_SELL, item, count, judge_sell);
}

static const lf_action_type_t sell_action = {check_sell, request_sell,
                                             .state_size = sizeof(deal_t)};

// ---- The feature

// clang-format off
#define WARE {"item", LF_PARAMETER_RECIPIENT, .is_a_name = is_for_sale, .takes_selection = lf_always}
#define SO_MANY {"count", LF_PARAMETER_INTEGER, .optional = true, .least = 1, .most = MOST_BOUGHT}
// clang-format on

static const lf_verb_t verbs[] = {
    {.name = "shop",
     .parameters = {{"vendor", LF_PARAMETER_OBJECT}},
     .command = {"shop", "NAME", "see what a vendor sells", .show = show_stock},
     .action = &shop_action},
    {.name = "stock",
     .command = {"stock", "", "list that again", .show = show_stock},
     .run = stock},
    {.name = "vendor", .run = vendor},
    {.name = "price",
     .parameters = {WARE, SO_MANY},
     .command = {"price", "NAME[, COUNT]", "show what the vendor asks", .show = show_price},
     .run = price},
    {.name = "worth",
     .parameters = {{"item", LF_PARAMETER_ITEM}, SO_MANY},
     .command = {"worth", "NAME[, COUNT]", "show what the vendor would pay", .show = show_worth},
     .run = worth},
    {.name = "buy",
     .parameters = {WARE, SO_MANY},
     .command = {"buy", "NAME[, COUNT]", "buy from the vendor", .users_only = true},
     .needs = LF_LEAVE_SELL,
     .run = buy,
     .action = &buy_action},
    {.name = "sell",
     .parameters = {{"item", LF_PARAMETER_ITEM}, SO_MANY},
     .command = {"sell", "NAME[, COUNT]", "sell to the vendor", .users_only = true},
     .needs = LF_LEAVE_SELL,
     .caution = {"Sell {#item}?", "Sell", if_precious_and_wanted},
     .action = &sell_action},
};

static const lf_notice_handler_t notices[] = {{LF_MSG_VENDOR_INFO, on_vendor_info}};

static void leave(void *state)
{
    lf_patience_end(&((state_t *)state)->patience);
}

const lf_feature_t lf_shopping_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .leave = leave,
};
