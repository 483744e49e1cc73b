#include "demo/icons/icons.h"
#include "demo/rules/rules.h"
#include "game/command.h"
#include "game/effect.h"
#include "game/object.h"

// ---- Components

enum {
    LEAD = 1,

    HYSSOP = 7,
    MANDRAKE = 8,
    HAWTHORN = 15,
    EYEBRIGHT = 19,

    AGATE = 25,
    AMBER = 26,
    AZURITE = 27,
    MOONSTONE = 33,
    ONYX = 34,

    BRIMSTONE = 37,
    CADMIA = 38,
    CINNABAR = 39,
    COBALT = 40,
    COLCOTHAR = 41,
    REALGAR = 44,

    // The talisman ends a formula, and says what the spell is cast on.
    POPLAR = 49,
    BIRCH = 55,
    ASHWOOD = 57,
    ELDER = 58,
    HAZEL = 59,
    ROWAN = 60,
};

#define SCARAB(key, name, class_id)                                                                \
    {                                                                                              \
        key, name " Scarab", LF_COMPONENT_SCARAB, class_id, ""                                     \
    }
#define TALISMAN(key, name, class_id)                                                              \
    {                                                                                              \
        key, name " Talisman", LF_COMPONENT_TALISMAN, class_id, ""                                 \
    }
#define TAPER(key, name, class_id)                                                                 \
    {                                                                                              \
        key, name " Taper", LF_COMPONENT_TAPER, class_id, ""                                       \
    }

// The keys, names and classes are those of the items in ACE's world database.
// clang-format off
static const struct {
    uint32_t key;
    const char *name;
    lf_component_kind_t kind;
    uint32_t class_id;
    const char *word;
} components[] = {
    SCARAB(LEAD, "Lead", 691),        SCARAB(2, "Iron", 689),        SCARAB(3, "Copper", 686),
    SCARAB(4, "Silver", 688),         SCARAB(5, "Gold", 687),        SCARAB(6, "Pyreal", 690),
    SCARAB(110, "Diamond", 7299),     SCARAB(112, "Platinum", 8897), SCARAB(192, "Dark", 37117),
    SCARAB(193, "Mana", 37155),

    {HYSSOP,    "Hyssop",             LF_COMPONENT_HERB,   774, "Malar"},
    {MANDRAKE,  "Mandrake",           LF_COMPONENT_HERB,   775, "Shurov"},
    {HAWTHORN,  "Hawthorn",           LF_COMPONENT_HERB,   772, "Korth"},
    {EYEBRIGHT, "Eyebright",          LF_COMPONENT_HERB,   770, "Ondu"},
    {AGATE,     "Powdered Agate",     LF_COMPONENT_POWDER, 782, "Ti"},
    {AMBER,     "Powdered Amber",     LF_COMPONENT_POWDER, 783, "Cas"},
    {AZURITE,   "Powdered Azurite",   LF_COMPONENT_POWDER, 784, "Thi"},
    {MOONSTONE, "Powdered Moonstone", LF_COMPONENT_POWDER, 789, "Caz"},
    {ONYX,      "Powdered Onyx",      LF_COMPONENT_POWDER, 790, "Vor"},
    {BRIMSTONE, "Brimstone",          LF_COMPONENT_POTION, 753, "Nak"},
    {CADMIA,    "Cadmia",             LF_COMPONENT_POTION, 754, "Loi"},
    {CINNABAR,  "Cinnabar",           LF_COMPONENT_POTION, 755, "Eth"},
    {COBALT,    "Cobalt",             LF_COMPONENT_POTION, 756, "Sith"},
    {COLCOTHAR, "Colcothar",          LF_COMPONENT_POTION, 757, "Paj"},
    {REALGAR,   "Realgar",            LF_COMPONENT_POTION, 760, "Ael"},

    TALISMAN(POPLAR, "Poplar", 749), TALISMAN(BIRCH, "Birch", 741), TALISMAN(ASHWOOD, "Ashwood", 740),
    TALISMAN(ELDER, "Elder", 745),   TALISMAN(HAZEL, "Hazel", 746), TALISMAN(ROWAN, "Rowan", 750),

    TAPER(63, "Red", 1650),        TAPER(64, "Pink", 1649),           TAPER(65, "Orange", 1648),
    TAPER(66, "Yellow", 1653),     TAPER(67, "Green", 1645),          TAPER(68, "Turquoise", 1654),
    TAPER(69, "Blue", 1643),       TAPER(70, "Indigo", 1647),         TAPER(71, "Violet", 1651),
    TAPER(72, "Brown", 1644),      TAPER(73, "White", 1652),          TAPER(74, "Grey", 1646),
    TAPER(188, "Prismatic", 20631),
};
// clang-format on

static uint32_t gesture_of(lf_component_kind_t kind)
{
    if (kind == LF_COMPONENT_SCARAB)
        return LF_COMMAND_MAGIC_POWER_UP;
    return kind == LF_COMPONENT_TALISMAN ? LF_COMMAND_MAGIC_HEAL : 0;
}

static void build_components(lf_builder_t *builder)
{
    lf_dat_component_t rows[LF_COUNT(components)];
    lf_dat_mapped_id_t classes[LF_COUNT(components)];
    for (size_t i = 0; i < LF_COUNT(components); i++) {
        rows[i] = (lf_dat_component_t){.key = components[i].key,
                                       .name = components[i].name,
                                       .kind = components[i].kind,
                                       .gesture = gesture_of(components[i].kind),
                                       .word = components[i].word};
        rows[i].icon = lf_icon_add_for_component(builder, &rows[i]);
        classes[i] = (lf_dat_mapped_id_t){components[i].key, components[i].class_id};
    }
    lf_builder_table(builder, LF_DAT_COMPONENT_TABLE_ID,
                     (lf_dat_record_t){.component_table = {{LF_ALL(rows), .buckets = 64}}});
    lf_builder_table(builder, LF_DAT_COMPONENT_CLASSES_ID,
                     (lf_dat_record_t){.id_map = {.ids = {LF_ALL(classes)}}});
}

// ---- Spells

typedef enum aim {
    SELF,
    FRIEND,
    FOE,
    GARMENT,
    PORTAL,
    LIFESTONE,
    OWN_PORTAL, // a summoning, which is cast on oneself
    NOTHING,
} aim_t;

enum {
    VITAE = 666,
    ARMOR_OR_CLOTHING = 0x6, // item types
};

// clang-format off
static const struct {
    uint32_t flags, talisman, target_type;
} aims[] = {
    [SELF]      = {LF_SPELL_BENEFICIAL | LF_SPELL_ON_SELF, ROWAN, LF_ITEM_TYPE_CREATURE},
    [FRIEND]    = {LF_SPELL_BENEFICIAL, POPLAR,  LF_ITEM_TYPE_CREATURE},
    [FOE]       = {LF_SPELL_RESISTIBLE, BIRCH,   LF_ITEM_TYPE_CREATURE},
    [GARMENT]   = {LF_SPELL_BENEFICIAL, ASHWOOD, ARMOR_OR_CLOTHING},
    [PORTAL]    = {LF_SPELL_BENEFICIAL, HAZEL,   LF_ITEM_TYPE_PORTAL},
    [LIFESTONE] = {LF_SPELL_BENEFICIAL, HAZEL,   LF_ITEM_TYPE_LIFESTONE},
    [OWN_PORTAL] = {LF_SPELL_BENEFICIAL | LF_SPELL_ON_SELF, ROWAN, LF_ITEM_TYPE_PORTAL},
    [NOTHING]   = {0,                   ELDER,   0},
};

typedef struct spell_plan {
    uint32_t key;
    const char *name, *description;
    lf_school_t school;
    lf_spell_kind_t kind;
    aim_t aim;
    uint32_t category;
    uint32_t herb, powder, potion;
} spell_plan_t;

#define CREATURE(kind) LF_SCHOOL_CREATURE, LF_SPELL_##kind
#define ITEM(kind) LF_SCHOOL_ITEM, LF_SPELL_##kind
#define LIFE(kind) LF_SCHOOL_LIFE, LF_SPELL_##kind
#define WAR(kind) LF_SCHOOL_WAR, LF_SPELL_##kind

// The sandbox's spells, those that ACE gives a new character, and what ACE casts on the dead. Their
// numbers, names and categories are those by which ACE and its database know them.
static const spell_plan_t plans[] = {
    {1,    "Strength Other I",             "Makes another stronger.",          CREATURE(ENCHANTMENT), FRIEND,    1,   HYSSOP,   MOONSTONE, REALGAR},
    {2,    "Strength Self I",              "Makes you stronger.",              CREATURE(ENCHANTMENT), SELF,      1,   HYSSOP,   MOONSTONE, REALGAR},
    {5,    "Heal Other I",                 "Mends another's wounds.",          LIFE(BOOST),           FRIEND,    67,  HYSSOP,   AMBER,     COLCOTHAR},
    {6,    "Heal Self I",                  "Mends your wounds.",               LIFE(BOOST),           SELF,      67,  HYSSOP,   AMBER,     COLCOTHAR},
    {17,   "Invulnerability Other I",      "Makes another harder to hit.",     CREATURE(ENCHANTMENT), FRIEND,    37,  HYSSOP,   ONYX,      CADMIA},
    {18,   "Invulnerability Self I",       "Makes you harder to hit.",         CREATURE(ENCHANTMENT), SELF,      37,  HYSSOP,   ONYX,      CADMIA},
    {23,   "Armor Other I",                "Toughens another's skin.",         LIFE(ENCHANTMENT),     FRIEND,    115, HYSSOP,   AGATE,     CADMIA},
    {24,   "Armor Self I",                 "Toughens your skin.",              LIFE(ENCHANTMENT),     SELF,      115, HYSSOP,   AGATE,     CADMIA},
    {25,   "Imperil Other I",              "Softens a foe's skin.",            LIFE(ENCHANTMENT),     FOE,       116, HAWTHORN, AGATE,     CADMIA},
    {27,   "Flame Bolt I",                 "Throws fire at a foe.",            WAR(PROJECTILE),       FOE,       121, HAWTHORN, ONYX,      CINNABAR},
    {28,   "Frost Bolt I",                 "Throws ice at a foe.",             WAR(PROJECTILE),       FOE,       119, HAWTHORN, ONYX,      COBALT},
    {35,   "Aura of Blood Drinker Self I", "Makes your weapon bite deeper.",   ITEM(ENCHANTMENT),     SELF,      154, HYSSOP,   ONYX,      BRIMSTONE},
    {47,   "Primary Portal Tie",           "Ties you to a portal.",            ITEM(TIE),             PORTAL,    200, MANDRAKE, AZURITE,   COBALT},
    {48,   "Primary Portal Recall",        "Takes you through your portal.",   ITEM(RECALL),          SELF,      201, MANDRAKE, AZURITE,   CINNABAR},
    {49,   "Aura of Swift Killer Self I",  "Makes your weapon quicker.",       ITEM(ENCHANTMENT),     SELF,      158, HYSSOP,   ONYX,      REALGAR},
    {51,   "Impenetrability I",            "Toughens a garment.",              ITEM(ENCHANTMENT),     GARMENT,   160, HYSSOP,   AGATE,     COBALT},
    {64,   "Shock Wave I",                 "Throws a blow at a foe.",          WAR(PROJECTILE),       FOE,       118, HAWTHORN, ONYX,      CADMIA},
    {86,   "Force Bolt I",                 "Throws a dart at a foe.",          WAR(PROJECTILE),       FOE,       122, HAWTHORN, ONYX,      REALGAR},
    {157,  "Summon Primary Portal I",      "Opens your portal before you.",    ITEM(SUMMON),          OWN_PORTAL, 203, MANDRAKE, AZURITE,   CADMIA},
    {VITAE, "Vitae",                        "Death has left you weak.",         CREATURE(ENCHANTMENT), SELF,      204, HAWTHORN, AMBER,     BRIMSTONE},
    {1349, "Endurance Self I",             "Makes you hardier.",               CREATURE(ENCHANTMENT), SELF,      3,   HYSSOP,   AMBER,     CINNABAR},
    {1355, "Endurance Other I",            "Makes another hardier.",           CREATURE(ENCHANTMENT), FRIEND,    3,   HYSSOP,   AMBER,     CINNABAR},
    {1421, "Focus Self I",                 "Sharpens your mind.",              CREATURE(ENCHANTMENT), SELF,      9,   HYSSOP,   MOONSTONE, COBALT},
    {1511, "Bludgeon Bane I",              "Pads a garment against blows.",    ITEM(ENCHANTMENT),     GARMENT,   164, HYSSOP,   AGATE,     COLCOTHAR},
    {1635, "Lifestone Recall",             "Takes you to your lifestone.",     ITEM(RECALL),          SELF,      201, MANDRAKE, AZURITE,   COLCOTHAR},
    {1783, "Searing Disc",                 "Throws acid all round you.",       WAR(PROJECTILE),       NOTHING,   222, EYEBRIGHT, ONYX,     BRIMSTONE},
    {2644, "Lifestone Tie",                "Ties you to a lifestone.",         ITEM(TIE),             LIFESTONE, 200, MANDRAKE, AZURITE,   REALGAR},
    {2645, "Portal Recall",                "Takes you through the last portal again.", ITEM(RECALL),  SELF,      201, MANDRAKE, AZURITE,   BRIMSTONE},
};
// clang-format on

// ACE plays this on whom the spell is cast on.
static uint32_t effect_of(const spell_plan_t *plan)
{
    enum {
        STRENGTH = 1, // categories
        ENDURANCE = 3,
    };
    if (plan->kind == LF_SPELL_BOOST)
        return LF_EFFECT_HEAL;
    if (plan->kind != LF_SPELL_ENCHANTMENT || plan->key == VITAE)
        return 0;
    if (plan->school == LF_SCHOOL_LIFE && plan->aim != FOE)
        return LF_EFFECT_SHIELD;
    if (plan->category == STRENGTH)
        return LF_EFFECT_RED_BUFF;
    return plan->category == ENDURANCE ? LF_EFFECT_YELLOW_BUFF : LF_EFFECT_PURPLE_BUFF;
}

// All are cheap and easy, and burn nothing, so that a new character can cast them.
static lf_dat_spell_t make_spell(const spell_plan_t *plan, uint32_t order)
{
    const uint32_t hostile = LF_SPELL_RESISTIBLE | LF_SPELL_FLIES;
    return (lf_dat_spell_t){
        .key = plan->key,
        .name = plan->name,
        .description = plan->description,
        .school = plan->school,
        .category = plan->category,
        .flags = aims[plan->aim].flags | (plan->kind == LF_SPELL_PROJECTILE ? hostile : 0),
        .mana = 5,
        .range = 30,
        .power = 1,
        .formula_version = 1,
        .kind = plan->kind,
        .duration = plan->key == VITAE ? -1 : 1800, // ACE purges what has one, at a death
        .portal_lifetime = 60,
        .formula = {LEAD, plan->herb, plan->powder, plan->potion, aims[plan->aim].talisman},
        .target_effect = effect_of(plan),
        .display_order = order,
        .target_type = aims[plan->aim].target_type,
    };
}

void lf_spell_tables_build(lf_builder_t *builder)
{
    lf_dat_spell_t spells[LF_COUNT(plans)];
    for (uint32_t i = 0; i < LF_COUNT(plans); i++) {
        spells[i] = make_spell(&plans[i], i);
        spells[i].icon = lf_icon_add_for_spell(builder, &spells[i]);
    }
    const lf_dat_spell_table_t table = {{LF_ALL(spells), .buckets = 32}, .has_sets = true};
    lf_builder_table(builder, LF_DAT_SPELL_TABLE_ID, (lf_dat_record_t){.spell_table = table});
    build_components(builder);
}
