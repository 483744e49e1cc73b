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
