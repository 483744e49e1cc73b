#include "sandbox/content/spells.h"

#include "wire/messages/message.h"

enum {
    ON_ATTRIBUTE = LF_MOD_ATTRIBUTE | LF_MOD_SINGLE_STAT | LF_MOD_ADDING | LF_MOD_BENEFICIAL,
    ON_ARMOR = LF_MOD_ARMOR | LF_MOD_MULTIPLE_STAT | LF_MOD_ADDING | LF_MOD_BENEFICIAL,
};

// clang-format off
static const lf_sb_spell_t spells[] = {
    {1,    "Strength Other I",        "Malar Cazael",   LF_SB_AT_OTHER_PLAYER,    LF_SB_ENCHANT,       {1, ON_ATTRIBUTE, LF_ATTRIBUTE_STRENGTH, 10}},
    {2,    "Strength Self I",         "Malar Cazael",   LF_SB_AT_SELF,            LF_SB_ENCHANT,       {1, ON_ATTRIBUTE, LF_ATTRIBUTE_STRENGTH, 10}},
    {23,   "Armor Other I",           "Malar Tiloi",    LF_SB_AT_OTHER_PLAYER,    LF_SB_ENCHANT,       {115, ON_ARMOR, 0, 20}},
    {24,   "Armor Self I",            "Malar Tiloi",    LF_SB_AT_SELF,            LF_SB_ENCHANT,       {115, ON_ARMOR, 0, 20}},
    {27,   "Flame Bolt I",            "Zojak Quaril",   LF_SB_AT_FOE,             LF_SB_BOLT,          {.value = 16}},
    {47,   "Primary Portal Tie",      "Shurov Thisith", LF_SB_AT_PORTAL,          LF_SB_TIE_PORTAL,    {0}},
    {157,  "Summon Primary Portal I", "Shurov Thiloi",  LF_SB_AT_SELF_OR_NOTHING, LF_SB_SUMMON_PORTAL, {0}},
    {1349, "Endurance Self I",        "Malar Caseth",   LF_SB_AT_SELF,            LF_SB_ENCHANT,       {3, ON_ATTRIBUTE, LF_ATTRIBUTE_ENDURANCE, 10}},
    {1355, "Endurance Other I",       "Malar Caseth",   LF_SB_AT_OTHER_PLAYER,    LF_SB_ENCHANT,       {3, ON_ATTRIBUTE, LF_ATTRIBUTE_ENDURANCE, 10}},
    {1635, "Lifestone Recall",        "Shurov Thipaj",  LF_SB_AT_SELF,            LF_SB_RECALL,        {0}},
    {2644, "Lifestone Tie",           "Shurov Thizael", LF_SB_AT_LIFESTONE,       LF_SB_TIE_LIFESTONE, {0}},
};
// clang-format on

const lf_sb_table_t lf_sb_spells = LF_SB_TABLE(spells);
