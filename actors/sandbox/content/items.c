#include "sandbox/content/items.h"

#include "game/object.h"
#include "wire/messages/message.h"

enum {
    // Ammunition.
    ARROWS = 1,
    QUARRELS = 2,

    // Damage.
    SLASH = 0x1,
    PIERCE = 0x2,
    ELECTRIC = 0x40,

    // Skills.
    TWO_HANDED = 41,
    HEAVY_WEAPONS = 44,
    FINESSE_WEAPONS = 46,
    MISSILE_WEAPONS = 47,

    // Materials, and the classes of their salvage.
    AMETHYST = 12,
    OAK = 75,
    AMETHYST_BAG = 21036,
    OAK_BAG = 20989,

    // Ingredients.
    WATER = 4746,
    FLOUR = 4761,
    DOUGH = 4760,
};

// clang-format off
#define WEAPON(damage_type, speed, skill, damage, variance, damage_mod, velocity) \
    {damage_type, speed, skill, damage, variance, damage_mod, .max_velocity = (velocity), .offense = 1}

// The demo world has few models, so most items borrow one.
static const lf_sb_item_template_t items[] = {
    // class id              model              name                        type                         value burden stack
    {{LF_SB_CLASS_COINS,     LF_SB_MODEL_COINS, "Pyreal"},                  LF_ITEM_TYPE_MONEY,          1,    0,     25000,
     .icon = LF_DEMO_ICON_COINS},
    {{LF_SB_CLASS_APPLE,     LF_SB_MODEL_APPLE, "Apple"},                   LF_ITEM_TYPE_FOOD,           7,    50,    100,
     .icon = LF_DEMO_ICON_APPLE, .stamina = 20},
    {{259,                   LF_SB_MODEL_APPLE, "Bread"},                   LF_ITEM_TYPE_FOOD,           5,    35,    100,
     .icon = LF_DEMO_ICON_BREAD, .stamina = 6, .unsellable = true},
    {{LF_SB_CLASS_PACK,      LF_SB_MODEL_PACK,  "Pack"},                    LF_ITEM_TYPE_CONTAINER,      65,   15,    1,
     .icon = LF_DEMO_ICON_PACK, .capacity = 24},

    // Weapons.
    {{LF_SB_CLASS_WAND,      LF_SB_MODEL_WAND,  "Training Wand"},           LF_ITEM_TYPE_CASTER,         25,   50,    1,
     .icon = LF_DEMO_ICON_WAND, .locations = LF_LOCATION_HELD},
    {{351,                   LF_SB_MODEL_SWORD, "Long Sword"},              LF_ITEM_TYPE_MELEE_WEAPON,   240,  450,   1,
     .icon = LF_DEMO_ICON_SWORD, .locations = LF_LOCATION_MELEE, .weapon = WEAPON(SLASH | PIERCE, 40, HEAVY_WEAPONS, 10, 0.5, 1, 0)},
    {{29975,                 LF_SB_MODEL_SWORD, "Spadone"},                 LF_ITEM_TYPE_MELEE_WEAPON,   1150, 450,   1,
     .icon = LF_DEMO_ICON_GREATSWORD, .locations = LF_LOCATION_TWO_HANDED, .weapon = WEAPON(SLASH, 0, TWO_HANDED, 72, 0.5, 1, 0)},
    {{53323,                 LF_SB_MODEL_SWORD, "Stormwood Dagger"},        LF_ITEM_TYPE_MELEE_WEAPON,   100,  200,   1,
     .icon = LF_DEMO_ICON_DAGGER, .locations = LF_LOCATION_MELEE, .weapon = WEAPON(ELECTRIC, 40, FINESSE_WEAPONS, 58, 0.47, 1, 0),
     .mana = 5000, .max_mana = 5000, .spells = {4395, 4400, 4405, 4417}, .material = OAK, .workmanship = 8},
    {{307,                   LF_SB_MODEL_BOW,   "Shortbow"},                LF_ITEM_TYPE_MISSILE_WEAPON, 200,  450,   1,
     .icon = LF_DEMO_ICON_BOW, .locations = LF_LOCATION_MISSILE, .ammo_type = ARROWS, .weapon = WEAPON(0, 35, MISSILE_WEAPONS, 0, 0, 1.5, 24.9)},
    {{300,                   LF_SB_MODEL_ARROW, "Arrow"},                   LF_ITEM_TYPE_MISSILE_WEAPON, 1,    5,     1000,
     .icon = LF_DEMO_ICON_ARROW, .locations = LF_LOCATION_AMMUNITION, .ammo_type = ARROWS, .weapon = WEAPON(PIERCE, 0, 0, 9, 0.25, 1, 0), .unsellable = true},
    {{305,                   LF_SB_MODEL_ARROW, "Quarrel"},                 LF_ITEM_TYPE_MISSILE_WEAPON, 1,    5,     1000,
     .icon = LF_DEMO_ICON_QUARREL, .locations = LF_LOCATION_AMMUNITION, .ammo_type = QUARRELS, .weapon = WEAPON(PIERCE, 0, 0, 13, 0.35, 1, 0), .unsellable = true},

    // What is worn.
    {{44,                    LF_SB_MODEL_SHIELD, "Buckler"},                 LF_ITEM_TYPE_ARMOR,          1100, 420,   1,
     .icon = LF_DEMO_ICON_BUCKLER, .locations = LF_LOCATION_SHIELD, .armor_level = 10},
    {{22885,                 LF_SB_MODEL_SHIELD, "Bandit Shield"},           LF_ITEM_TYPE_ARMOR,          320,  500,   1,
     .icon = LF_DEMO_ICON_SHIELD, .locations = LF_LOCATION_SHIELD, .armor_level = 150, .mana = 1000, .max_mana = 1000, .spells = {854, 926, 1093, 1485}},
    {{130,                   LF_SB_MODEL_COINS, "Shirt"},                   LF_ITEM_TYPE_CLOTHING,       15,   75,    1,
     .icon = LF_DEMO_ICON_SHIRT, .locations = 0x1E, .coverage = 0x68},
    {{134,                   LF_SB_MODEL_COINS, "Tunic"},                   LF_ITEM_TYPE_CLOTHING,       12,   57,    1,
     .icon = LF_DEMO_ICON_TUNIC, .locations = 0x0E, .coverage = 0x28},
    {{127,                   LF_SB_MODEL_COINS, "Pants"},                   LF_ITEM_TYPE_CLOTHING,       30,   135,   1,
     .icon = LF_DEMO_ICON_PANTS, .locations = 0xC4, .coverage = 0x16},
    {{39,                    LF_SB_MODEL_COINS, "Leather Breastplate"},     LF_ITEM_TYPE_ARMOR,          1400, 420,   1,
     .icon = LF_DEMO_ICON_BREASTPLATE, .locations = 0x200, .coverage = 0x400, .armor_level = 90},
    {{71,                    LF_SB_MODEL_COINS, "Chainmail Hauberk"},       LF_ITEM_TYPE_ARMOR,          919,  1515,  1,
     .icon = LF_DEMO_ICON_MAIL, .locations = 0x1E00, .coverage = 0x3C00, .armor_level = 100},
    {{LF_SB_CLASS_IRON_RING, LF_SB_MODEL_RING,  "Iron Ring"},               LF_ITEM_TYPE_JEWELRY,        20,   15,    1,
     .icon = LF_DEMO_ICON_IRON_RING, .locations = LF_LOCATION_FINGERS},
    {{297,                   LF_SB_MODEL_RING,  "Ring"},                    LF_ITEM_TYPE_JEWELRY,        50,   15,    1,
     .icon = LF_DEMO_ICON_GOLD_RING, .locations = LF_LOCATION_FINGERS},
    {{33012,                 LF_SB_MODEL_RING,  "Ring of the Rossu Morta"}, LF_ITEM_TYPE_JEWELRY,        0,    15,    1,
     .icon = LF_DEMO_ICON_RUBY_RING, .locations = LF_LOCATION_FINGERS, .mana = 1079, .max_mana = 4000, .attuned = true},

    // What is read.
    {{364,                   LF_SB_MODEL_PACK,  "Book"},                    LF_ITEM_TYPE_WRITABLE,       450,  230,   1,
     .icon = LF_DEMO_ICON_BOOK, .writing = &lf_sb_blank_book},
    {{365,                   LF_SB_MODEL_PACK,  "Parchment"},               LF_ITEM_TYPE_WRITABLE,       10,   25,    1,
     .icon = LF_DEMO_ICON_PARCHMENT, .writing = &lf_sb_blank_sheet},
    {{492,                   LF_SB_MODEL_PACK,  "Directions to Bandit Castle"}, LF_ITEM_TYPE_WRITABLE,   25,   25,    1,
     .icon = LF_DEMO_ICON_MAP, .writing = &lf_sb_directions},

    // Tools, and what they work on.
    {{1277,                  LF_SB_MODEL_RING,  "Silver Key"},              LF_ITEM_TYPE_KEY,            200,  50,    1,
     .icon = LF_DEMO_ICON_SILVER_KEY, .tool = LF_SB_KEY, .uses = 3},
    {{4793,                  LF_SB_MODEL_RING,  "Brentsella's Key"},        LF_ITEM_TYPE_KEY,            0,    50,    1,
     .icon = LF_DEMO_ICON_GOLD_KEY, .tool = LF_SB_KEY, .uses = 1},
    {{516,                   LF_SB_MODEL_RING,  "Peerless Lockpick"},       LF_ITEM_TYPE_KEY,            3000, 50,    1,
     .icon = LF_DEMO_ICON_SILVER_KEY, .tool = LF_SB_LOCKPICK, .uses = 50},
    {{628,                   LF_SB_MODEL_PACK,  "Handy Healing Kit"},       LF_ITEM_TYPE_MISC,           10,   50,    1,
     .icon = LF_DEMO_ICON_KIT, .tool = LF_SB_HEALING_KIT, .uses = 20},
    {{2434,                  LF_SB_MODEL_APPLE, "Lesser Mana Stone"},       LF_ITEM_TYPE_MANA_STONE,     500,  50,    1,
     .icon = LF_DEMO_ICON_MANA_STONE, .tool = LF_SB_MANA_STONE},
    {{4616,                  LF_SB_MODEL_APPLE, "Great Mana Charge"},       LF_ITEM_TYPE_MANA_STONE,     5500, 50,    1,
     .icon = LF_DEMO_ICON_MANA_CHARGE, .tool = LF_SB_MANA_STONE, .mana = 1000},
    {{LF_UST_CLASS,          LF_SB_MODEL_WAND,  "Ust"},                     LF_ITEM_TYPE_TOOL,           10,   10,    1,
     .icon = LF_DEMO_ICON_TOOL},
    {{LF_SB_CLASS_AMETHYST,  LF_SB_MODEL_RING,  "Amethyst"},                LF_ITEM_TYPE_GEM,            350,  5,     1,
     .icon = LF_DEMO_ICON_AMETHYST, .material = AMETHYST, .workmanship = 5},
    {{AMETHYST_BAG,          LF_SB_MODEL_PACK,  "Salvaged Amethyst"},       LF_ITEM_TYPE_SALVAGE,        10,   100,   1,
     .icon = LF_DEMO_ICON_GEM_SALVAGE, .material = AMETHYST, .uses = 100},
    {{OAK_BAG,               LF_SB_MODEL_PACK,  "Salvaged Oak"},            LF_ITEM_TYPE_SALVAGE,        10,   100,   1,
     .icon = LF_DEMO_ICON_WOOD_SALVAGE, .material = OAK, .uses = 100},

    // Ingredients.
    {{WATER,                 LF_SB_MODEL_APPLE, "Water"},                   LF_ITEM_TYPE_MISC,           2,    50,    .max_stack_size = 100},
    {{FLOUR,                 LF_SB_MODEL_APPLE, "Flour"},                   LF_ITEM_TYPE_MISC,           4,    50,    .max_stack_size = 100},
    {{DOUGH,                 LF_SB_MODEL_APPLE, "Dough"},                   LF_ITEM_TYPE_MISC,           6,    50,    .max_stack_size = 100},

    // What a newcomer can afford; another currency, and what that buys.
    {{LF_SB_CLASS_BRONZE_SWORD, LF_SB_MODEL_SWORD, "Bronze Sword"},         LF_ITEM_TYPE_MELEE_WEAPON,   50,   350,   1,
     .icon = LF_DEMO_ICON_BRONZE_SWORD, .locations = LF_LOCATION_MELEE, .weapon = WEAPON(SLASH | PIERCE, 30, HEAVY_WEAPONS, 8, 0.5, 1, 0)},
    {{LF_SB_CLASS_HUNTING_BOW, LF_SB_MODEL_BOW, "Hunting Bow"},            LF_ITEM_TYPE_MISSILE_WEAPON, 40,   350,   1,
     .icon = LF_DEMO_ICON_DARK_BOW, .locations = LF_LOCATION_MISSILE, .ammo_type = ARROWS, .weapon = WEAPON(0, 35, MISSILE_WEAPONS, 0, 0, 1, 24.9)},
    {{LF_SB_CLASS_PADDED_VEST, LF_SB_MODEL_COINS, "Padded Vest"},           LF_ITEM_TYPE_ARMOR,          30,   200,   1,
     .icon = LF_DEMO_ICON_VEST, .locations = 0x200, .coverage = 0x400, .armor_level = 30},
    {{43747,                 LF_SB_MODEL_APPLE, "Mutated Olthoi Gland"},    LF_ITEM_TYPE_MISC,           1,    1,     100,
     .icon = LF_DEMO_ICON_GLAND, .attuned = true, .unsellable = true},
    {{81070,                 LF_SB_MODEL_RING,  "Olthoi Token of the Key"}, LF_ITEM_TYPE_MISC,           50,   10,    1,
     .icon = LF_DEMO_ICON_TOKEN, .attuned = true, .unsellable = true},
};
// clang-format on

static const lf_sb_starting_item_t starting_items[] = {
    {LF_SB_CLASS_WAND, 1},
    {LF_SB_CLASS_COINS, 100},
};

static const lf_sb_salvage_bag_t salvage_bags[] = {{AMETHYST, AMETHYST_BAG}, {OAK, OAK_BAG}};

static const lf_sb_recipe_t recipes[] = {{FLOUR, WATER, DOUGH}};

const lf_sb_table_t lf_sb_recipes = LF_SB_TABLE(recipes);
const lf_sb_table_t lf_sb_salvage_bags = LF_SB_TABLE(salvage_bags);
const lf_sb_table_t lf_sb_item_templates = LF_SB_TABLE(items);
const lf_sb_table_t lf_sb_starting_items = LF_SB_TABLE(starting_items);
