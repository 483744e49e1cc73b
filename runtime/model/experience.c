#include "model/experience.h"

static size_t index_of(lf_stat_t stat)
{
    if (stat.kind == LF_STAT_ATTRIBUTE)
        return stat.number - LF_ATTRIBUTE_STRENGTH;
    return LF_ATTRIBUTES + (stat.kind == LF_STAT_VITAL ? stat.number / 2 : LF_VITALS + stat.number);
}

uint32_t lf_experience_spent(const lf_experience_t *experience, lf_stat_t stat)
{
    return experience->spent[index_of(stat)];
}

// ---- Costs

typedef struct totals {
    const uint32_t *items; // by rank
    size_t count;
} totals_t;

#define TOTALS(list) ((totals_t){(list).items, (list).count})

// None for a skill that is not trained.
static totals_t totals_of(const lf_character_t *character, const lf_dat_xp_table_t *table,
                          lf_stat_t stat)
{
    if (stat.kind != LF_STAT_SKILL)
        return stat.kind == LF_STAT_VITAL ? TOTALS(table->vitals) : TOTALS(table->attributes);
    const lf_advancement_t training = character->skills[stat.number].training;
    if (training == LF_ADVANCEMENT_SPECIALISED)
        return TOTALS(table->specialized);
    return training == LF_ADVANCEMENT_TRAINED ? TOTALS(table->trained) : (totals_t){0};
}

const char *lf_experience_cost(const lf_experience_t *experience, const lf_character_t *character,
                               const lf_dat_xp_table_t *table, lf_stat_t stat, uint32_t ranks,
                               uint32_t *cost)
{
    const totals_t totals = totals_of(character, table, stat);
    if (!totals.count)
        return "that skill is not trained";

    // Some of the next rank may have been paid for already.
    const uint32_t spent = lf_experience_spent(experience, stat);
    size_t rank = totals.count - 1;
    while (rank && totals.items[rank] > spent)
        rank--;
    if (rank + ranks >= totals.count)
        return "it cannot be raised that far";
    *cost = totals.items[rank + ranks] - spent;
    return NULL;
}

// ---- Messages

static void take_spent(lf_experience_t *experience, lf_stat_kind_t kind, uint32_t number,
                       uint32_t xp)
{
    const bool is_valid =
        kind == LF_STAT_SKILL
            ? number < LF_SKILL_IDS
            : number >= 1 && number <= (kind == LF_STAT_VITAL ? LF_VITAL_MANA : LF_ATTRIBUTES);
    if (is_valid)
        experience->spent[index_of((lf_stat_t){kind, number})] = xp;
}

static void take_int(lf_experience_t *experience, const lf_wire_property_t *property)
{
    if (property->key == LF_INT_SKILL_CREDITS)
        experience->credits = property->integer;
}

static void take_int64(lf_experience_t *experience, const lf_wire_property_t *property)
{
    if (property->key == LF_INT64_TOTAL_XP)
        experience->total = property->integer64;
    else if (property->key == LF_INT64_UNSPENT_XP)
        experience->unspent = property->integer64;
}

static void clear(void *state)
{
    *(lf_experience_t *)state = (lf_experience_t){0};
}

static void on_description(void *state, const lf_update_t *update)
{
    const lf_msg_player_description_t *player = &update->message->player_description;
    clear(state);
    for (uint32_t i = 0; i < LF_ATTRIBUTES; i++)
        take_spent(state, LF_STAT_ATTRIBUTE, LF_ATTRIBUTE_STRENGTH + i, player->attributes[i].xp);
    for (uint32_t i = 0; i < LF_VITALS; i++)
        take_spent(state, LF_STAT_VITAL, LF_VITAL_HEALTH + 2 * i, player->vitals[i].xp);
    LF_ARRAY_EACH (const lf_wire_skill_t, skill, &player->skills)
        take_spent(state, LF_STAT_SKILL, skill->skill, skill->xp);
    LF_ARRAY_EACH (const lf_wire_property_t, property, &player->properties.ints)
        take_int(state, property);
    LF_ARRAY_EACH (const lf_wire_property_t, property, &player->properties.int64s)
        take_int64(state, property);
}

static void on_attribute(void *state, const lf_update_t *update)
{
    const lf_msg_update_attribute_t *sent = &update->message->update_attribute;
    take_spent(state, LF_STAT_ATTRIBUTE, sent->attribute, sent->value.xp);
}

static void on_vital(void *state, const lf_update_t *update)
{
    const lf_msg_update_vital_t *sent = &update->message->update_vital;
    take_spent(state, LF_STAT_VITAL, sent->vital, sent->value.xp);
}

static void on_skill(void *state, const lf_update_t *update)
{
    const lf_wire_skill_t *sent = &update->message->update_skill.value;
    take_spent(state, LF_STAT_SKILL, sent->skill, sent->xp);
}

static void on_int(void *state, const lf_update_t *update)
{
    take_int(state, &update->message->update_property.property);
}

static void on_int64(void *state, const lf_update_t *update)
{
    take_int64(state, &update->message->update_property.property);
}

const lf_subject_t lf_experience_subject = {
    .handlers[LF_MSG_PLAYER_DESCRIPTION] = on_description,
    .handlers[LF_MSG_PRIVATE_UPDATE_ATTRIBUTE] = on_attribute,
    .handlers[LF_MSG_PRIVATE_UPDATE_VITAL] = on_vital,
    .handlers[LF_MSG_PRIVATE_UPDATE_SKILL] = on_skill,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_INT] = on_int,
    .handlers[LF_MSG_PRIVATE_UPDATE_PROPERTY_INT64] = on_int64,
    .clear = clear,
};
