// The character as it is now: its vitals, attributes and skills.
#include "model/stats.h"
#include "pilot/events.h"
#include "pilot/features/objects.h"
#include "pilot/verb.h"

static lf_vitals_t vitals_of(const lf_bot_t *bot)
{
    return lf_stats_vitals(&bot->model.character, &bot->pilot->tables);
}

static lf_result_t player(lf_call_t *call)
{
    const lf_bot_t *bot = call->bot;
    const lf_scene_object_t *object = lf_scene_player(&bot->scene);
    if (!object)
        return LF_NO_PLAYER;
    const float burden =
        lf_stats_movement_skills(&bot->model.character, &bot->pilot->tables).burden;
    lf_field_t *fields = LF_ARENA_NEW(&call->arena, lf_field_t, LF_OBJECT_FIELDS + 2);
    size_t count = lf_object_record(bot, object, fields).count;
    fields[count++] = (lf_field_t){"level", lf_integer(bot->model.character.level)};
    fields[count++] = (lf_field_t){"burden", lf_number(burden)};
    return lf_result_value(lf_record(fields, count));
}

static lf_result_t status(lf_call_t *call)
{
    return lf_result_value(lf_text_copy(&call->arena, lf_bot_status(call->bot).text));
}

static void show_status(lf_bot_t *bot, lf_value_t status_text)
{
    const lf_vitals_t now = vitals_of(bot);
    lf_bot_print(bot, "Health %u/%u, stamina %u/%u, mana %u/%u; %s", now.health, now.max_health,
                 now.stamina, now.max_stamina, now.mana, now.max_mana, status_text.text);
}

static lf_result_t vitals(lf_call_t *call)
{
    const lf_vitals_t now = vitals_of(call->bot);
    return lf_result_value(
        LF_RECORD(&call->arena, {"health", lf_integer(now.health)},
                  {"max_health", lf_integer(now.max_health)}, {"stamina", lf_integer(now.stamina)},
                  {"max_stamina", lf_integer(now.max_stamina)}, {"mana", lf_integer(now.mana)},
                  {"max_mana", lf_integer(now.max_mana)}));
}

static lf_result_t attributes(lf_call_t *call)
{
    lf_field_t *fields = LF_ARENA_NEW(&call->arena, lf_field_t, LF_ATTRIBUTES);
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++) {
        const uint32_t level =
            lf_stats_attribute(&call->bot->model.character, LF_ATTRIBUTE_STRENGTH + i);
        fields[i] = (lf_field_t){lf_attribute_name(LF_ATTRIBUTE_STRENGTH + i), lf_integer(level)};
    }
    return lf_result_value(lf_record(fields, LF_ATTRIBUTES));
}

static lf_result_t skills(lf_call_t *call)
{
    static const char *const trainings[] = {NULL, "untrained", "trained", "specialized"};
    const lf_character_t *character = &call->bot->model.character;
    lf_field_t *fields = LF_ARENA_NEW(&call->arena, lf_field_t, LF_SKILL_IDS);
    size_t count = 0;
    for (uint32_t skill = 0; skill < LF_SKILL_IDS; skill++) {
        const char *training = trainings[character->skills[skill].training];
        if (!training || !lf_skill_name(skill))
            continue;
        const uint32_t level = lf_stats_skill(character, &call->bot->pilot->tables, skill);
        fields[count++] =
            (lf_field_t){lf_skill_name(skill), LF_RECORD(&call->arena, {"level", lf_integer(level)},
                                                         {"training", lf_text(training)})};
    }
    return lf_result_value(lf_record(fields, count));
}

static void show_attributes(lf_bot_t *bot, lf_value_t all)
{
    for (const lf_field_t *each = all.fields; each < all.fields + all.count; each++)
        lf_bot_print(bot, "%4d %s", (int)each->value.integer, each->name);
}

static void show_skills(lf_bot_t *bot, lf_value_t all)
{
    for (const lf_field_t *each = all.fields; each < all.fields + all.count; each++)
        lf_bot_print(bot, "%4d %s, %s", (int)lf_value_field(each->value, "level").integer,
                     each->name, lf_value_field(each->value, "training").text);
}

static const lf_verb_t verbs[] = {
    {.name = "player", .run = player},
    {.name = "status",
     .command = {"status", "", "show your vitals, and any wait", .show = show_status},
     .run = status},
    {.name = "vitals", .run = vitals},
    {.name = "attributes",
     .command = {"attributes", "", "list your attributes", .show = show_attributes},
     .run = attributes},
    {.name = "skills",
     .command = {"skills", "", "list your skills", .show = show_skills},
     .run = skills},
};

static bool has_tables(lf_bot_t *bot)
{
    const bool has_skills = lf_tables_want(&bot->pilot->tables, LF_TABLE_SKILLS);
    const bool has_vitals = lf_tables_want(&bot->pilot->tables, LF_TABLE_VITALS);
    return has_skills && has_vitals;
}

const lf_feature_t lf_character_feature = {.verbs = LF_ROWS(verbs), .is_ready = has_tables};
