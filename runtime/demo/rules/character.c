#include "dat/tables/standard.h"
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

// One swing for each height, whatever the stance and the weapon.
static void build_combat(lf_builder_t *builder)
{
    enum {
        PUNCH = 1,
        THRUST = 2,
        SLASH = 4,
        KICK = 8,
        HEIGHTS = 3
    };
    static const uint32_t attacks[][2] = {
        {LF_STYLE_HAND_COMBAT, PUNCH},          {LF_STYLE_HAND_COMBAT, KICK},
        {LF_STYLE_SWORD_COMBAT, THRUST},        {LF_STYLE_SWORD_COMBAT, SLASH},
        {LF_STYLE_SWORD_SHIELD_COMBAT, THRUST}, {LF_STYLE_SWORD_SHIELD_COMBAT, SLASH},
    };
    lf_dat_maneuver_t maneuvers[LF_COUNT(attacks) * HEIGHTS];
    for (uint32_t i = 0; i < LF_COUNT(maneuvers); i++) {
        maneuvers[i] = (lf_dat_maneuver_t){.style = attacks[i / HEIGHTS][0],
                                           .height = 1 + i % HEIGHTS,
                                           .attack_type = attacks[i / HEIGHTS][1],
                                           .motion = LF_COMMAND_ATTACK_HIGH + i % HEIGHTS};
    }
    lf_builder_table(builder, LF_HUMAN_COMBAT_TABLE,
                     (lf_dat_record_t){.combat_table = {{LF_ALL(maneuvers)}}});
}

void lf_character_tables_build(lf_builder_t *builder)
{
    lf_builder_table(builder, LF_DAT_SKILL_TABLE_ID,
                     (lf_dat_record_t){.skill_table = lf_standard_skill_table});
    lf_builder_table(builder, LF_DAT_VITAL_TABLE_ID,
                     (lf_dat_record_t){.vital_table = lf_standard_vital_table});
    build_experience(builder);
    build_combat(builder);
}
