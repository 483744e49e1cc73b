// Opening chests, corpses and packs on the ground, and letting another player loot one's corpse.
#include <fnmatch.h>

#include "pilot/events.h"
#include "pilot/features/deaths.h"
#include "pilot/features/inventory.h"
#include "pilot/features/use.h"
#include "pilot/verb.h"

// Reach is measured between edges. This covers a player that stood inside a corpse.
#define SLACK_METRES 2.0f

// The server closes a container up to 5 s after the player has left it, and says nothing of that if
// the player is in another landblock by then.
typedef struct state {
    uint32_t id; // of the last that was opened
    float reach_metres;
    bool is_left;    // the player has been out of its reach since
    bool is_closing; // the server has been asked to close it
} state_t;

enum {
    OPENED,
    CLOSED,
};

static const lf_event_type_t events[] = {
    [OPENED] = {"container_opened", {"id", "name"}, .for_scripts = true},
    [CLOSED] = {"container_closed", {"id"}, .for_scripts = true},
};

extern const lf_feature_t lf_containers_feature;

// ---- What is open

// Infinite if either is not in the landscape.
static float metres_to(const lf_bot_t *bot, uint32_t id)
{
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, id);
    return player && object && object->shown
               ? lf_position_distance(&player->pose.position, &object->pose.position)
               : INFINITY;
}

static bool is_left(const lf_bot_t *bot, const state_t *state)
{
    return state->is_left || metres_to(bot, state->id) > state->reach_metres;
}

// 0 if there is none that items can be taken from.
static uint32_t open_container(const lf_bot_t *bot)
{
    const state_t *state = lf_feature_state_if_any(bot, &lf_containers_feature);
    return state && !is_left(bot, state) && !state->is_closing ? bot->model.container.id : 0;
}

static void on_view_contents(lf_bot_t *bot, const lf_msg_t *message)
{
    const uint32_t id = bot->model.container.id;
    if (!id || message->view_contents.container != id)
        return;
    const lf_game_object_t *container = lf_game_model_find(&bot->model, id);
    state_t *state = lf_feature_state(bot, &lf_containers_feature);
    *state =
        (state_t){id, .reach_metres = metres_to(bot, id) + container->use_radius + SLACK_METRES};
    LF_RAISE(bot, &events[OPENED], lf_id(id), lf_text(container->name));
}

static void on_closed(lf_bot_t *bot, const lf_msg_t *message)
{
    LF_RAISE(bot, &events[CLOSED], lf_id(message->item.container));
}

static void update(lf_bot_t *bot)
{
    state_t *state = bot->model.container.id ? lf_feature_state(bot, &lf_containers_feature) : NULL;
    if (state)
        state->is_left = is_left(bot, state);
}

static lf_value_t list_contents(const lf_bot_t *bot, lf_arena_t *arena)
{
    const lf_open_container_t *container = &bot->model.container;
    lf_value_t *values = LF_ARENA_NEW(arena, lf_value_t, container->listed.count);
    size_t count = 0;
    for (size_t i = 0; i < container->listed.count; i++) {
        const lf_game_object_t *item = lf_container_item(container, &bot->model.objects, i);
        if (item)
            values[count++] = lf_item_record(item, arena);
    }
    return lf_list(values, count);
}

static lf_result_t contents(lf_call_t *call)
{
    return lf_result_value(open_container(call->bot) ? list_contents(call->bot, &call->arena)
                                                     : LF_NULL);
}

static void show_contents(lf_bot_t *bot, lf_value_t list)
{
    if (list.type == LF_VALUE_LIST)
        lf_item_records_show(bot, list, "It is empty.");
    else
        lf_bot_print(bot, "Nothing is open.");
}

static lf_result_t close_container(lf_call_t *call)
{
    lf_bot_t *bot = call->bot;
    const uint32_t id = bot->model.container.id;
    state_t *state = id ? lf_feature_state(bot, &lf_containers_feature) : NULL;
    if (state && !state->is_closing) {
        state->is_closing = true;
        lf_bot_send(bot, &(lf_msg_t){LF_MSG_CLOSE_CONTAINER, .item.container = id}, false);
    }
    return LF_SUCCESS;
}

// ---- Opening. A Use of what is open closes it.

enum {
    VICTIM = 2, // no parameter: the kill whose corpse is meant, though it has not appeared yet
};

static bool awaits_corpse(lf_action_t *action)
{
    const uint32_t victim = action->arguments[VICTIM].id;
    const lf_scene_object_t *corpse;
    const char *failure;
    if (!victim)
        return false;
    if (!lf_deaths_find_corpse(action->bot, victim, &corpse, &failure))
        return true;
    action->arguments[0].id = failure ? LF_OBJECT_NOT_FOUND : corpse->id;
    return false;
}

// A chest's lid takes time to shut, and a Use meanwhile would shut it again.
static bool is_ready_to_open(lf_action_t *action)
{
    const lf_bot_t *bot = action->bot;
    const state_t *state = lf_feature_state_if_any(bot, &lf_containers_feature);
    if (awaits_corpse(action))
        return false;
    if (!state || is_left(bot, state) || bot->model.container.id != action->arguments[0].id)
        return true;
    return !state->is_closing && lf_container_is_complete(&bot->model.container);
}

static const char *check_open(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const lf_game_object_t *object = lf_game_model_find(model, action->arguments[0].id);
    if (!object)
        return LF_WHY_NO_OBJECT;
    if (!(object->type & LF_ITEM_TYPE_CONTAINER))
        return "that is not a container";
    return object->holder ? "what is in a pack is listed with the pack" : NULL;
}

static bool is_open(const lf_action_t *action)
{
    return open_container(action->bot) == action->arguments[0].id;
}

static bool judge_open(lf_action_t *action, const lf_msg_t *message)
{
    const lf_use_t *use = action->state;
    if (!lf_use_judge(action, message))
        return false;
    if (use->has_opened || action->result.failure[0])
        return true;
    // The player had left it, but the server had not noticed, and so the Use has closed it.
    if (use->has_closed)
        action->request.prepares = true;
    else if (action->bot->model.container.id == use->goal)
        return false;
    else
        lf_action_result_fail(&action->result, "it did not open");
    return true;
}

static bool awaits_items(const lf_action_t *action)
{
    return !lf_container_is_complete(&action->bot->model.container);
}

static lf_action_request_t request_open(lf_action_t *action)
{
    lf_action_request_t request = lf_use_action.request(action);
    request.judge = judge_open;
    request.awaits_objects = awaits_items;
    return request;
}

static void watch_open(lf_action_t *action)
{
    lf_use_action.watch(action);
}

static lf_value_t answer_open(const lf_action_t *action, lf_arena_t *arena)
{
    return list_contents(action->bot, arena);
}

static const lf_action_type_t open_action = {
    .check = check_open,
    .request = request_open,
    .state_size = sizeof(lf_use_t),
    .is_ready = is_ready_to_open,
    .is_done = is_open,
    .watch = watch_open,
    .answer = answer_open,
};

static lf_result_t open_it(lf_call_t *call)
{
    const char *name = call->arguments[0].name;
    call->arguments[VICTIM].id = name ? lf_deaths_awaited(call->bot, name) : 0;
    return lf_verb_queue(call);
}

// ---- Permission, which the server answers only in a line of chat

static const char *check_permit(LF_UNUSED lf_query_t *query)
{
    return NULL;
}

static lf_msg_t request_permit(lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_ADD_LOOT_PERMISSION, .text = {query->arguments[0].text}};
}

static bool judge_permit(lf_query_t *query, const lf_msg_t *message)
{
    static const char *const answers[][2] = {
        {"You have given permission to *", NULL},
        {"* already has permission to loot *", NULL},
        {"You already have permission to loot *", "that is yourself"},
        {"* is not online.", "nobody of that name is in the world"},
        {"* is not accepting corpse looting *", "that player accepts no permission to loot"},
    };
    for (size_t i = 0; message->type == LF_MSG_SERVER_MESSAGE && i < LF_COUNT(answers); i++) {
        if (fnmatch(answers[i][0], message->hear.text, 0) == 0) {
            if (answers[i][1])
                lf_action_result_fail(&query->result, answers[i][1]);
            return true;
        }
    }
    return false;
}

static const lf_query_type_t permit_query = {check_permit, request_permit, judge_permit,
                                             .takes_turns = true, .if_silent = LF_WHY_NO_ANSWER};

static const lf_verb_t verbs[] = {
    {.name = "open",
     .parameters = {{"container", LF_PARAMETER_OBJECT}},
     .command = {"open", "NAME", "look into a chest or a corpse", .show = show_contents},
     .run = open_it,
     .action = &open_action},
    {.name = "contents",
     .command = {"contents", "", "list what is in it now", .show = show_contents},
     .run = contents},
    {.name = "close", .command = {"close", "", "close it"}, .run = close_container},
    {.name = "permit",
     .parameters = {{"name", LF_PARAMETER_TEXT, .is_sent = true}},
     .command = {"permit", "NAME", "let a player loot your corpse", .users_only = true},
     .needs = LF_LEAVE_GIVE,
     .query = &permit_query},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_VIEW_CONTENTS, on_view_contents},
    {LF_MSG_CONTAINER_CLOSED, on_closed},
};

const lf_feature_t lf_containers_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .notices = LF_ROWS(notices),
    .state_size = sizeof(state_t),
    .update = update,
};
