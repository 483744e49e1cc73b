#include "sandbox/content/creatures.h"

#define TRINKETS                                                                                   \
    {                                                                                              \
        LF_SB_CLASS_APPLE, LF_SB_CLASS_AMETHYST, LF_SB_CLASS_IRON_RING                             \
    }

enum {
    BUCKLER = 44,
    BREASTPLATE = 39,
    HEALING_KIT = 628,
    SPADONE = 29975,
};

// clang-format off
static const lf_sb_creature_template_t creatures[] = {
    // class id               model                  name               health damage hostile evasion experience coins loot
    {{LF_SB_CLASS_VILLAGER,   LF_SB_MODEL_HUMAN,     "Villager"},       .health = 0},
    {{LF_SB_CLASS_WANDERER,   LF_SB_MODEL_HUMAN,     "Wanderer"},       20,    2,     false,  0.2f,   100,       0,    {0}},
    {{LF_SB_CLASS_BOAR,       LF_SB_MODEL_BOAR,      "Boar"},           20,    2,     false,  0.1f,   150,       0,    {LF_SB_CLASS_APPLE}},
    {{LF_SB_CLASS_STRAW_MAN,  LF_SB_MODEL_HUMAN,     "Straw Man"},      12,    0,     false,  0,      0,         0,    {0}},
    {{LF_SB_CLASS_GNAWER,     LF_SB_MODEL_PALE_BOAR, "Gnawer"},         12,    1,     true,   0.15f,  100,       12,   TRINKETS},
    {{LF_SB_CLASS_ROBBER,     LF_SB_MODEL_HUMAN,     "Grave Robber"},   32,    4,     true,   0.2f,   400,       40,   {BUCKLER, BREASTPLATE, HEALING_KIT}},
    {{LF_SB_CLASS_CHIEF,      LF_SB_MODEL_HUMAN,     "Robber Chief"},   60,    8,     true,   0.25f,  2000,      250,  {SPADONE}},

    // The retail game's, with its health.
    {{7,                      LF_SB_MODEL_HUMAN,     "Drudge Skulker"}, 42,    4,     true,   0.2f,   1000,      20,   TRINKETS},
    {{2566,                   LF_SB_MODEL_BOAR,      "Black Rabbit"},   5,     0,     false,  0,      800,       0,    {0}},
    {{12699,                  LF_SB_MODEL_HUMAN,     "Sparring Golem"}, 30,    1,     false,  0.1f,   1000,      20,   TRINKETS},
};
// clang-format on

static const lf_sb_townsperson_template_t townsfolk[] = {
    {{LF_SB_CLASS_WARDEN, LF_SB_MODEL_HUMAN, "Warden Maud"},
     .greeting = "Welcome to Landfall. Touch the Life Stone before you stray far.",
     .wanted_class_id = LF_SB_CLASS_COINS,
     .thanks = "Thank you. It will go to mending the well."},
};

const lf_sb_table_t lf_sb_creature_templates = LF_SB_TABLE(creatures);
const lf_sb_table_t lf_sb_townsperson_templates = LF_SB_TABLE(townsfolk);
