#include "pilot/features/items.h"

#include "model/equipment.h"
#include "pilot/caution.h"
#include "pilot/features/combat.h"
#include "pilot/verb.h"

enum {
    ITEM,
    TARGET,
    COUNT,
    DROPPED_COUNT = 1,
    LOCATION = 1,
    PLACE = 2,
};

// NULL unless the player has the action's item.
static const lf_game_object_t *carried(const lf_action_t *action)
{
    return lf_inventory_find(&action->bot->model.inventory, action->arguments[ITEM].id);
}

// ---- Verdicts

bool lf_items_judge_refusal(lf_action_t *action, const lf_msg_t *message)
{
    lf_action_result_t *result = &action->result;
    const lf_msg_t *request = &action->request.message;
    if (result->ping) {
        if (action->bot->pings_answered < result->ping)
            return false;
        lf_action_result_fail(result, "the server refused");
        return true;
    }
    const bool names_it =
        message->type == LF_MSG_ITEM_REFUSED &&
        (message->item.item == request->item.item ||
         (request->type == LF_MSG_STACK_MERGE && message->item.item == request->item.target));
    if (names_it || lf_action_result_is_quest_refusal(result, message)) {
        lf_action_result_set_error(result, message->item.error);
        result->ping = lf_bot_ping(action->bot); // The reason may be still to come.
    }
    return false;
}

// `confirmation` is the message that says that the item has moved, or that its stack has shrunk.
static bool judge_move(lf_action_t *action, const lf_msg_t *message, lf_msg_type_t confirmation)
{
    if (action->result.ping || message->type != confirmation)
        return lf_items_judge_refusal(action, message);
    const uint32_t item =
        confirmation == LF_MSG_SET_STACK_SIZE ? message->set_stack_size.item : message->item.item;
    if (item != action->request.message.item.item)
        return false;
    lf_action_result_succeed(&action->result);
    return true;
}

// Parting with some of a stack brings only the new size of the rest.
static bool judge_part(lf_action_t *action, const lf_msg_t *message)
{
    return judge_move(action, message, LF_MSG_SET_STACK_SIZE);
}

const char *lf_items_check_count(const lf_bot_t *bot, uint32_t id, int64_t count)
{
    const lf_game_object_t *item = lf_inventory_find(&bot->model.inventory, id);
    if (!item)
        return LF_WHY_NOT_CARRIED;
    return count <= lf_game_object_count(item) ? NULL : "you do not have so many";
}

static bool is_part(const lf_action_t *action, const lf_argument_t *count)
{
    return count->given && count->integer < lf_game_object_count(carried(action));
}

static lf_action_request_t move_request(lf_msg_type_t type, lf_msg_item_t body,
                                        lf_action_judge_t *judge)
{
    return (lf_action_request_t){
        .message = {type, .item = body}, .kind = LF_REQUEST_MOVE_ITEM, .judge = judge};
}

// ---- Changing weapons
//
// In combat ACE follows each change of weapon with changes of mode of its own, at times of its own,
// and one of those would spoil the next cast. In peace mode it makes none. So the player leaves
// combat for the change, and goes back afterwards.

typedef struct weapon_change {
    bool left_combat;
} weapon_change_t;

static bool needs_peace(const lf_bot_t *bot, uint32_t location)
{
    const uint32_t mode = bot->model.character.combat_mode;
    return mode != LF_COMBAT_PEACE &&
           (location & LF_LOCATION_HANDS ||
            (location & LF_LOCATION_AMMUNITION && mode == LF_COMBAT_MISSILE));
}

static bool must_return_to_combat(const lf_action_t *action)
{
    const weapon_change_t *change = action->state;
    return change->left_combat &&
           lf_equipment_combat_mode(&action->bot->model.inventory) != LF_COMBAT_PEACE;
}

static lf_action_request_t return_to_combat(lf_action_t *action)
{
    weapon_change_t *change = action->state;
    change->left_combat = false;
    return lf_combat_mode_request(lf_equipment_combat_mode(&action->bot->model.inventory));
}

// Once the player has left combat, no request is the last until the one that returns to it.
static lf_action_request_t track_combat(lf_action_t *action, lf_action_request_t request)
{
    weapon_change_t *change = action->state;
    change->left_combat |= request.message.type == LF_MSG_CHANGE_COMBAT_MODE;
    request.prepares |= change->left_combat;
    return request;
}

// ---- Picking up, from the ground or from the player's own hands

// ACE logs a warning about a player who asks for such a thing.
static bool is_fixed(const lf_game_object_t *object)
{
    return object->id < LF_FIRST_DYNAMIC_ID || object->type & LF_ITEM_TYPE_CREATURE ||
           object->flags & LF_DESCRIPTION_STUCK;
}

static bool is_packed(const lf_action_t *action)
{
    return carried(action) && !carried(action)->location;
}

static const char *check_pick_up(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const lf_game_object_t *object = lf_game_model_find(model, action->arguments[ITEM].id);
    if (!object)
        return LF_WHY_NO_OBJECT;
    if (!carried(action) && is_fixed(object))
        return "that cannot be picked up";
    return is_packed(action) || lf_inventory_pack_for(&model->inventory, object) ? NULL
                                                                                 : LF_WHY_NO_ROOM;
}

static bool is_picked_up(const lf_action_t *action)
{
    return is_packed(action) && !must_return_to_combat(action);
}

static bool judge_packing(lf_action_t *action, const lf_msg_t *message)
{
    return judge_move(action, message, LF_MSG_ITEM_IN_CONTAINER);
}

lf_action_request_t lf_items_pack_request(const lf_bot_t *bot, uint32_t id)
{
    const lf_game_object_t *item = lf_inventory_find(&bot->model.inventory, id);
    if (item && needs_peace(bot, item->location))
        return lf_combat_mode_request(LF_COMBAT_PEACE);
    const uint32_t pack =
        lf_inventory_pack_for(&bot->model.inventory, lf_game_model_find(&bot->model, id));
    return move_request(LF_MSG_PUT_ITEM_IN_CONTAINER,
                        (lf_msg_item_t){.item = id, .container = pack}, judge_packing);
}

static lf_action_request_t request_pick_up(lf_action_t *action)
{
    if (is_packed(action))
        return return_to_combat(action);
    return track_combat(action, lf_items_pack_request(action->bot, action->arguments[ITEM].id));
}

// The item is in the pack a moment before it leaves the landscape.
static bool is_still_shown(const lf_action_t *action)
{
    const lf_scene_object_t *object =
        lf_scene_find(&action->bot->scene, action->arguments[ITEM].id);
    return object && object->shown;
}

static const lf_action_type_t pick_up_action = {
    .check = check_pick_up,
    .request = request_pick_up,
    .state_size = sizeof(weapon_change_t),
    .stoops = true,
    .is_done = is_picked_up,
    .awaits_effect = is_still_shown,
};

static lf_result_t unwield(lf_call_t *call)
{
    if (!lf_inventory_find(&call->bot->model.inventory, call->arguments[ITEM].id))
        return lf_result_verdict(LF_WHY_NOT_CARRIED);
    return lf_verb_queue(call);
}

// ---- Wielding

// ACE takes an item off before it looks for room, and destroys it if there is none.
const char *lf_items_check_room(const lf_bot_t *bot, const lf_game_object_t *item)
{
    const lf_inventory_t *inventory = &bot->model.inventory;
    return item->location ||
                   lf_equipment_plan(inventory, item).conflicts <= lf_inventory_room(inventory)
               ? NULL
               : LF_WHY_NO_ROOM;
}

// The action's item, as if it fitted only where it is wanted.
static lf_game_object_t to_wield(const lf_action_t *action)
{
    lf_game_object_t item = *carried(action);
    if (action->arguments[LOCATION].given)
        item.valid_locations =
            lf_equipment_fit(&item, (uint32_t)action->arguments[LOCATION].integer);
    return item;
}

static const char *check_wield(lf_action_t *action)
{
    if (!carried(action))
        return LF_WHY_NOT_CARRIED;
    if (!carried(action)->valid_locations)
        return "that cannot be wielded";
    const lf_game_object_t item = to_wield(action);
    return item.valid_locations ? lf_items_check_room(action->bot, &item)
                                : "that does not go there";
}

static bool is_wielded(const lf_action_t *action)
{
    return carried(action)->location && !must_return_to_combat(action);
}

static bool judge_wielding(lf_action_t *action, const lf_msg_t *message)
{
    return judge_move(action, message, LF_MSG_ITEM_WIELDED);
}

lf_action_request_t lf_items_wield_request(const lf_bot_t *bot, const lf_game_object_t *item)
{
    const lf_wield_plan_t plan = lf_equipment_plan(&bot->model.inventory, item);
    if (plan.conflicts)
        return lf_items_pack_request(bot, plan.first_conflict);
    if (needs_peace(bot, plan.location))
        return lf_combat_mode_request(LF_COMBAT_PEACE);
    return move_request(LF_MSG_GET_AND_WIELD_ITEM,
                        (lf_msg_item_t){.item = item->id, .location = plan.location},
                        judge_wielding);
}

static lf_action_request_t request_wield(lf_action_t *action)
{
    if (carried(action)->location)
        return return_to_combat(action);
    const lf_game_object_t item = to_wield(action);
    lf_action_request_t request = lf_items_wield_request(action->bot, &item);
    request.prepares = request.message.type != LF_MSG_GET_AND_WIELD_ITEM;
    return track_combat(action, request);
}

static const lf_action_type_t wield_action = {
    .check = check_wield,
    .request = request_wield,
    .state_size = sizeof(weapon_change_t),
    .is_done = is_wielded,
};

// ---- Dropping

static const char *check_drop(lf_action_t *action)
{
    return lf_items_check_count(action->bot, action->arguments[ITEM].id,
                                action->arguments[DROPPED_COUNT].integer);
}

static bool judge_drop(lf_action_t *action, const lf_msg_t *message)
{
    return judge_move(action, message, LF_MSG_ITEM_DROPPED);
}

static lf_action_request_t request_drop(lf_action_t *action)
{
    const lf_argument_t *count = &action->arguments[DROPPED_COUNT];
    const lf_msg_item_t body = {action->arguments[ITEM].id, .amount = (int32_t)count->integer};
    return is_part(action, count) ? move_request(LF_MSG_STACK_SPLIT_TO_GROUND, body, judge_part)
                                  : move_request(LF_MSG_DROP_ITEM, body, judge_drop);
}

static const lf_action_type_t drop_action = {check_drop, request_drop, .stoops = true};

// ---- Giving

static const char *check_give(lf_action_t *action)
{
    if (!lf_scene_find(&action->bot->scene, action->arguments[TARGET].id))
        return LF_WHY_NO_TARGET;
    return lf_items_check_count(action->bot, action->arguments[ITEM].id,
                                action->arguments[COUNT].integer);
}

static lf_action_request_t request_give(lf_action_t *action)
{
    const lf_argument_t *arguments = action->arguments;
    const int64_t count =
        arguments[COUNT].given ? arguments[COUNT].integer : lf_game_object_count(carried(action));
    const lf_msg_item_t body = {
        .item = arguments[ITEM].id, .target = arguments[TARGET].id, .amount = (int32_t)count};
    return move_request(LF_MSG_GIVE_OBJECT_REQUEST, body,
                        is_part(action, &arguments[COUNT]) ? judge_part : judge_packing);
}

const lf_action_type_t lf_give_action = {.check = check_give, .request = request_give};

// ---- Moving between packs, and into the open container

static const char *check_put(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const lf_game_object_t *item = carried(action);
    const lf_game_object_t *into = lf_game_model_find(model, action->arguments[TARGET].id);
    if (!item)
        return LF_WHY_NOT_CARRIED;
    if (!into)
        return LF_WHY_NO_TARGET;
    if (item->location) // The server would take it off before it looked for room.
        return "it must be taken off first";
    if (item->holder == into->id)
        return NULL;
    const bool is_own = lf_inventory_find(&model->inventory, into->id);
    if (is_own ? !into->capacity
               : into->id != model->objects.player_id && into->id != model->container.id)
        return "that is neither a pack of yours nor the open container";
    if (lf_inventory_takes_pack_slot(item))
        return is_own ? "a pack does not go in a pack" : NULL;
    return lf_inventory_room_in(&model->inventory, into) ? NULL : "it is full";
}

static bool is_put(const lf_action_t *action)
{
    return !action->arguments[PLACE].given &&
           carried(action)->holder == action->arguments[TARGET].id;
}

static lf_action_request_t request_put(lf_action_t *action)
{
    const lf_msg_item_t body = {action->arguments[ITEM].id,
                                .container = action->arguments[TARGET].id,
                                .slot = (int32_t)LF_MAX(action->arguments[PLACE].integer - 1, 0)};
    return move_request(LF_MSG_PUT_ITEM_IN_CONTAINER, body, judge_packing);
}

static const char *if_left_behind(const lf_call_t *call)
{
    const lf_game_model_t *model = &call->bot->model;
    const lf_game_object_t *item = lf_inventory_find(&model->inventory, call->arguments[ITEM].id);
    return item && !item->location && call->arguments[TARGET].id == model->container.id
               ? lf_caution_if_precious(call)
               : NULL;
}

static const lf_action_type_t put_action = {check_put, request_put, .stoops = true,
                                            .is_done = is_put};

// ---- The feature

// At an open corpse, "Pyreal" does not mean those that the player has already.
static lf_result_t pick_up(lf_call_t *call)
{
    const lf_game_model_t *model = &call->bot->model;
    const lf_argument_t *object = &call->arguments[ITEM];
    const lf_game_object_t *own = lf_inventory_find(&model->inventory, object->id);
    if (object->name && model->container.id && own && !own->location)
        return lf_result_verdict("the open container has no such item");
    return lf_verb_queue(call);
}

static const lf_verb_t verbs[] = {
    {.name = "pick_up",
     .parameters = {{"object", LF_PARAMETER_OBJECT}},
     .command = {"take", "NAME", "pick up or unwield an item",
                 .report = {"You put {#object} in your pack."}},
     .run = pick_up,
     .action = &pick_up_action},
    {.name = "unwield",
     .parameters = {{"item", LF_PARAMETER_ITEM}},
     .command = {.report = {"You put {#item} in your pack."}},
     .run = unwield,
     .action = &pick_up_action},
    {.name = "wield",
     .parameters = {{"item", LF_PARAMETER_ITEM},
                    {"location", LF_PARAMETER_INTEGER, .optional = true, .least = 1,
                     .most = INT32_MAX}},
     .command = {"wield", "NAME", "wield or wear an item", .report = {"You equip {#item}."}},
     .action = &wield_action},
    {.name = "drop",
     .parameters = {{"item", LF_PARAMETER_ITEM},
                    {"count", LF_PARAMETER_INTEGER, .optional = true, .least = 1,
                     .most = INT32_MAX}},
     .command = {"drop", "NAME[, COUNT]", "drop an item", .report = {"You drop {#item}."},
                 .users_only = true},
     .needs = LF_LEAVE_DROP,
     .caution = {"Drop {#item}?", "Drop", lf_caution_if_precious},
     .action = &drop_action},
    {.name = "give",
     .parameters = {{"item", LF_PARAMETER_ITEM},
                    {"target", LF_PARAMETER_OBJECT},
                    {"count", LF_PARAMETER_INTEGER, .optional = true, .least = 1,
                     .most = INT32_MAX}},
     .command = {"give", "ITEM, NAME[, COUNT]", "give an item away",
                 .report = {"You give {#item} to {target}.",
                            "system: You give *|system: You hand over *|system: You allow *"},
                 .users_only = true},
     .needs = LF_LEAVE_GIVE,
     .caution = {"Give {#item} to {target}?", "Give", lf_caution_if_precious},
     .action = &lf_give_action},
    {.name = "put",
     .parameters = {{"item", LF_PARAMETER_ITEM},
                    {"container", LF_PARAMETER_ITEM},
                    {"place", LF_PARAMETER_INTEGER, .optional = true, .least = 1, .most = UINT8_MAX,
                     .is_option = true}}, // so that it is not taken for a count
     .command = {"put", "ITEM, NAME", "put an item in a pack or a chest",
                 .report = {"You put {#item} in {container}.", .is_seen = true},
                 .users_only = true},
     .needs = LF_LEAVE_DROP,
     .caution = {"Leave {#item} in {container}?", "Leave", if_left_behind},
     .action = &put_action},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_ITEM_REFUSED, NULL},
    {LF_MSG_SET_STACK_SIZE, NULL},
};

const lf_feature_t lf_items_feature = {.verbs = LF_ROWS(verbs), .notices = LF_ROWS(notices)};
