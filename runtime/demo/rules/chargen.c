#include "demo/creatures/creatures.h"
#include "demo/creatures/human_rig.h"
#include "demo/layout.h"
#include "demo/paint/texture.h"
#include "demo/rules/rules.h"
#include "game/skill.h"

enum {
    LOOKS = 0x0F00A001, // the human's palettes, as a set
    GARB = 0x1000A001,  // a clothing table that dyes the tunic
    GARB_DYE = 1,
    COLOURS_A_UNIT = 8,

    ADVENTURER_TITLE = 1,
};

static void build_dyes(lf_builder_t *builder, const uint32_t palettes[LF_HUMAN_LOOKS])
{
    lf_builder_table(builder, LOOKS,
                     (lf_dat_record_t){.palette_set = {{lf_unconst(palettes), LF_HUMAN_LOOKS}}});

    lf_dat_dye_range_t tunic = {COLOURS_A_UNIT * LF_DYE_TUNIC,
                                COLOURS_A_UNIT * (LF_DYE_TROUSERS - LF_DYE_TUNIC)};
    lf_dat_dye_effect_t effect = {{&tunic, 1}, LOOKS};
    lf_dat_dye_t dye = {.key = GARB_DYE, .effects = {&effect, 1}};
    lf_dat_clothing_body_t body = {.key = LF_HUMAN_SETUP};
    lf_builder_table(builder, GARB,
                     (lf_dat_record_t){.clothing_table = {{&body, 1, 1}, {&dye, 1, 1}}});
}

// The classes are those of ACE's world database.
static const lf_dat_garment_t cap[] = {{"Cap", GARB, 118}}, shirt[] = {{"Shirt", GARB, 130}},
                              pants[] = {{"Trousers", GARB, 127}}, shoes[] = {{"Shoes", GARB, 132}};

static const uint32_t soldier_trained[] = {LF_SKILL_MELEE_DEFENSE, LF_SKILL_HEALING,
                                           LF_SKILL_SHIELD};
static const uint32_t soldier_specialized[] = {LF_SKILL_HEAVY_WEAPONS, LF_SKILL_RUN};
static const uint32_t mage_trained[] = {LF_SKILL_CREATURE_ENCHANTMENT, LF_SKILL_ITEM_ENCHANTMENT,
                                        LF_SKILL_LIFE_MAGIC, LF_SKILL_WAR_MAGIC,
                                        LF_SKILL_LIGHT_WEAPONS};
static const uint32_t mage_specialized[] = {LF_SKILL_RUN};

static void build_table(lf_builder_t *builder, const uint32_t palettes[LF_HUMAN_LOOKS],
                        lf_position_t start)
{
    // There is one face. ACE takes a texture change from each choice, so it replaces itself.
    const uint32_t face = lf_picture_surface_texture(LF_PICTURES_HUMAN);
    lf_texture_change_t same_face = {LF_HUMAN_HEAD, face, face};
    const lf_obj_desc_t unchanged = {.textures = {&same_face, 1}};

    lf_dat_gender_t genders[2] = {{
        .key = 1,
        .name = "Male",
        .scale = 100,
        .setup = LF_HUMAN_SETUP,
        .base_palette = LF_HUMAN_PALETTE,
        .skin_palette_set = LOOKS,
        .motion_table = LF_HUMAN_MOTION_TABLE,
        .combat_table = LF_HUMAN_COMBAT_TABLE,
        .hair_colors = {&(uint32_t){LOOKS}, 1},
        .hair_styles = {&(lf_dat_hair_style_t){.model = unchanged}, 1},
        .eye_colors = {lf_unconst(palettes), LF_HUMAN_LOOKS},
        .eyes = {&(lf_dat_eyes_t){.model = unchanged, .bald_model = unchanged}, 1},
        .noses = {&(lf_dat_face_part_t){.model = unchanged}, 1},
        .mouths = {&(lf_dat_face_part_t){.model = unchanged}, 1},
        .headgear = {LF_ALL(cap)},
        .shirts = {LF_ALL(shirt)},
        .pants = {LF_ALL(pants)},
        .footwear = {LF_ALL(shoes)},
        .clothing_colors = {&(uint32_t){GARB_DYE}, 1},
    }};
    genders[1] = genders[0];
    genders[1].key = 2;
    genders[1].name = "Female";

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
        .genders = {LF_ALL(genders)},
    };
    lf_dat_start_place_t place = {start.cell, {start.origin, start.rotation}};
    lf_dat_start_area_t area = {"Landfall", {&place, 1}};
    lf_builder_table(builder, LF_DAT_CHARGEN_ID,
                     (lf_dat_record_t){.chargen = {{&area, 1}, {&heritage, 1}}});
}

void lf_chargen_build(lf_builder_t *builder)
{
    uint32_t palettes[LF_HUMAN_LOOKS];
    for (uint32_t i = 0; i < LF_HUMAN_LOOKS; i++)
        palettes[i] = LF_HUMAN_PALETTE + i;
    build_dyes(builder, palettes);

    lf_layout_t layout = lf_layout_make();
    build_table(builder, palettes, layout.start);
    lf_layout_free(&layout);
}
