// One request starts a run of blows, which the server ends with the same AttackDone whatever the
// cause. So the verdict comes from what is known by then, and while the target lives another run
// follows. Each run is one turn in the action queue, and is called off for any action that waits.
#include "pilot/features/attack.h"

#include "model/equipment.h"
#include "model/nearby.h"
#include "navigation/agent.h"
#include "pilot/events.h"
#include "pilot/features/arms.h"
#include "pilot/features/combat.h"
#include "pilot/features/deaths.h"
#include "pilot/features/objects.h"
#include "pilot/verb.h"

#define DEAD_ALREADY "the target is dead already"
#define OUT_OF_REACH "the target is out of reach"
#define USUAL_POWER 0.5f

enum {
    TARGET,
    HEIGHT,
    POWER,
    ONCE, // no parameter: strike() sets it
};

enum {
    MOST_SILENT_REFUSALS = 3,
};

typedef struct attack {
    bool has_begun; // the server has had the target alive
    bool target_is_dead;
    uint64_t last_blow_ns; // or when it last got its turn back; 0 while it gives way
    uint32_t silent_refusals;

    // Of the run that is out.
    uint32_t ping; // the server has had the request by its answer
    bool is_acknowledged, has_swung, is_called_off;
} attack_t;

static const lf_action_type_t attack_action;

static uint32_t target_of(const lf_action_t *action)
{
    return action->arguments[TARGET].id;
}

static uint64_t now_ns(const lf_action_t *action)
{
    return lf_actor_now(action->bot->pilot->actor);
}

void lf_bot_end_attack(lf_bot_t *bot, const char *why)
{
    const lf_action_list_t queue = lf_actions_list(bot);
    for (size_t i = 0; i < queue.count; i++) {
        if (queue.items[i]->type == &attack_action)
            lf_action_abandon(queue.items[i], why);
    }
}

// ---- Between runs

static const char *check(lf_action_t *action)
{
    const lf_bot_t *bot = action->bot;
    const attack_t *attack = action->state;
    if (attack->target_is_dead || lf_deaths_has_fallen(bot, target_of(action)))
        return attack->has_begun ? NULL : DEAD_ALREADY;
    if (lf_character_is_dead(&bot->model.character))
        return LF_WHY_DEAD;
    const lf_scene_object_t *object = lf_scene_find(&bot->scene, target_of(action));
    if (!object)
        return attack->has_begun ? "the target is gone" : LF_WHY_NO_TARGET;
    const lf_game_object_t *target = lf_game_model_find(&bot->model, object->id);
    if (target->kind == LF_OBJECT_CORPSE)
        return DEAD_ALREADY;
    if (!(target->type & LF_ITEM_TYPE_CREATURE) || target->id == bot->scene.player_id)
        return "that cannot be attacked";
    if (attack->silent_refusals == MOST_SILENT_REFUSALS)
        return "the server refused the attack";
    if (attack->last_blow_ns &&
        now_ns(action) - attack->last_blow_ns >= LF_ATTACK_PATIENCE_SECONDS * LF_SECOND)
        return OUT_OF_REACH;
    return lf_arms_check(bot);
}

static bool is_done_for_now(const lf_action_t *action)
{
    const attack_t *attack = action->state;
    return attack->target_is_dead || lf_actions_list(action->bot).count > 1;
}

static bool repeats(lf_action_t *action)
{
    attack_t *attack = action->state;
    if (lf_actions_list(action->bot).count)
        attack->last_blow_ns = 0;
    return !attack->target_is_dead && !(action->arguments[ONCE].boolean && attack->has_swung);
}

// ---- A run

// A blow that is under way still lands.
static void call_off(lf_action_t *action)
{
    attack_t *attack = action->state;
    if (!attack->is_called_off)
        lf_bot_send(action->bot, &(lf_msg_t){.type = LF_MSG_CANCEL_ATTACK}, true);
    attack->is_called_off = true;
}

static bool judge_end(lf_action_t *action)
{
    attack_t *attack = action->state;
    const bool was_at_once =
        action->bot->pings_answered < attack->ping && !attack->has_swung && !attack->is_called_off;
    attack->silent_refusals = was_at_once ? attack->silent_refusals + 1 : 0;
    if (attack->target_is_dead && attack->has_begun)
        lf_action_result_succeed(&action->result);
    else if (attack->target_is_dead)
        lf_action_result_fail(&action->result, DEAD_ALREADY);
    return true;
}

static bool judge(lf_action_t *action, const lf_msg_t *message)
{
    attack_t *attack = action->state;
    const lf_msg_type_t type = message->type;

    // An earlier run that was called off can end a second time. That is over by the answer to the
    // QueryHealth, which the server gives just before it reads the attack.
    attack->is_acknowledged |=
        type == LF_MSG_UPDATE_HEALTH && message->update_health.target == target_of(action);
    if (!attack->is_acknowledged) {
        if (action->bot->pings_answered < attack->ping)
            return false;
        lf_action_result_fail(&action->result, LF_WHY_NO_TARGET);
        return judge_end(action);
    }

    if (type == LF_MSG_ATTACKER_NOTIFICATION || type == LF_MSG_EVASION_ATTACKER_NOTIFICATION) {
        attack->last_blow_ns = now_ns(action);
        attack->has_swung = true;
        lf_action_renew(action);
    }
    attack->has_swung |= type == LF_MSG_SET_STACK_SIZE; // of the ammunition
    if (type == LF_MSG_ATTACK_DONE && message->error.error)
        return judge_end(action);
    if (action->result.failure[0] && type == LF_MSG_WEENIE_ERROR_WITH_STRING)
        call_off(action); // ACE goes on swinging at a player whom it cannot harm.
    return false;
}

static lf_action_request_t request(lf_action_t *action)
{
    lf_bot_t *bot = action->bot;
    lf_action_request_t preparation;
    if (lf_arms_request(bot, &preparation))
        return preparation;

    attack_t *attack = action->state;
    attack->is_acknowledged = attack->has_swung = attack->is_called_off = false;
    if (!attack->last_blow_ns)
        attack->last_blow_ns = now_ns(action);
    lf_bot_send(bot, &(lf_msg_t){LF_MSG_QUERY_HEALTH, .use = {.target = target_of(action)}}, true);
    attack->ping = lf_bot_ping(bot);

    const lf_argument_t *height = &action->arguments[HEIGHT], *power = &action->arguments[POWER];
    const lf_msg_attack_t body = {target_of(action),
                                  height->given ? (uint32_t)height->integer : LF_HEIGHT_MEDIUM,
                                  power->given ? (float)power->number : USUAL_POWER};
    const bool shoots = bot->model.character.combat_mode == LF_COMBAT_MISSILE;
    return (lf_action_request_t){
        .message = {shoots ? LF_MSG_TARGETED_MISSILE_ATTACK : LF_MSG_TARGETED_MELEE_ATTACK,
                    .attack = body},
        .kind = LF_REQUEST_ATTACK,
        .judge = judge,
        .starts_a_walk = true};
}

static const lf_action_type_t attack_action = {
    .check = check,
    .request = request,
    .state_size = sizeof(attack_t),
    .seconds = LF_ATTACK_PATIENCE_SECONDS,
    .is_done = is_done_for_now,
    .repeats = repeats,
    .cancel = call_off,
    .may_begin_again = true,
    .make_way = call_off,
    .why_late = OUT_OF_REACH,
};

// ---- What ends an attack, in a run or between two

static void note_target(lf_bot_t *bot, uint32_t id, bool is_alive)
{
    const lf_action_list_t queue = lf_actions_list(bot);
    for (size_t i = 0; i < queue.count; i++) {
        if (queue.items[i]->type == &attack_action && target_of(queue.items[i]) == id) {
            attack_t *attack = queue.items[i]->state;
            attack->has_begun |= is_alive && attack->ping && !attack->target_is_dead;
            attack->target_is_dead |= !is_alive;
        }
    }
}

static void on_health(lf_bot_t *bot, const lf_msg_t *message)
{
    note_target(bot, message->update_health.target, message->update_health.health > 0);
}

static void on_fall(lf_bot_t *bot, const lf_msg_t *message)
{
    const uint32_t victim = lf_deaths_victim(bot, message);
    if (victim && victim == bot->scene.player_id)
        lf_bot_end_attack(bot, LF_WHY_DEAD);
    else if (victim)
        note_target(bot, victim, false);
}

static void on_keys(lf_bot_t *bot, const Lf__Keys *keys)
{
    if (keys->down & ~(uint32_t)LF__KEYS__KEY__WALK)
        lf_bot_end_attack(bot, LF_WHY_TAKEN_OVER);
}

static void on_shown(lf_bot_t *bot, const Lf__Shown *shown)
{
    if (shown->pose->object == bot->scene.player_id && shown->route == LF__ROUTE__PORTAL)
        lf_bot_end_attack(bot, LF_WHY_DISPLACED);
}

LF_HANDLERS(receive, lf_bot_t, {
    LF_ON_CLIENT(keys, on_keys);
    LF_ON_CLIENT(shown, on_shown);
})

// ---- Verbs

static bool is_foe(const lf_bot_t *bot, uint32_t id)
{
    const lf_game_object_t *object = lf_game_model_find(&bot->model, id);
    return object->kind == LF_OBJECT_CREATURE && object->flags & LF_DESCRIPTION_ATTACKABLE &&
           !lf_deaths_has_fallen(bot, id);
}

// Nearest first.
static lf_nearby_t *list_foes(lf_call_t *call, size_t *count)
{
    lf_nearby_t *nearby = LF_ARENA_NEW(&call->arena, lf_nearby_t, call->bot->scene.objects.count);
    const size_t all = lf_nearby_list(&call->bot->model, nearby);
    *count = 0;
    for (size_t i = 0; i < all; i++) {
        if (is_foe(call->bot, nearby[i].object->id))
            nearby[(*count)++] = nearby[i];
    }
    return nearby;
}

static lf_result_t foes(lf_call_t *call)
{
    size_t count;
    const lf_nearby_t *nearby = list_foes(call, &count);
    lf_value_t *items = LF_ARENA_NEW(&call->arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++)
        items[i] = lf_object_record(call->bot, nearby[i].object,
                                    LF_ARENA_NEW(&call->arena, lf_field_t, LF_OBJECT_FIELDS));
    return lf_result_value(lf_list(items, count));
}

static void show_foes(lf_bot_t *bot, lf_value_t list)
{
    for (size_t i = 0; i < list.count; i++)
        lf_bot_print(bot, "%s, %.0f m away", lf_value_field(list.items[i], "name").text,
                     lf_position_distance(&lf_scene_player(&bot->scene)->pose.position,
                                          lf_value_field(list.items[i], "position").position));
    if (!list.count)
        lf_bot_print(bot, "Nothing in sight can be attacked.");
}

// A name means the nearest of those that still live.
static void find_target(lf_call_t *call)
{
    lf_argument_t *target = &call->arguments[TARGET];
    size_t count = 0;
    const lf_nearby_t *nearby = target->name ? list_foes(call, &count) : NULL;
    while (count-- > 0) {
        if (lf_object_is_called(&call->bot->model, nearby[count].object->id, target->name))
            target->id = nearby[count].object->id;
    }
}

static lf_result_t attack(lf_call_t *call)
{
    find_target(call);
    lf_bot_end_attack(call->bot, "another attack took over");
    return lf_verb_queue(call);
}

// The run that is out has the old height and power, so another follows it.
static void adjust(lf_action_t *action, const lf_argument_t *arguments)
{
    const bool differs = action->arguments[HEIGHT].integer != arguments[HEIGHT].integer ||
                         action->arguments[POWER].given != arguments[POWER].given ||
                         action->arguments[POWER].number != arguments[POWER].number;
    for (int i = HEIGHT; i <= ONCE; i++)
        action->arguments[i] = arguments[i];
    if (differs && action == lf_actions_list(action->bot).items[0] &&
        action->bot->has_request_out && !action->request.prepares)
        call_off(action);
}

// Players press the attack key again and again, which must not break off a charge or a swing.
static lf_result_t strike(lf_call_t *call)
{
    find_target(call);
    call->arguments[ONCE].boolean = !lf_character_options_have(call->bot->model.character.options,
                                                               LF_CHARACTER_OPTION_REPEAT_ATTACKS);
    const lf_action_list_t queue = lf_actions_list(call->bot);
    for (size_t i = 0; i < queue.count; i++) {
        lf_action_t *action = queue.items[i];
        if (action->type == &attack_action && !action->is_cancelled &&
            target_of(action) == call->arguments[TARGET].id) {
            adjust(action, call->arguments);
            return LF_SUCCESS;
        }
    }
    lf_bot_end_attack(call->bot, LF_WHY_CANCELLED);
    return lf_verb_queue(call);
}

// An attack would only give way to the change of mode, and then take its stance again.
static lf_result_t toggle_combat(lf_call_t *call)
{
    const lf_game_model_t *model = &call->bot->model;
    lf_combat_mode_t mode = LF_COMBAT_PEACE;
    if (model->character.combat_mode == LF_COMBAT_PEACE) {
        if (lf_equipment_lacks_ammunition(&model->inventory))
            return lf_result_verdict(LF_WHY_NO_AMMUNITION);
        mode = lf_equipment_combat_mode(&model->inventory);
    }
    lf_bot_end_attack(call->bot, LF_WHY_CANCELLED);
    call->arguments[0].integer = mode;
    return lf_verb_queue(call);
}

static const lf_choice_t heights[] = {
    {"high", LF_HEIGHT_HIGH}, {"medium", LF_HEIGHT_MEDIUM}, {"low", LF_HEIGHT_LOW}, {0}};

// clang-format off
#define TARGET_HEIGHT_AND_POWER \
    {"target", LF_PARAMETER_OBJECT}, \
    {"height", LF_PARAMETER_CHOICE, .optional = true, .may_be_nil = true, .choices = heights, \
     .is_option = true}, \
    {"power", LF_PARAMETER_NUMBER, .optional = true, .may_be_nil = true, .most = 1, \
     .is_option = true}
// clang-format on

static const lf_verb_t verbs[] = {
    {.name = "attack",
     .parameters = {TARGET_HEIGHT_AND_POWER},
     .command = {"attack", "NAME[, HEIGHT[, POWER]]", "fight a creature to the death",
                 .report = {"{target} is dead.", "killed: *"}, .users_only = true},
     .run = attack,
     .action = &attack_action},
    {.name = "strike",
     .parameters = {TARGET_HEIGHT_AND_POWER},
     .run = strike,
     .action = &attack_action},
    {.name = "toggle_combat", .run = toggle_combat, .action = &lf_combat_mode_action},
    {.name = "foes",
     .command = {"foes", "", "list what can be attacked", .show = show_foes},
     .run = foes},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_ATTACK_DONE, NULL},
    {LF_MSG_UPDATE_HEALTH, on_health},
    {LF_MSG_UPDATE_MOTION, on_fall},
};

const lf_feature_t lf_attack_feature = {
    .verbs = LF_ROWS(verbs), .notices = LF_ROWS(notices), .receive = receive};
