#include "pilot/features/use.h"

#include <fnmatch.h>

#include "pilot/features/questions.h"
#include "pilot/verb.h"

#define SERVER_PATIENCE_NS (15 * LF_SECOND) // after which it gives up the walk to the object

// Reach is measured between two bodies' edges, and a viewer knows only their centres.
#define TWO_HUMANS_METRES 1.5f
#define TWO_GIANTS_METRES 10.0f

// A player who has moved for so long, and come no nearer by so much, is held up by something.
#define HELD_UP_NS (10 * LF_SECOND)
#define NEARER_METRES 0.25f

#define CRAFT_FAILED "the craft failed"

enum {
    OBJECT,
    TARGET,
};

static const char *check(lf_action_t *action)
{
    const lf_scene_t *scene = &action->bot->scene;
    const lf_game_model_t *model = &action->bot->model;
    const uint32_t id = action->arguments[OBJECT].id, target = action->arguments[TARGET].id;
    if (target && !lf_scene_find(scene, target))
        return LF_WHY_NO_TARGET;
    if (!lf_scene_find(scene, id))
        return LF_WHY_NO_OBJECT;

    // The server would do nothing, and say "done".
    if (lf_container_holds(&model->container, &model->objects, target ? target : id))
        return "it must be picked up first";
    return target && !lf_inventory_find(&model->inventory, id) ? LF_WHY_NOT_CARRIED : NULL;
}

static void watch_question(lf_action_t *action)
{
    lf_use_t *use = action->state;
    if (!use->question || use->outcome_ping)
        return;
    if (use->is_cancelled)
        lf_questions_decline(action->bot, use->question);
    const lf_question_fate_t fate = lf_questions_fate(action->bot, use->question);
    if (fate == LF_QUESTION_IS_OPEN)
        return;
    if (!use->is_answered)
        lf_action_renew(action);
    use->is_answered = true;
    if (fate == LF_QUESTION_GOT_NO)
        lf_action_result_fail(&action->result, "the server's question was declined");
    if (!use->is_craft || use->is_crafted || action->result.failure[0])
        use->outcome_ping = lf_bot_ping(action->bot);
}

static void cancel(lf_action_t *action)
{
    lf_use_t *use = action->state;
    use->is_cancelled = true;
    watch_question(action);
}

static void watch(lf_action_t *action)
{
    watch_question(action);
    lf_use_t *use = action->state;
    const lf_scene_t *scene = &action->bot->scene;
    const lf_scene_object_t *player = lf_scene_player(scene);
    const lf_scene_object_t *object = lf_scene_find(scene, use->goal);
    use->has_teleported |= !lf_scene_is_playing(scene);
    if (!player || !object || !object->shown)
        return;
    const float gap =
        lf_position_distance(&player->pose.position, &object->pose.position) - use->use_radius;
    use->gap_metres = fminf(use->gap_metres, gap);

    // Poses come many times a second, so a longer pause is a stall of this process.
    const uint64_t now_ns = lf_actor_now(action->bot->pilot->actor);
    use->held_up_ns += LF_MIN(now_ns - use->watched_ns, LF_SECOND);
    use->watched_ns = now_ns;
    if (player->pose.flags & LF__POSE__FLAG__AT_REST ||
        gap < use->progress_metres - NEARER_METRES) {
        use->progress_metres = gap;
        use->held_up_ns = 0;
    }
}

// Why the server's walk may have come to nothing, or NULL.
static const char *doubt_about_walk(const lf_action_t *action)
{
    const lf_use_t *use = action->state;
    if (action->bot->last_order != use->last_order)
        return LF_WHY_TAKEN_OVER;
    const uint64_t taken_ns = lf_actor_now(action->bot->pilot->actor) - use->since_ns;
    return taken_ns >= SERVER_PATIENCE_NS ? LF_WHY_OUT_OF_REACH : NULL;
}

static void judge_walk(lf_action_t *action)
{
    watch(action);
    const lf_use_t *use = action->state;
    const char *doubt = doubt_about_walk(action);
    const bool is_held_up = use->walks && doubt && use->held_up_ns > HELD_UP_NS;
    if (is_held_up || use->gap_metres > (doubt ? TWO_HUMANS_METRES : TWO_GIANTS_METRES))
        lf_action_result_fail(&action->result, doubt ? doubt : LF_WHY_OUT_OF_REACH);
}

// Only a teleport shows that a portal has been used, and "done" can overtake it.
static bool judge_portal(lf_action_t *action)
{
    lf_use_t *use = action->state;
    watch(action);
    if (use->has_teleported || action->result.failure[0] || !doubt_about_walk(action))
        return true;
    if (!use->ping)
        use->ping = lf_bot_ping(action->bot);
    if (action->bot->pings_answered < use->ping)
        return false;
    lf_action_result_fail(&action->result, doubt_about_walk(action));
    return true;
}

// A portal may speak first, and teleport some seconds later.
static bool awaits_teleport(const lf_action_t *action)
{
    const lf_use_t *use = action->state;
    return use->is_portal && !use->has_teleported && lf_scene_is_playing(&action->bot->scene);
}

static bool awaits_objects(const lf_action_t *action)
{
    const lf_use_t *use = action->state;
    return awaits_teleport(action) ||
           (use->product && !lf_game_model_find(&action->bot->model, use->product));
}

// A tool that has had no effect says so only in a line of chat.
static void hear_tool(lf_action_t *action, const lf_msg_t *message)
{
    static const char *const failures[][2] = {
        {"You fail to heal *", "the healing failed"},
        {"Your movement disrupted healing!", "the healing failed"},
        {"You have failed to pick the lock*", "the lock was not picked"},
        {"The * is already full of mana.", "it is full of mana already"},
        {"The * cannot be used on the *.", "it cannot be used on that"},
        {"You fail[ .]*", CRAFT_FAILED},
        {"You've failed *", CRAFT_FAILED},
    };
    if (message->type != LF_MSG_SERVER_MESSAGE)
        return;
    const char *text = message->hear.text;
    for (size_t i = 0; i < LF_COUNT(failures); i++) {
        if (fnmatch(failures[i][0], text, 0) == 0)
            lf_action_result_fail(&action->result, failures[i][1]);
    }

    // All who are near hear of tinkering.
    const lf_game_model_t *model = &action->bot->model;
    char *botched =
        lf_format("%s fails to apply ", lf_game_model_name(model, model->objects.player_id));
    if (strncmp(text, botched, strlen(botched)) == 0)
        lf_action_result_fail(&action->result, CRAFT_FAILED);
    free(botched);
}

static bool judge_outcome(lf_action_t *action, const lf_msg_t *message)
{
    lf_use_t *use = action->state;
    use->is_crafted |= use->is_done && use->is_answered && message->type == LF_MSG_SERVER_MESSAGE &&
                       message->hear.chat_type == LF_CHAT_CRAFT;
    if (message->type == LF_MSG_USE_DONE) {
        use->is_done = true;
        lf_action_result_set_error(&action->result, message->error.error);
    }
    watch_question(action);
    if (!use->outcome_ping || action->bot->pings_answered < use->outcome_ping)
        return false;

    // The server is busy for a tick more. But what has been asked about is not asked for again.
    if (use->is_craft)
        lf_actions_expect_busy(action->bot);
    action->result.too_busy = false;
    return true;
}

// All that a server says of a mana stone that can do nothing is "cancelled".
static bool explain_idle_stone(lf_action_t *action)
{
    const lf_game_model_t *model = &action->bot->model;
    const lf_game_object_t *tool = lf_game_model_find(model, action->arguments[OBJECT].id);
    if (!tool || !(tool->type & LF_ITEM_TYPE_MANA_STONE))
        return false;
    const bool is_for_item = lf_inventory_find(&model->inventory, action->arguments[TARGET].id);
    lf_action_result_fail(&action->result,
                          is_for_item ? "that item cannot take or give mana"
                                      : "the stone is empty, or nothing that you wear needs mana");
    return true;
}

static bool shows_a_lock(const lf_msg_appraisal_t *appraisal)
{
    for (size_t i = 0; i < appraisal->bools.count; i++) {
        if (appraisal->bools.items[i].key == LF_BOOL_LOCKED)
            return appraisal->bools.items[i].boolean;
    }
    return false;
}

static void hear_container(lf_action_t *action, const lf_msg_t *message)
{
    lf_use_t *use = action->state;
    if (message->type == LF_MSG_VIEW_CONTENTS && message->view_contents.container == use->goal) {
        use->has_opened = true;
        lf_action_result_succeed(&action->result);
    }
    if (message->type == LF_MSG_CONTAINER_CLOSED && message->item.container == use->goal)
        use->has_closed = true;
    if (use->asks_why && message->type == LF_MSG_IDENTIFY_RESPONSE &&
        message->appraisal.target == use->goal) {
        use->knows_why = true;
        if (!use->has_opened && shows_a_lock(&message->appraisal))
            lf_action_result_fail(&action->result, LF_WHY_LOCKED);
    }
}

bool lf_use_judge(lf_action_t *action, const lf_msg_t *message)
{
    lf_use_t *use = action->state;
    lf_action_result_t *result = &action->result;
    if (use->is_container)
        hear_container(action, message);
    if (action->arguments[TARGET].id)
        hear_tool(action, message);
    if (use->is_carried && message->type == LF_MSG_ITEM_IN_CONTAINER)
        use->product = message->item.item;
    if (use->is_carried && !use->question && message->type == LF_MSG_CONFIRMATION_REQUEST &&
        !lf_question_is_a_players(message->confirmation.kind)) {
        use->question = lf_questions_latest(action->bot);
        use->is_craft = message->confirmation.kind == LF_QUESTION_CRAFTING;
        lf_action_extend(action, LF_QUESTION_SECONDS);
    }
    if (use->question)
        return judge_outcome(action, message);
    if (use->asks_why)
        return use->knows_why;
    if (use->ping)
        return judge_portal(action);

    if (lf_action_result_is_quest_refusal(result, message))
        lf_action_result_set_error(result, message->item.error);
    if (message->type != LF_MSG_USE_DONE)
        return false;
    if (!(message->error.error == LF_WEENIE_ERROR_CANCELLED && explain_idle_stone(action)))
        lf_action_result_set_error(result, message->error.error);
    if (use->has_opened)
        return true;
    if (use->is_portal)
        return judge_portal(action);
    judge_walk(action);
    if (!use->is_container || use->has_closed || result->failure[0])
        return true;

    // All that a locked chest does is make a sound, which may come any time after this event.
    use->asks_why = true;
    lf_bot_send(action->bot, &(lf_msg_t){LF_MSG_IDENTIFY_OBJECT, .use.target = use->goal}, false);
    return false;
}

static lf_request_kind_t kind_of_use(const lf_game_object_t *object)
{
    switch (object->kind) {
    case LF_OBJECT_DOOR:
        return LF_REQUEST_USE_DOOR;
    case LF_OBJECT_PORTAL:
        return LF_REQUEST_USE_PORTAL;
    case LF_OBJECT_LIFESTONE:
        return LF_REQUEST_USE_LIFESTONE;
    case LF_OBJECT_BINDSTONE:
        return LF_REQUEST_USE_BINDSTONE;
    case LF_OBJECT_VENDOR:
        return LF_REQUEST_USE_VENDOR;
    case LF_OBJECT_PLAYER:
    case LF_OBJECT_CREATURE:
        return LF_REQUEST_USE_CREATURE;
    case LF_OBJECT_CORPSE:
    case LF_OBJECT_FIXTURE:
    case LF_OBJECT_ITEM:
        break;
    }
    return LF_REQUEST_USE_OTHER;
}

static lf_action_request_t request(lf_action_t *action)
{
    const lf_bot_t *bot = action->bot;
    const uint32_t id = action->arguments[OBJECT].id, target = action->arguments[TARGET].id;
    const lf_game_object_t *goal = lf_game_model_find(&bot->model, target ? target : id);
    const bool is_placed = !lf_inventory_is_contained(&bot->model.inventory, goal->id);
    // A wand casts its spell at a target from where it is.
    const bool walks = is_placed && goal->id != bot->model.container.id &&
                       !(target && lf_game_model_find(&bot->model, id)->type &
                                       (LF_ITEM_TYPE_CASTER | LF_ITEM_TYPE_GEM));
    *(lf_use_t *)action->state = (lf_use_t){
        .goal = goal->id,
        .since_ns = lf_actor_now(bot->pilot->actor),
        .last_order = bot->last_order,
        .use_radius = goal->use_radius,
        .walks = walks,
        .gap_metres = walks ? INFINITY : 0,
        .progress_metres = INFINITY,
        .is_carried = lf_inventory_find(&bot->model.inventory, id) != NULL,
        .is_portal = !target && goal->kind == LF_OBJECT_PORTAL,
        .is_container = !target && is_placed && goal->type & LF_ITEM_TYPE_CONTAINER,
    };
    watch(action);
    return (lf_action_request_t){
        .message = target ? (lf_msg_t){LF_MSG_USE_WITH_TARGET, .use = {target, id}}
                          : (lf_msg_t){LF_MSG_USE, .use = {.target = id}},
        .kind = target ? LF_REQUEST_USE_OTHER : kind_of_use(goal),
        .judge = lf_use_judge,
        .starts_a_walk = true,
        .awaits_objects = awaits_objects,
    };
}

const lf_action_type_t lf_use_action = {
    .check = check,
    .request = request,
    .state_size = sizeof(lf_use_t),
    .watch = watch,
    .cancel = cancel,
};

// What is used on something else is most likely an item of the player's.
static lf_result_t use(lf_call_t *call)
{
    lf_argument_t *object = &call->arguments[OBJECT];
    if (object->name && call->arguments[TARGET].given)
        object->id = lf_object_named(call->bot, object->name, true);
    return lf_verb_queue(call);
}

#define ANY_ANSWER "system: *|magic: *|tell: *|question: *"

// A stone that holds mana glows.
static const char *if_it_may_drain(const lf_call_t *call)
{
    const lf_inventory_t *inventory = &call->bot->model.inventory;
    const lf_argument_t *object = &call->arguments[OBJECT];
    const lf_game_object_t *stone = lf_inventory_find(
        inventory, object->name ? lf_object_named(call->bot, object->name, true) : object->id);
    return stone && stone->type & LF_ITEM_TYPE_MANA_STONE && !stone->ui_effects &&
                   lf_inventory_find(inventory, call->arguments[TARGET].id)
               ? "An empty mana stone destroys what it drains."
               : NULL;
}

static const lf_verb_t verbs[] = {
    {.name = "use",
     .parameters = {{"object", LF_PARAMETER_OBJECT},
                    {"target", LF_PARAMETER_OBJECT, .optional = true}},
     .command = {"use", "NAME", "use an object or an item",
                 .report = {"You use {object}.", ANY_ANSWER, .is_seen = true}},
     .caution = {"Use {object} on {target}?", "Use", if_it_may_drain},
     .run = use,
     .action = &lf_use_action},
    // An empty mana stone destroys what it is used on.
    {.command = {"apply", "ITEM, NAME", "use an item on something",
                 .report = {"You use {object} on {target}.", ANY_ANSWER}, .users_only = true},
     .alias_of = "use"},
};

static const lf_notice_handler_t notices[] = {{LF_MSG_USE_DONE, NULL}};

const lf_feature_t lf_use_feature = {.verbs = LF_ROWS(verbs), .notices = LF_ROWS(notices)};
