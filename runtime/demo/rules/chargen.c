#include "demo/creatures/creatures.h"
#include "demo/layout.h"
#include "demo/rules/rules.h"
#include "game/skill.h"

enum {
    ADVENTURER_TITLE = 1,
};

static const uint32_t soldier_trained[] = {LF_SKILL_MELEE_DEFENSE, LF_SKILL_HEALING,
                                           LF_SKILL_SHIELD};
static const uint32_t soldier_specialized[] = {LF_SKILL_HEAVY_WEAPONS, LF_SKILL_RUN};
static const uint32_t mage_trained[] = {LF_SKILL_CREATURE_ENCHANTMENT, LF_SKILL_ITEM_ENCHANTMENT,
                                        LF_SKILL_LIFE_MAGIC, LF_SKILL_WAR_MAGIC,
                                        LF_SKILL_LIGHT_WEAPONS};
static const uint32_t mage_specialized[] = {LF_SKILL_RUN};

static void build_table(lf_builder_t *builder, const lf_dat_gender_t *genders, lf_position_t start)
{
    // clang-format off
    const lf_dat_template_t templates[] = {
        {"Newcomer",   0, ADVENTURER_TITLE,  10,  10,  10,  10,  10,  10, {0}, {0}},
        {"Town Guard", 0, ADVENTURER_TITLE, 100, 100, 100,  10,  10,  10, {LF_ALL(soldier_trained)}, {LF_ALL(soldier_specialized)}},
        {"Hedge Mage", 0, ADVENTURER_TITLE,  60,  70,  50, 100,  20,  30, {LF_ALL(mage_trained)}, {LF_ALL(mage_specialized)}},
    };
    // clang-format on

    lf_dat_heritage_t heritage = {
        .key = 1,
        .name = "Landsfolk",
        .setup = LF_HUMAN_SETUP,
        .attribute_credits = 330,
        .skill_credits = 52,
        .primary_areas = {&(uint32_t){0}, 1},
        .skill_costs = {&(lf_dat_skill_cost_t){LF_SKILL_ARCANE_LORE, 0, 2}, 1},
        .templates = {LF_ALL(templates)},
        .genders = {lf_unconst(genders), LF_DEMO_GENDERS},
    };
    lf_dat_start_place_t place = {start.cell, {start.origin, start.rotation}};
    lf_dat_start_area_t area = {"Landfall", {&place, 1}};
    lf_builder_table(builder, LF_DAT_CHARGEN_ID,
                     (lf_dat_record_t){.chargen = {{&area, 1}, {&heritage, 1}}});
}

void lf_chargen_build(lf_builder_t *builder)
{
    lf_arena_t arena = {0};
    lf_layout_t layout = lf_layout_make();
    build_table(builder, lf_wardrobe_build(builder, &arena), layout.start);
    lf_layout_free(&layout);
    lf_arena_free(&arena);
}
