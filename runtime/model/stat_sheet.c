#include "model/stat_sheet.h"

// It shares the spells, and is only read.
static lf_character_t unenchanted(const lf_character_t *character)
{
    lf_character_t plain = *character;
    plain.enchantments.count = 0;
    return plain;
}

size_t lf_stat_sheet_attributes(const lf_character_t *character, const lf_tables_t *tables,
                                lf_stat_line_t lines[LF_STAT_SHEET_MAX_LINES])
{
    static const struct {
        lf_attribute_t attribute;
        const char *name, *description;
    } attributes[LF_ATTRIBUTES] = {
        {LF_ATTRIBUTE_STRENGTH, "Strength", "How hard you strike, and how much you can carry."},
        {LF_ATTRIBUTE_ENDURANCE, "Endurance", "The source of your health and stamina."},
        {LF_ATTRIBUTE_COORDINATION, "Coordination", "How well you aim, parry and use your hands."},
        {LF_ATTRIBUTE_QUICKNESS, "Quickness", "How fast you run, dodge and swing."},
        {LF_ATTRIBUTE_FOCUS, "Focus", "How well you cast, heal and craft."},
        {LF_ATTRIBUTE_SELF, "Self", "The source of your mana, and a part of all magic."},
    };
    const lf_character_t plain = unenchanted(character);
    size_t count = 0;
    for (; count < LF_ATTRIBUTES; count++) {
        const lf_attribute_t attribute = attributes[count].attribute;
        lines[count] = (lf_stat_line_t){{LF_STAT_ATTRIBUTE, attribute},
                                        LF_STAT_GROUP_ATTRIBUTES,
                                        lf_attribute_name(attribute),
                                        attributes[count].name,
                                        attributes[count].description,
                                        .value = lf_stats_attribute(character, attribute),
                                        .base = lf_stats_attribute(&plain, attribute)};
    }
    const lf_vitals_t now = lf_stats_vitals(character, tables),
                      base = lf_stats_vitals(&plain, tables);
    const lf_stat_line_t vitals[LF_VITALS] = {
        {{LF_STAT_VITAL, LF_VITAL_HEALTH},
         LF_STAT_GROUP_VITALS,
         "health",
         "Health",
         "Without any, you die.",
         0,
         now.max_health,
         base.max_health},
        {{LF_STAT_VITAL, LF_VITAL_STAMINA},
         LF_STAT_GROUP_VITALS,
         "stamina",
         "Stamina",
         "Blows, dodges and jumps use it up.",
         0,
         now.max_stamina,
         base.max_stamina},
        {{LF_STAT_VITAL, LF_VITAL_MANA},
         LF_STAT_GROUP_VITALS,
         "mana",
         "Mana",
         "Spells use it up.",
         0,
         now.max_mana,
         base.max_mana},
    };
    memcpy(lines + count, vitals, sizeof vitals);
    return count + LF_VITALS;
}

static lf_stat_group_t group_of(const lf_skill_t *held, const lf_dat_skill_t *rule)
{
    if (held->training == LF_ADVANCEMENT_SPECIALISED)
        return LF_STAT_GROUP_SPECIALISED;
    if (held->training == LF_ADVANCEMENT_TRAINED)
        return LF_STAT_GROUP_TRAINED;
    return rule->min_training < LF_ADVANCEMENT_TRAINED ? LF_STAT_GROUP_UNTRAINED
                                                       : LF_STAT_GROUP_USELESS;
}

static int by_group(const void *first, const void *second)
{
    const lf_stat_line_t *a = first, *b = second;
    return a->group != b->group ? (int)a->group - (int)b->group : strcmp(a->name, b->name);
}

size_t lf_stat_sheet_skills(const lf_character_t *character, const lf_tables_t *tables,
                            lf_stat_line_t lines[LF_STAT_SHEET_MAX_LINES])
{
    const lf_character_t plain = unenchanted(character);
    size_t count = 0;
    for (uint32_t skill = 0; skill < LF_SKILL_IDS; skill++) {
        const lf_dat_skill_t *rule = lf_skill_name(skill) ? lf_tables_skill(tables, skill) : NULL;
        if (rule)
            lines[count++] = (lf_stat_line_t){{LF_STAT_SKILL, skill},
                                              group_of(&character->skills[skill], rule),
                                              lf_skill_name(skill),
                                              rule->name,
                                              rule->description,
                                              rule->icon,
                                              lf_stats_skill(character, tables, skill),
                                              lf_stats_skill(&plain, tables, skill)};
    }
    qsort(lines, count, sizeof *lines, by_group);
    return count;
}
