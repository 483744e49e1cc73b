// What the server tells of an object when it is asked. The figures include enchantments.
#pragma once

#include "wire/messages/character.h"

enum {
    LF_APPRAISAL_MAX_ENTRIES = 1024, // of each table, and of the spells
};

enum {
    LF_APPRAISAL_INTS = 0x1,
    LF_APPRAISAL_BOOLS = 0x2,
    LF_APPRAISAL_FLOATS = 0x4,
    LF_APPRAISAL_STRINGS = 0x8,
    LF_APPRAISAL_SPELLS = 0x10,
    LF_APPRAISAL_WEAPON = 0x20,
    LF_APPRAISAL_HOOK = 0x40,
    LF_APPRAISAL_ARMOR = 0x80,
    LF_APPRAISAL_CREATURE = 0x100,
    LF_APPRAISAL_ARMOR_HIGHLIGHT = 0x200,
    LF_APPRAISAL_RESIST_HIGHLIGHT = 0x400,
    LF_APPRAISAL_WEAPON_HIGHLIGHT = 0x800,
    LF_APPRAISAL_DATA_IDS = 0x1000,
    LF_APPRAISAL_INT64S = 0x2000,
    LF_APPRAISAL_ARMOR_LEVELS = 0x4000,
};

// Marks a spell that was cast on the item. The others are its own.
#define LF_SPELL_IS_ENCHANTMENT 0x80000000u

// The properties of items that code names. Scripts get every one by its number.
enum {
    LF_INT_MAX_STACK_SIZE = 11,
    LF_INT_ARMOR_LEVEL = 28,
    LF_INT_MAX_USES = 91,
    LF_INT_USES = 92,
    LF_INT_WORKMANSHIP = 105,
    LF_INT_MANA = 107,
    LF_INT_MAX_MANA = 108,
    LF_INT_ATTUNED = 114,
    LF_INT_MATERIAL = 131,
    LF_BOOL_SELLABLE = 69,
};

// How well armour stands up to each kind of damage, as a factor of its level.
typedef struct lf_wire_armor {
    float slash, pierce, bludgeon, cold, fire, acid, nether, electric;
} lf_wire_armor_t;

enum {
    LF_CREATURE_HIGHLIGHT = 0x1,
    LF_CREATURE_ATTRIBUTES = 0x8,
};

typedef struct lf_wire_creature_attributes {
    uint32_t strength, endurance, quickness, coordination, focus, self;
    uint32_t stamina, mana, max_stamina, max_mana;
} lf_wire_creature_attributes_t;

typedef struct lf_wire_creature {
    uint32_t flags; // LF_CREATURE_*
    uint32_t health, max_health;
    lf_wire_creature_attributes_t attributes;
    uint32_t highlight;
} lf_wire_creature_t;

// Its damage runs from `damage` * (1 - `variance`) to `damage`.
typedef struct lf_wire_weapon {
    uint32_t damage_type, speed, skill, damage;
    double variance, damage_mod, length, max_velocity, offense;
    uint32_t velocity_estimated;
} lf_wire_weapon_t;

typedef struct lf_wire_hook {
    uint32_t flags, valid_locations, ammo_type;
} lf_wire_hook_t;

typedef struct lf_wire_armor_levels {
    uint32_t head, chest, abdomen, upper_arm, lower_arm, hand, upper_leg, lower_leg, foot;
} lf_wire_armor_levels_t;

// For an id that the server does not know, `flags` is 0 and there is no `success`.
typedef struct lf_msg_appraisal {
    uint32_t target;
    uint32_t flags; // LF_APPRAISAL_*
    bool success;
    LF_CODEC_TABLE(lf_wire_property_t) ints, int64s, bools, floats, strings, data_ids;
    LF_CODEC_LIST(uint32_t) spells;
    lf_wire_armor_t armor;
    lf_wire_creature_t creature;
    lf_wire_weapon_t weapon;
    lf_wire_hook_t hook;
    // The low half marks figures that magic has changed, the high half those it has bettered.
    uint32_t armor_highlight, weapon_highlight, resist_highlight;
    lf_wire_armor_levels_t armor_levels;
} lf_msg_appraisal_t;

typedef struct lf_msg_item_mana {
    uint32_t item;
    float mana;   // from 0 to 1
    bool success; // false if it holds none by its nature
} lf_msg_item_mana_t;
