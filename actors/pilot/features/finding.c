// Finding things by name. A creature that has been killed stays in sight while it falls, and is
// passed over here: whoever looks for its name wants the next one.
#include <strings.h>

#include "model/nearby.h"
#include "pilot/events.h"
#include "pilot/features/deaths.h"
#include "pilot/features/objects.h"
#include "pilot/verb.h"

enum {
    MOST_LISTED = 20,
};

// Nearest first.
static size_t list_standing(lf_call_t *call, lf_nearby_t **list)
{
    const lf_bot_t *bot = call->bot;
    lf_nearby_t *nearby = *list = LF_ARENA_NEW(&call->arena, lf_nearby_t, bot->scene.objects.count);
    const size_t all = lf_nearby_list(&bot->model, nearby);
    size_t count = 0;
    for (size_t i = 0; i < all; i++) {
        if (!lf_deaths_has_fallen(bot, nearby[i].object->id))
            nearby[count++] = nearby[i];
    }
    return count;
}

static const lf_scene_object_t *nearest_standing(lf_call_t *call, const char *name)
{
    lf_nearby_t *nearby;
    const size_t count = list_standing(call, &nearby);
    for (size_t i = 0; i < count; i++) {
        if (lf_object_is_called(&call->bot->model, nearby[i].object->id, name))
            return nearby[i].object;
    }
    return NULL;
}

static lf_result_t find(lf_call_t *call)
{
    const char *name = call->arguments[0].text;
    const lf_scene_object_t *object = lf_nearby_named(&call->bot->model, name);
    if (object && lf_deaths_has_fallen(call->bot, object->id))
        object = nearest_standing(call, name);
    if (!object)
        return lf_result_value(LF_NULL);
    lf_field_t *fields = LF_ARENA_NEW(&call->arena, lf_field_t, LF_OBJECT_FIELDS);
    return lf_result_value(lf_object_record(call->bot, object, fields));
}

static lf_result_t look(lf_call_t *call)
{
    const lf_argument_t *wanted = &call->arguments[0];
    lf_nearby_t *nearby;
    const size_t count = list_standing(call, &nearby);
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const lf_game_object_t *object =
            lf_game_model_find(&call->bot->model, nearby[i].object->id);
        const char *kind = lf_object_kind_name(object->kind);
        if (wanted->given && !strcasestr(object->name, wanted->text) &&
            strcasecmp(kind, wanted->text) != 0)
            continue;
        if (++found <= MOST_LISTED)
            lf_bot_print(call->bot, "%s (%s), %.0f m away", object->name, kind, nearby[i].metres);
    }
    if (found > MOST_LISTED)
        lf_bot_print(call->bot, "And %zu more, farther off.", found - MOST_LISTED);
    else if (!found)
        lf_bot_print(call->bot, "Nothing of the kind is in sight.");
    return LF_SUCCESS;
}

static const lf_verb_t verbs[] = {
    {.name = "find", .parameters = {{"name", LF_PARAMETER_TEXT}}, .run = find},
    {.parameters = {{"word", LF_PARAMETER_TEXT, .optional = true}},
     .command = {"look", "[WORD]", "list what is near, of that kind or name"},
     .run = look},
};

const lf_feature_t lf_finding_feature = {.verbs = LF_ROWS(verbs)};
