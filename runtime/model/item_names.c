#include "model/item_names.h"

#include <stddef.h>

#include "base/macros.h"

// clang-format off
static const char *const types[32] = {
    "melee weapon", "armor", "clothing", "jewelry", "creature", "food", "money", "misc",
    "missile weapon", "container", "useless", "gem", "component", "book", "key", "caster",
    "portal", "lockable", "trade note", "mana stone", "service", "magic wieldable", "cooking",
    "alchemy", "misc", "fletching", "alchemy", "fletching", "lifestone", "tool", "salvage",
    "gameboard",
};

// From 1.
static const char *const materials[] = {
    "ceramic", "porcelain", "cloth", "linen", "satin", "silk", "velvet", "wool", "gem", "agate",
    "amber", "amethyst", "aquamarine", "azurite", "black garnet", "black opal", "bloodstone",
    "carnelian", "citrine", "diamond", "emerald", "fire opal", "green garnet", "green jade",
    "hematite", "imperial topaz", "jet", "lapis lazuli", "lavender jade", "malachite",
    "moonstone", "onyx", "opal", "peridot", "red garnet", "red jade", "rose quartz", "ruby",
    "sapphire", "smokey quartz", "sunstone", "tiger eye", "tourmaline", "turquoise",
    "white jade", "white quartz", "white sapphire", "yellow garnet", "yellow topaz", "zircon",
    "ivory", "leather", "armoredillo hide", "gromnie hide", "reed shark hide", "metal", "brass",
    "bronze", "copper", "gold", "iron", "pyreal", "silver", "steel", "stone", "alabaster",
    "granite", "marble", "obsidian", "sandstone", "serpentine", "wood", "ebony", "mahogany",
    "oak", "pine", "teak",
};
// clang-format on

const char *lf_item_type_name(uint32_t type)
{
    return type ? types[__builtin_ctz(type)] : "misc";
}

const char *lf_material_name(uint32_t material)
{
    return material && material <= LF_COUNT(materials) ? materials[material - 1] : NULL;
}

const char *lf_creature_type_name(uint32_t number)
{
    // clang-format off
    static const char *const names[] = {
        NULL, "Olthoi", "Banderling", "Drudge", "Mosswart", "Lugian", "Tumerok", "Mite", "Tusker",
        "Phyntos Wasp", "Rat", "Auroch", "Cow", "Golem", "Undead", "Gromnie", "Reedshark",
        "Armoredillo", "Fae", "Virindi", "Wisp", "Knathtead", "Shadow", "Mattekar", "Mumiyah",
        "Rabbit", "Sclavus", "Shallows Shark", "Monouga", "Zefir", "Skeleton", "Human", "Shreth",
        "Chittick", "Moarsman", "Olthoi Larvae", "Slithis", "Deru", "Fire Elemental", "Snowman",
        "Unknown", "Bunny", "Lightning Elemental", "Rockslide", "Grievver", "Niffis", "Ursuin",
        "Crystal", "Hollow Minion", "Scarecrow", "Idol", "Empyrean", "Hopeslayer", "Doll",
        "Marionette", "Carenzi", "Siraluun", "Aun Tumerok", "Hea Tumerok", "Simulacrum",
        "Acid Elemental", "Frost Elemental", "Elemental", "Statue", "Wall", "Altered Human",
        "Device", "Harbinger", "Dark Sarcophagus", "Chicken", "Gotrok Lugian", "Margul",
        "Bleached Rabbit", "Nasty Rabbit", "Grimacing Rabbit", "Burun", "Target", "Ghost", "Fiun",
        "Eater", "Penguin", "Ruschk", "Thrungus", "Viamontian Knight", "Remoran", "Swarm", "Moar",
        "Enchanted Arms", "Sleech", "Mukkir", "Merwart", "Food", "Paradox Olthoi", "Harvest",
        "Energy", "Apparition", "Aerbax", "Touched", "Blighted Moarsman", "Gear Knight", "Gurog",
        "Anekshay"};
    // clang-format on
    return number < LF_COUNT(names) ? names[number] : NULL;
}

const char *lf_heritage_group_name(uint32_t number)
{
    // clang-format off
    static const char *const names[] = {
        NULL, "Aluvian", "Gharu'ndim", "Sho", "Viamontian", "Umbraen", "Gear Knight", "Tumerok",
        "Lugian", "Empyrean", "Penumbraen", "Undead", "Olthoi", "Olthoi"};
    // clang-format on
    return number < LF_COUNT(names) ? names[number] : NULL;
}

const char *lf_weapon_type_name(uint32_t number)
{
    // clang-format off
    static const char *const names[] = {
        NULL, "unarmed", "sword", "axe", "mace", "spear", "dagger", "staff", "bow", "crossbow",
        "thrown", "two-handed", "magic"};
    // clang-format on
    return number < LF_COUNT(names) ? names[number] : NULL;
}

const char *lf_damage_type_name(int bit)
{
    // clang-format off
    static const char *const names[] = {
        "slash", "pierce", "bludgeon", "cold", "fire", "acid", "electric", "health", "stamina",
        "mana", "nether"};
    // clang-format on
    return (size_t)bit < LF_COUNT(names) ? names[bit] : NULL;
}

const char *lf_imbuement_name(int bit)
{
    // clang-format off
    static const char *const names[] = {
        "critical strike", "crippling blow", "armor rending", "slash rending", "pierce rending",
        "bludgeon rending", "acid rending", "cold rending", "lightning rending", "fire rending",
        "melee defense", "missile defense", "magic defense", "spellbook", "nether rending"};
    // clang-format on
    return (size_t)bit < LF_COUNT(names) ? names[bit] : NULL;
}
