#include "sandbox/core/stats.h"

#include "dat/tables/rulebook.h"
#include "dat/tables/standard.h"
#include "sandbox/core/server.h"

static uint32_t attribute(const uint32_t *attributes, uint32_t which)
{
    return which >= LF_ATTRIBUTE_STRENGTH && which <= LF_ATTRIBUTE_SELF ? attributes[which - 1] : 0;
}

// As on ACE, the constant does not count, and the first factor only switches the formula on.
static uint32_t apply(const lf_dat_formula_t *formula, const uint32_t *attributes)
{
    if (!formula->factor1 || !formula->divisor)
        return 0;
    const uint32_t sum =
        attribute(attributes, formula->attribute1) + attribute(attributes, formula->attribute2);
    return (sum + formula->divisor / 2) / formula->divisor;
}

uint32_t lf_sb_stats_max_vital(const lf_sandbox_t *sandbox, const uint32_t *attributes,
                               lf_vital_t vital)
{
    const lf_dat_record_t *record = lf_dat_rule_table(sandbox->options.dat, LF_TABLE_VITALS);
    const lf_dat_vital_table_t *table = record ? &record->vital_table : &lf_standard_vital_table;
    if (vital == LF_VITAL_HEALTH)
        return apply(&table->health, attributes);
    return apply(vital == LF_VITAL_STAMINA ? &table->stamina : &table->mana, attributes);
}

static uint32_t skill_level(const lf_sb_player_t *player, uint32_t number)
{
    const lf_dat_record_t *record =
        lf_dat_rule_table(player->entity.sandbox->options.dat, LF_TABLE_SKILLS);
    const lf_dat_skill_table_t *table = record ? &record->skill_table : &lf_standard_skill_table;
    const lf_wire_skill_t held = lf_sb_character_skill(player->character, number);
    uint32_t level = held.init + held.ranks + LF_JACK_OF_ALL_TRADES_BONUS;
    LF_ARRAY_EACH (const lf_dat_skill_t, skill, &table->skills) {
        if (skill->key == number)
            level += apply(&skill->formula, player->character->attributes);
    }
    return level;
}

lf_movement_skills_t lf_sb_stats_movement_skills(const lf_sb_player_t *player)
{
    const lf_sb_character_t *character = player->character;
    const uint32_t strength = attribute(character->attributes, LF_ATTRIBUTE_STRENGTH);
    return (lf_movement_skills_t){
        .run_skill = skill_level(player, LF_SKILL_RUN),
        .jump_skill = skill_level(player, LF_SKILL_JUMP),
        .burden = lf_burden(character->burden, strength, 0),
    };
}
