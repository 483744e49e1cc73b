#include "dat/tables/standard.h"
#include "demo/icons/icons.h"
#include "demo/rules/rules.h"
#include "game/command.h"

// How often each can be raised, and the greatest level. ACE counts on the retail game's.
enum {
    ATTRIBUTE_RANKS = 190,
    VITAL_RANKS = 196,
    TRAINED_RANKS = 208,
    SPECIALIZED_RANKS = 226,
    GREATEST_LEVEL = 275,

    LEVELS_A_CREDIT = 6,
    TRAINED_FIRST_COST = 35, // ACE takes the 526 that a new character has spent for five ranks
};

// Raise n costs n times what the first does.
static uint32_t *totals(lf_arena_t *arena, uint32_t ranks, uint32_t first_cost)
{
    uint32_t *list = LF_ARENA_NEW(arena, uint32_t, ranks + 1);
    for (uint32_t rank = 1; rank <= ranks; rank++)
        list[rank] = list[rank - 1] + rank * first_cost;
    return list;
}

static void build_experience(lf_builder_t *builder)
{
    uint64_t levels[GREATEST_LEVEL + 1] = {0};
    uint32_t credits[GREATEST_LEVEL + 1] = {0};
    for (uint64_t level = 2; level <= GREATEST_LEVEL; level++) {
        levels[level] = levels[level - 1] + 1000 * (level - 1) * (level - 1);
        credits[level] = level % LEVELS_A_CREDIT == 0;
    }
    lf_arena_t arena = {0};
    const lf_dat_xp_table_t table = {
        .attributes = {totals(&arena, ATTRIBUTE_RANKS, 100), ATTRIBUTE_RANKS + 1},
        .vitals = {totals(&arena, VITAL_RANKS, 70), VITAL_RANKS + 1},
        .trained = {totals(&arena, TRAINED_RANKS, TRAINED_FIRST_COST), TRAINED_RANKS + 1},
        .specialized = {totals(&arena, SPECIALIZED_RANKS, 25), SPECIALIZED_RANKS + 1},
        .levels = {LF_ALL(levels)},
        .credits = {LF_ALL(credits)},
    };
    lf_builder_table(builder, LF_DAT_XP_TABLE_ID, (lf_dat_record_t){.xp_table = table});
    lf_arena_free(&arena);
}

// One swing for each height: a blow of the fist or a slash, whatever the type of attack.
static void build_combat(lf_builder_t *builder)
{
    enum {
        HEIGHTS = 3,
        ATTACK_TYPES = 15, // a bit each, from a punch to a triple thrust with the off hand
        EACH_STYLE = HEIGHTS * ATTACK_TYPES,
    };
    static const uint32_t styles[] = {LF_STYLE_HAND_COMBAT, LF_STYLE_SWORD_COMBAT,
                                      LF_STYLE_SWORD_SHIELD_COMBAT, LF_STYLE_TWO_HANDED_COMBAT,
                                      LF_STYLE_DUAL_WIELD_COMBAT};
    lf_dat_maneuver_t maneuvers[LF_COUNT(styles) * EACH_STYLE];
    for (uint32_t i = 0; i < LF_COUNT(maneuvers); i++) {
        const uint32_t style = styles[i / EACH_STYLE];
        const uint32_t high =
            style == LF_STYLE_HAND_COMBAT ? LF_COMMAND_ATTACK_HIGH : LF_COMMAND_SLASH_HIGH;
        maneuvers[i] = (lf_dat_maneuver_t){.style = style,
                                           .height = 1 + i % HEIGHTS,
                                           .attack_type = 1u << (i % EACH_STYLE / HEIGHTS),
                                           .motion = high + i % HEIGHTS};
    }
    lf_builder_table(builder, LF_HUMAN_COMBAT_TABLE,
                     (lf_dat_record_t){.combat_table = {{LF_ALL(maneuvers)}}});
}

static void build_skills(lf_builder_t *builder)
{
    lf_dat_skill_table_t table = lf_standard_skill_table;
    table.skills.items = lf_alloc_array(table.skills.count, sizeof *table.skills.items);
    for (size_t i = 0; i < table.skills.count; i++) {
        table.skills.items[i] = lf_standard_skill_table.skills.items[i];
        table.skills.items[i].icon = lf_icon_add_for_skill(builder, table.skills.items[i].key);
    }
    lf_builder_table(builder, LF_DAT_SKILL_TABLE_ID, (lf_dat_record_t){.skill_table = table});
    free(table.skills.items);
}

void lf_character_tables_build(lf_builder_t *builder)
{
    build_skills(builder);
    lf_builder_table(builder, LF_DAT_VITAL_TABLE_ID,
                     (lf_dat_record_t){.vital_table = lf_standard_vital_table});
    build_experience(builder);
    build_combat(builder);
}
