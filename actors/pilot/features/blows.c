// The blows that the player deals and takes, and a creature's health.
#include <ctype.h>

#include "model/item_names.h"
#include "model/nearby.h"
#include "pilot/events.h"
#include "pilot/verb.h"

#define FIELDS                                                                                     \
    {                                                                                              \
        "id", "name", "damage", "evaded", "critical", "damage_type", "text"                        \
    }

// In "NAME singes you for 12 points with Flame Bolt I."
#define SPELL_ON_PLAYER " you for "
#define SPELL_POINTS " points with "

enum {
    ATTACKED,
    BLOW,
    HEALTH,
};

static const lf_event_type_t events[] = {
    [ATTACKED] = {"attacked", FIELDS, LF_LEVEL_CHAT, "{text}", .for_scripts = true},
    [BLOW] = {"blow", FIELDS, LF_LEVEL_CHAT, "{text}", .for_scripts = true},
    [HEALTH] = {"health", {"id", "name", "health"}, .for_scripts = true},
};

// ---- Who it was

static uint32_t latest_attacker(const lf_bot_t *bot)
{
    const lf_property_t *property = lf_property_find(
        &bot->model.properties.character, LF_PROPERTY_INSTANCE_ID, LF_INSTANCE_LATEST_ATTACKER);
    return property ? property->value.id : 0;
}

// The creature with the longest name that is in the text: `likely` if it is among those, and else
// the nearest. NULL if none is in sight.
static const lf_game_object_t *creature_in(const lf_bot_t *bot, const char *text, uint32_t likely)
{
    const lf_game_object_t *best = lf_game_model_find(&bot->model, likely);
    if (best && strcmp(best->name, text) == 0)
        return best;
    best = NULL;
    lf_nearby_t *nearby = lf_alloc((bot->scene.objects.count + 1) * sizeof *nearby);
    const size_t count = lf_nearby_list(&bot->model, nearby);
    for (size_t i = 0; i < count; i++) {
        const lf_game_object_t *object = lf_game_model_find(&bot->model, nearby[i].object->id);
        if (object->type & LF_ITEM_TYPE_CREATURE && strstr(text, object->name) &&
            (!best || strlen(object->name) + (object->id == likely) > strlen(best->name)))
            best = object;
    }
    free(nearby);
    return best;
}

// ---- Events

static const char *damage_type_name(uint32_t type)
{
    return type ? lf_damage_type_name(__builtin_ctz(type)) : NULL;
}

// Release it with free().
static char *words_for(const lf_msg_t *message)
{
    const lf_msg_blow_t *blow = &message->blow;
    const char *ending = blow->critical ? ", a critical hit!" : ".";
    if (message->type == LF_MSG_ATTACKER_NOTIFICATION)
        return lf_format("You hit %s for %u%s", blow->name, blow->damage, ending);
    if (message->type == LF_MSG_DEFENDER_NOTIFICATION)
        return lf_format("%s hits you for %u%s", blow->name, blow->damage, ending);
    return message->type == LF_MSG_EVASION_ATTACKER_NOTIFICATION
               ? lf_format("%s evades you.", blow->name)
               : lf_format("You evade %s.", blow->name);
}

static void on_blow(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_msg_type_t type = message->type;
    const bool is_dealt =
        type == LF_MSG_ATTACKER_NOTIFICATION || type == LF_MSG_EVASION_ATTACKER_NOTIFICATION;
    const bool lands = type == LF_MSG_ATTACKER_NOTIFICATION || type == LF_MSG_DEFENDER_NOTIFICATION;
    const lf_msg_blow_t blow = lands ? message->blow : (lf_msg_blow_t){.name = message->blow.name};
    const lf_game_object_t *other =
        creature_in(bot, blow.name, is_dealt ? bot->model.selection.id : latest_attacker(bot));
    char *text = words_for(message);
    LF_RAISE(bot, &events[is_dealt ? BLOW : ATTACKED],
             other && strcmp(other->name, blow.name) == 0 ? lf_id(other->id) : LF_ABSENT,
             lf_text(blow.name), lf_integer(blow.damage), lf_boolean(!lands),
             lf_boolean(blow.critical), lf_text(damage_type_name(blow.damage_type)), lf_text(text));
    free(text);
}

// A spell's damage is told only in words. Chat shows those, so the event has none.
static void on_server_message(lf_bot_t *bot, const lf_msg_t *message)
{
    const char *text = message->hear.text;
    const char *on_player =
        message->hear.chat_type == LF_CHAT_MAGIC ? strstr(text, SPELL_ON_PLAYER) : NULL;
    if (!on_player || !isdigit((unsigned char)on_player[strlen(SPELL_ON_PLAYER)]))
        return;
    char *end;
    const long long damage = strtoll(on_player + strlen(SPELL_ON_PLAYER), &end, 10);
    if (strncmp(end, SPELL_POINTS, strlen(SPELL_POINTS)) != 0)
        return;
    char *subject = lf_format("%.*s", (int)(on_player - text), text);
    const lf_game_object_t *caster = creature_in(bot, subject, latest_attacker(bot));
    LF_RAISE(bot, &events[ATTACKED], caster ? lf_id(caster->id) : LF_ABSENT,
             lf_text(caster ? caster->name : NULL), lf_integer(damage), lf_boolean(false),
             lf_boolean(strstr(subject, "Critical hit!") != NULL));
    free(subject);
}

static void on_health(lf_bot_t *bot, const lf_msg_t *message)
{
    const lf_selection_t *selection = &bot->model.selection;
    if (selection->id && selection->id == message->update_health.target)
        LF_RAISE(bot, &events[HEALTH], lf_id(selection->id),
                 lf_text(lf_game_model_name(&bot->model, selection->id)),
                 lf_number(selection->health));
}

// ---- Asking for a creature's health

static const char *check_health(lf_query_t *query)
{
    const lf_game_object_t *object = lf_game_model_find(&query->bot->model, query->arguments[0].id);
    if (!object)
        return LF_WHY_NO_TARGET;
    return object->type & LF_ITEM_TYPE_CREATURE ? NULL : "that is no creature";
}

static lf_msg_t request_health(lf_query_t *query)
{
    return (lf_msg_t){LF_MSG_QUERY_HEALTH, .use = {.target = query->arguments[0].id}};
}

static bool judge_health(lf_query_t *query, const lf_msg_t *message)
{
    const uint32_t id = query->arguments[0].id;
    return message->type == LF_MSG_UPDATE_HEALTH && message->update_health.target == id &&
           query->bot->model.selection.id == id;
}

static lf_value_t answer_health(const lf_query_t *query, LF_UNUSED const lf_msg_t *last_word,
                                LF_UNUSED lf_arena_t *arena)
{
    return lf_number(query->bot->model.selection.health);
}

static const lf_query_type_t health_query = {check_health, request_health, judge_health,
                                             .if_silent = LF_WHY_NO_TARGET,
                                             .answer = answer_health};

static void show_health(lf_bot_t *bot, lf_value_t health)
{
    lf_bot_print(bot, "%s has %.0f%% of its health.",
                 lf_game_model_name(&bot->model, bot->model.selection.id), 100 * health.number);
}

static const lf_verb_t verbs[] = {
    {.name = "health",
     .parameters = {{"target", LF_PARAMETER_OBJECT}},
     .command = {"health", "NAME", "show a creature's health", .show = show_health},
     .query = &health_query},
};

static const lf_notice_handler_t notices[] = {
    {LF_MSG_ATTACKER_NOTIFICATION, on_blow},
    {LF_MSG_DEFENDER_NOTIFICATION, on_blow},
    {LF_MSG_EVASION_ATTACKER_NOTIFICATION, on_blow},
    {LF_MSG_EVASION_DEFENDER_NOTIFICATION, on_blow},
    {LF_MSG_SERVER_MESSAGE, on_server_message},
    {LF_MSG_UPDATE_HEALTH, on_health},
};

const lf_feature_t lf_blows_feature = {
    .verbs = LF_ROWS(verbs), .events = LF_ROWS(events), .notices = LF_ROWS(notices)};
