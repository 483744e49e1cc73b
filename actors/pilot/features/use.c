#include "pilot/features/use.h"

#include "pilot/verb.h"

#define SERVER_PATIENCE_NS (15 * LF_SECOND) // after which it gives up the walk to the object

// Reach is measured between two bodies' edges, and a viewer knows only their centres.
#define TWO_HUMANS_METRES 1.5f
#define TWO_GIANTS_METRES 10.0f

enum {
    OBJECT,
    TARGET,
};

// The server says "done" even after a walk that came to nothing, so the walk is watched.
typedef struct walk {
    uint64_t since_ns;
    uint32_t last_order;
    float use_radius;
    float gap_metres; // the least by which the object has been out of reach; 0 without a walk
} walk_t;

static const char *check(lf_action_t *action)
{
    const lf_scene_t *scene = &action->bot->scene;
    const uint32_t target = action->arguments[TARGET].id;
    if (target && !lf_scene_find(scene, target))
        return LF_WHY_NO_TARGET;
    return lf_scene_find(scene, action->arguments[OBJECT].id) ? NULL : LF_WHY_NO_OBJECT;
}

static void watch(lf_action_t *action)
{
    walk_t *walk = action->state;
    const lf_scene_t *scene = &action->bot->scene;
    const lf_scene_object_t *player = lf_scene_player(scene);
    const lf_scene_object_t *object = lf_scene_find(scene, action->arguments[OBJECT].id);
    if (player && object && object->shown)
        walk->gap_metres = fminf(
            walk->gap_metres, lf_position_distance(&player->pose.position, &object->pose.position) -
                                  walk->use_radius);
}

static bool judge(lf_action_t *action, const lf_msg_t *message)
{
    if (lf_action_result_is_quest_refusal(&action->result, message))
        lf_action_result_set_error(&action->result, message->item.error);
    if (message->type != LF_MSG_USE_DONE)
        return false;
    lf_action_result_set_error(&action->result, message->error.error);

    const walk_t *walk = action->state;
    const lf_bot_t *bot = action->bot;
    const bool interrupted = bot->last_order != walk->last_order;
    const bool gave_up = lf_actor_now(bot->pilot->actor) - walk->since_ns >= SERVER_PATIENCE_NS;
    if (walk->gap_metres > (interrupted || gave_up ? TWO_HUMANS_METRES : TWO_GIANTS_METRES))
        lf_action_result_fail(&action->result,
                              interrupted ? LF_WHY_TAKEN_OVER : "the object is out of reach");
    return true;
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
    if (target)
        return (lf_action_request_t){.message = {LF_MSG_USE_WITH_TARGET, .use = {target, id}},
                                     .kind = LF_REQUEST_USE_OTHER,
                                     .judge = judge};

    const lf_game_object_t *object = lf_game_model_find(&bot->model, id);
    const bool walks = !lf_inventory_is_contained(&bot->model.inventory, id);
    walk_t *walk = action->state;
    *walk = (walk_t){lf_actor_now(bot->pilot->actor), bot->last_order, object->use_radius,
                     walks ? INFINITY : 0};
    watch(action);
    return (lf_action_request_t){.message = {LF_MSG_USE, .use = {.target = id}},
                                 .kind = kind_of_use(object),
                                 .judge = judge,
                                 .starts_a_walk = true};
}

const lf_action_type_t lf_use_action = {
    .check = check,
    .request = request,
    .state_size = sizeof(walk_t),
    .watch = watch,
};

// What is used on something else is most likely an item of the player's.
static lf_result_t use(lf_call_t *call)
{
    lf_argument_t *object = &call->arguments[OBJECT];
    if (object->name && call->arguments[TARGET].given)
        object->id = lf_object_named(call->bot, object->name, true);
    return lf_verb_queue(call);
}

static const lf_verb_t verbs[] = {
    {.name = "use",
     .parameters = {{"object", LF_PARAMETER_OBJECT},
                    {"target", LF_PARAMETER_OBJECT, .optional = true}},
     .command = {"use", "NAME", "use an object or an item"},
     .run = use,
     .action = &lf_use_action},
};

static const lf_notice_handler_t notices[] = {{LF_MSG_USE_DONE, NULL}};

const lf_feature_t lf_use_feature = {.verbs = LF_ROWS(verbs), .notices = LF_ROWS(notices)};
