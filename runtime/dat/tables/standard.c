#include "dat/tables/standard.h"

#include "base/macros.h"

enum {
    NONE,
    STRENGTH,
    ENDURANCE,
    QUICKNESS,
    COORDINATION,
    FOCUS,
    SELF
};
enum {
    COMBAT = 1,
    OTHER,
    MAGIC
};
enum {
    UNTRAINED = 1,
    TRAINED
};
enum {
    NEVER = LF_DAT_COST_NOT_FOR_SALE
};

#define FORMULA(first, second, divisor)                                                            \
    {                                                                                              \
        0, (first) != NONE, (second) != NONE, divisor, first, second                               \
    }
#define SKILL(key, name, trained, specialized, category, least, first, second, divisor)            \
    {                                                                                              \
        key, "", name, 0, trained, specialized, category, 1, least,                                \
            FORMULA(first, second, divisor), 900, 120, 1                                           \
    }

// clang-format off
static lf_dat_skill_t skills[] = {
    SKILL(6,  "Melee Defense",        10, 20,    COMBAT, UNTRAINED, QUICKNESS,    COORDINATION, 3),
    SKILL(7,  "Missile Defense",      6,  10,    COMBAT, UNTRAINED, QUICKNESS,    COORDINATION, 5),
    SKILL(14, "Arcane Lore",          4,  6,     MAGIC,  UNTRAINED, FOCUS,        NONE,         3),
    SKILL(15, "Magic Defense",        0,  12,    MAGIC,  UNTRAINED, FOCUS,        SELF,         7),
    SKILL(16, "Mana Conversion",      6,  12,    MAGIC,  TRAINED,   FOCUS,        SELF,         6),
    SKILL(18, "Item Tinkering",       2,  NEVER, OTHER,  UNTRAINED, FOCUS,        COORDINATION, 2),
    SKILL(19, "Assess Person",        2,  4,     OTHER,  UNTRAINED, NONE,         NONE,         1),
    SKILL(20, "Deception",            4,  6,     OTHER,  UNTRAINED, NONE,         NONE,         1),
    SKILL(21, "Healing",              6,  10,    OTHER,  TRAINED,   FOCUS,        COORDINATION, 3),
    SKILL(22, "Jump",                 0,  4,     OTHER,  UNTRAINED, STRENGTH,     COORDINATION, 2),
    SKILL(23, "Lockpick",             6,  10,    OTHER,  TRAINED,   FOCUS,        COORDINATION, 3),
    SKILL(24, "Run",                  0,  4,     OTHER,  UNTRAINED, QUICKNESS,    NONE,         1),
    SKILL(27, "Assess Creature",      4,  6,     OTHER,  UNTRAINED, NONE,         NONE,         1),
    SKILL(28, "Weapon Tinkering",     4,  NEVER, OTHER,  UNTRAINED, FOCUS,        STRENGTH,     2),
    SKILL(29, "Armor Tinkering",      4,  NEVER, OTHER,  UNTRAINED, FOCUS,        ENDURANCE,    2),
    SKILL(30, "Magic Item Tinkering", 4,  NEVER, OTHER,  UNTRAINED, FOCUS,        NONE,         1),
    SKILL(31, "Creature Enchantment", 8,  16,    MAGIC,  TRAINED,   FOCUS,        SELF,         4),
    SKILL(32, "Item Enchantment",     8,  16,    MAGIC,  TRAINED,   FOCUS,        SELF,         4),
    SKILL(33, "Life Magic",           12, 20,    MAGIC,  TRAINED,   FOCUS,        SELF,         4),
    SKILL(34, "War Magic",            16, 28,    MAGIC,  TRAINED,   FOCUS,        SELF,         4),
    SKILL(35, "Leadership",           4,  6,     OTHER,  UNTRAINED, NONE,         NONE,         1),
    SKILL(36, "Loyalty",              0,  2,     OTHER,  UNTRAINED, NONE,         NONE,         1),
    SKILL(37, "Fletching",            4,  8,     OTHER,  TRAINED,   FOCUS,        COORDINATION, 3),
    SKILL(38, "Alchemy",              6,  12,    OTHER,  TRAINED,   FOCUS,        COORDINATION, 3),
    SKILL(39, "Cooking",              4,  8,     OTHER,  TRAINED,   FOCUS,        COORDINATION, 3),
    SKILL(40, "Salvaging",            0,  NEVER, OTHER,  UNTRAINED, NONE,         NONE,         1),
    SKILL(41, "Two Handed Combat",    8,  16,    COMBAT, UNTRAINED, STRENGTH,     COORDINATION, 3),
    SKILL(43, "Void Magic",           16, 28,    MAGIC,  TRAINED,   FOCUS,        SELF,         4),
    SKILL(44, "Heavy Weapons",        6,  12,    COMBAT, UNTRAINED, STRENGTH,     COORDINATION, 3),
    SKILL(45, "Light Weapons",        4,  8,     COMBAT, UNTRAINED, STRENGTH,     COORDINATION, 3),
    SKILL(46, "Finesse Weapons",      4,  8,     COMBAT, UNTRAINED, QUICKNESS,    COORDINATION, 3),
    SKILL(47, "Missile Weapons",      6,  12,    COMBAT, UNTRAINED, COORDINATION, NONE,         2),
    SKILL(48, "Shield",               2,  4,     COMBAT, UNTRAINED, STRENGTH,     COORDINATION, 2),
    SKILL(49, "Dual Wield",           2,  4,     COMBAT, TRAINED,   COORDINATION, COORDINATION, 3),
    SKILL(50, "Recklessness",         4,  6,     COMBAT, TRAINED,   STRENGTH,     QUICKNESS,    3),
    SKILL(51, "Sneak Attack",         4,  6,     COMBAT, TRAINED,   QUICKNESS,    COORDINATION, 3),
    SKILL(52, "Dirty Fighting",       2,  4,     COMBAT, TRAINED,   STRENGTH,     COORDINATION, 3),
    SKILL(54, "Summoning",            8,  12,    MAGIC,  TRAINED,   ENDURANCE,    SELF,         3),
};
// clang-format on

const lf_dat_skill_table_t lf_standard_skill_table = {
    {.items = skills, .count = LF_COUNT(skills), .buckets = 32}};

const lf_dat_vital_table_t lf_standard_vital_table = {
    .health = FORMULA(ENDURANCE, NONE, 2),
    .stamina = FORMULA(ENDURANCE, NONE, 1),
    .mana = FORMULA(SELF, NONE, 1),
};
