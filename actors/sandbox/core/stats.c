#include "sandbox/core/stats.h"

#include "proto_values/tables.h"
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

// A handler needs its answer at once, so it does not ask streaming.
static lf_tables_t tables_with(const lf_sandbox_t *sandbox, lf_rule_table_t table)
{
    lf_tables_t tables = {0};
    tables.records[table] = lf_dat_rule_table(sandbox->options.dat, table);
    return tables;
}

uint32_t lf_sb_stats_max_vital(const lf_sandbox_t *sandbox, const uint32_t *attributes,
                               lf_vital_t vital)
{
    const lf_tables_t tables = tables_with(sandbox, LF_TABLE_VITALS);
    const lf_dat_vital_table_t *table = lf_tables_vitals(&tables);
    if (vital == LF_VITAL_HEALTH)
        return apply(&table->health, attributes);
    return apply(vital == LF_VITAL_STAMINA ? &table->stamina : &table->mana, attributes);
}

static uint32_t skill_level(const lf_sb_player_t *player, uint32_t number)
{
    const lf_tables_t tables = tables_with(player->entity.sandbox, LF_TABLE_SKILLS);
    const lf_dat_skill_t *skill = lf_tables_skill(&tables, number);
    const lf_wire_skill_t held = lf_sb_character_skill(player->character, number);
    return held.init + held.ranks + LF_JACK_OF_ALL_TRADES_BONUS +
           (skill ? apply(&skill->formula, player->character->attributes) : 0);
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
