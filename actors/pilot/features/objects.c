#include "pilot/features/objects.h"

#include "model/nearby.h"
#include "pilot/events.h"
#include "pilot/verb.h"

static lf_value_t record_in(const lf_game_model_t *model, const lf_scene_object_t *object,
                            lf_field_t fields[LF_OBJECT_FIELDS])
{
    const lf_game_object_t *known = lf_game_model_find(model, object->id);
    fields[0] = (lf_field_t){"id", lf_id(object->id)};
    fields[1] = (lf_field_t){"name", lf_text(known->name)};
    fields[2] = (lf_field_t){"kind", lf_text(lf_object_kind_name(known->kind))};
    fields[3] = (lf_field_t){"position", lf_position(&object->pose.position)};
    return lf_record(fields, LF_OBJECT_FIELDS);
}

lf_value_t lf_object_record(const lf_bot_t *bot, const lf_scene_object_t *object,
                            lf_field_t fields[LF_OBJECT_FIELDS])
{
    return record_in(&bot->model, object, fields);
}

static lf_value_t object_value(lf_call_t *call, const lf_scene_object_t *object)
{
    return lf_object_record(call->bot, object,
                            LF_ARENA_NEW(&call->arena, lf_field_t, LF_OBJECT_FIELDS));
}

// ---- Places

static lf_result_t position(lf_call_t *call)
{
    const lf_scene_object_t *player = lf_scene_player(&call->bot->scene);
    return player ? lf_result_value(lf_position(&player->pose.position)) : LF_NO_PLAYER;
}

// Makes a place that was left out the player's. False if there is no player.
static bool default_to_player(const lf_bot_t *bot, lf_argument_t *argument)
{
    const lf_scene_object_t *player = lf_scene_player(&bot->scene);
    if (player && !argument->given)
        argument->place = (lf_loc_t){.position = player->pose.position, .has_height = true};
    return player || argument->given;
}

static lf_result_t loc(lf_call_t *call)
{
    if (!default_to_player(call->bot, &call->arguments[0]))
        return LF_NO_PLAYER;
    return lf_result_value(
        lf_text_copy(&call->arena, lf_loc_format(&call->arguments[0].place.position).text));
}

static void show_loc(lf_bot_t *bot, lf_value_t loc_text)
{
    lf_bot_print(bot, "Your location is: %s", loc_text.text);
}

static lf_result_t distance(lf_call_t *call)
{
    if (!default_to_player(call->bot, &call->arguments[1]))
        return LF_NO_PLAYER;
    const lf_loc_t *to = &call->arguments[0].place, *from = &call->arguments[1].place;
    return lf_result_value(lf_number(from->has_height && to->has_height
                                         ? lf_position_distance(&from->position, &to->position)
                                         : lf_level_distance(&from->position, &to->position)));
}

// ---- Objects

static lf_nearby_t *list_nearby(lf_call_t *call, size_t *count)
{
    lf_nearby_t *nearby = LF_ARENA_NEW(&call->arena, lf_nearby_t, call->bot->scene.objects.count);
    *count = lf_nearby_list(&call->bot->model, nearby);
    return nearby;
}

static lf_result_t objects(lf_call_t *call)
{
    size_t count;
    const lf_nearby_t *nearby = list_nearby(call, &count);
    lf_value_t *items = LF_ARENA_NEW(&call->arena, lf_value_t, count);
    for (size_t i = 0; i < count; i++)
        items[i] = object_value(call, nearby[i].object);
    return lf_result_value(lf_list(items, count));
}

static lf_result_t who(lf_call_t *call)
{
    size_t count, players = 0;
    const lf_nearby_t *nearby = list_nearby(call, &count);
    for (size_t i = 0; i < count; i++) {
        const lf_game_object_t *object =
            lf_game_model_find(&call->bot->model, nearby[i].object->id);
        if (object->kind == LF_OBJECT_PLAYER) {
            lf_bot_print(call->bot, "%s, %.0f m away", object->name, nearby[i].metres);
            players++;
        }
    }
    if (!players)
        lf_bot_print(call->bot, "No other player is in sight.");
    return LF_SUCCESS;
}

static const lf_verb_t verbs[] = {
    {.name = "position", .run = position},
    {.name = "loc",
     .parameters = {{"place", LF_PARAMETER_PLACE, .optional = true, .may_be_nil = true}},
     .command = {"loc", "", "show where you are", .show = show_loc},
     .run = loc},
    {.name = "distance",
     .parameters = {{"place", LF_PARAMETER_PLACE},
                    {"from", LF_PARAMETER_PLACE, .optional = true, .may_be_nil = true}},
     .run = distance},
    {.name = "objects", .run = objects},
    {.command = {"who", "", "list the players in sight"}, .run = who},
};

// ---- Events

enum {
    ADDED,
    REMOVED,
};

static const lf_event_type_t events[] = {
    [ADDED] = {"object_added", {"id", "name", "kind", "position"}, .for_scripts = true},
    [REMOVED] = {"object_removed", {"id", "name", "kind", "position"}, .for_scripts = true},
};

static void raise_object(lf_bot_t *bot, size_t event, const lf_game_model_t *model,
                         const lf_scene_object_t *object)
{
    lf_field_t fields[LF_OBJECT_FIELDS];
    record_in(model, object, fields);
    LF_RAISE(bot, &events[event], fields[0].value, fields[1].value, fields[2].value,
             fields[3].value);
}

static void on_scene_change(lf_bot_t *bot, const lf_scene_object_t *object,
                            lf_scene_change_t change)
{
    if (object->id != bot->scene.player_id && !bot->last_seen &&
        (change == LF_SCENE_APPEARED || change == LF_SCENE_VANISHED))
        raise_object(bot, change == LF_SCENE_APPEARED ? ADDED : REMOVED, &bot->model, object);
}

// For each object that `scene` shows and `other` does not.
static void raise_difference(lf_bot_t *bot, size_t event, const lf_game_model_t *model,
                             const lf_scene_t *scene, const lf_scene_t *other)
{
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        const lf_scene_object_t *same = lf_scene_find(other, object->id);
        if (object->shown && object->id != scene->player_id && !(same && same->shown))
            raise_object(bot, event, model, object);
    }
}

static void come_back(lf_bot_t *bot, const lf_last_seen_t *last_seen)
{
    raise_difference(bot, REMOVED, &last_seen->model, &last_seen->scene, &bot->scene);
    raise_difference(bot, ADDED, &bot->model, &bot->scene, &last_seen->scene);
}

const lf_feature_t lf_objects_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .come_back = come_back,
    .on_scene_change = on_scene_change,
};
