#include "sandbox/content/items.h"

#include "game/object.h"
#include "wire/messages/message.h"

enum {
    ARROWS = 1,
    QUARRELS = 2,
};

// The demo world has no models of weapons or clothes, so they borrow the wand's and the coins'.
// clang-format off
static const lf_sb_item_template_t items[] = {
    // class id              model              name                    type                         locations               coverage ammo      stack  burden stamina
    {{LF_SB_CLASS_WAND,      LF_SB_MODEL_WAND,  "Training Wand"},       LF_ITEM_TYPE_CASTER,         LF_LOCATION_HELD,       0,       0,        1,     50,    0},
    {{LF_SB_CLASS_COINS,     LF_SB_MODEL_COINS, "Pyreal"},              LF_ITEM_TYPE_MONEY,          0,                      0,       0,        25000, 0,     0},
    {{LF_SB_CLASS_APPLE,     LF_SB_MODEL_APPLE, "Apple"},               LF_ITEM_TYPE_FOOD,           0,                      0,       0,        1,     50,    20},
    {{LF_SB_CLASS_IRON_RING, LF_SB_MODEL_RING,  "Iron Ring"},           LF_ITEM_TYPE_JEWELRY,        LF_LOCATION_FINGERS,    0,       0,        1,     15,    0},
    {{297,                   LF_SB_MODEL_RING,  "Ring"},                LF_ITEM_TYPE_JEWELRY,        LF_LOCATION_FINGERS,    0,       0,        1,     15,    0},
    {{351,                   LF_SB_MODEL_WAND,  "Long Sword"},          LF_ITEM_TYPE_MELEE_WEAPON,   LF_LOCATION_MELEE,      0,       0,        1,     450,   0},
    {{29975,                 LF_SB_MODEL_WAND,  "Spadone"},             LF_ITEM_TYPE_MELEE_WEAPON,   LF_LOCATION_TWO_HANDED, 0,       0,        1,     450,   0},
    {{44,                    LF_SB_MODEL_COINS, "Buckler"},             LF_ITEM_TYPE_ARMOR,          LF_LOCATION_SHIELD,     0,       0,        1,     420,   0},
    {{307,                   LF_SB_MODEL_WAND,  "Shortbow"},            LF_ITEM_TYPE_MISSILE_WEAPON, LF_LOCATION_MISSILE,    0,       ARROWS,   1,     450,   0},
    {{300,                   LF_SB_MODEL_WAND,  "Arrow"},               LF_ITEM_TYPE_MISSILE_WEAPON, LF_LOCATION_AMMUNITION, 0,       ARROWS,   1000,  5,     0},
    {{305,                   LF_SB_MODEL_WAND,  "Quarrel"},             LF_ITEM_TYPE_MISSILE_WEAPON, LF_LOCATION_AMMUNITION, 0,       QUARRELS, 1000,  5,     0},
    {{130,                   LF_SB_MODEL_COINS, "Shirt"},               LF_ITEM_TYPE_CLOTHING,       0x1E,                   0x68,    0,        1,     75,    0},
    {{134,                   LF_SB_MODEL_COINS, "Tunic"},               LF_ITEM_TYPE_CLOTHING,       0x0E,                   0x28,    0,        1,     57,    0},
    {{127,                   LF_SB_MODEL_COINS, "Pants"},               LF_ITEM_TYPE_CLOTHING,       0xC4,                   0x16,    0,        1,     135,   0},
    {{39,                    LF_SB_MODEL_COINS, "Leather Breastplate"}, LF_ITEM_TYPE_ARMOR,          0x200,                  0x400,   0,        1,     420,   0},
    {{71,                    LF_SB_MODEL_COINS, "Chainmail Hauberk"},   LF_ITEM_TYPE_ARMOR,          0x1E00,                 0x3C00,  0,        1,     1515,  0},
};
// clang-format on

static const lf_sb_starting_item_t starting_items[] = {
    {LF_SB_CLASS_WAND, 1},
    {LF_SB_CLASS_COINS, 100},
};

const lf_sb_table_t lf_sb_item_templates = LF_SB_TABLE(items);
const lf_sb_table_t lf_sb_starting_items = LF_SB_TABLE(starting_items);
