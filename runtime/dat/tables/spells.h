// Spells, and the components that casting burns.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "codec/list.h"

enum {
    LF_DAT_SPELL_TABLE_ID = 0x0E00000E,
    LF_DAT_COMPONENT_TABLE_ID = 0x0E00000F,

    LF_DAT_FORMULA_SLOTS = 8,
    LF_SCHOOLS = 5,
};

typedef enum lf_school {
    LF_SCHOOL_WAR = 1,
    LF_SCHOOL_LIFE,
    LF_SCHOOL_ITEM,
    LF_SCHOOL_CREATURE,
    LF_SCHOOL_VOID,
} lf_school_t;

typedef enum lf_spell_kind {
    LF_SPELL_ENCHANTMENT = 1,
    LF_SPELL_PROJECTILE,
    LF_SPELL_BOOST,
    LF_SPELL_TRANSFER,
    LF_SPELL_TIE,
    LF_SPELL_RECALL,
    LF_SPELL_SUMMON,
    LF_SPELL_SENDING,
    LF_SPELL_DISPEL,
    LF_SPELL_LIFE_PROJECTILE,
    LF_SPELL_FELLOW_BOOST,
    LF_SPELL_FELLOW_ENCHANTMENT,
    LF_SPELL_FELLOW_SENDING,
    LF_SPELL_FELLOW_DISPEL,
    LF_SPELL_ENCHANTING_PROJECTILE,
} lf_spell_kind_t;

// A spell's flags.
enum {
    LF_SPELL_RESISTIBLE = 0x1,
    LF_SPELL_BENEFICIAL = 0x4,
    LF_SPELL_ON_SELF = 0x8,
    LF_SPELL_REVERSED = 0x10,
    LF_SPELL_FLIES = 0x100,
    LF_SPELL_ON_FELLOWSHIP = 0x2000,
};

typedef struct lf_dat_spell {
    uint32_t key; // the spell's number
    const char *name, *description;
    uint32_t school; // an lf_school_t
    uint32_t icon;
    uint32_t category; // of the enchantments in one, only the most powerful counts
    uint32_t flags, mana;
    float range, range_per_skill; // metres
    uint32_t power;
    float economy;
    uint32_t formula_version;
    float component_loss;
    uint32_t kind;   // an lf_spell_kind_t
    double duration; // this and the next two only for an enchantment
    float degrade, degrade_limit;
    double portal_lifetime;                 // only for a summoning
    uint32_t formula[LF_DAT_FORMULA_SLOTS]; // components' keys, deciphered, then zeros
    uint32_t caster_effect, target_effect, fizzle_effect;
    double recovery_interval;
    float recovery_amount;
    uint32_t display_order;
    uint32_t target_type; // item types; the retail client goes by lf_dat_spell_target() instead
    uint32_t mana_per_target;
} lf_dat_spell_t;

// What wearing so many pieces of a set of equipment casts.
typedef struct lf_dat_spell_tier {
    uint32_t pieces;
    LF_CODEC_LIST(uint32_t) spells;
} lf_dat_spell_tier_t;

typedef struct lf_dat_spell_set {
    uint32_t key;
    LF_CODEC_LIST(lf_dat_spell_tier_t) tiers;
} lf_dat_spell_set_t;

typedef struct lf_dat_spell_table {
    LF_CODEC_TABLE(lf_dat_spell_t) spells;
    bool has_sets; // early files end before them
    LF_CODEC_LIST(lf_dat_spell_set_t) sets;
} lf_dat_spell_table_t;

typedef enum lf_component_kind {
    LF_COMPONENT_SCARAB = 1,
    LF_COMPONENT_HERB,
    LF_COMPONENT_POWDER,
    LF_COMPONENT_POTION,
    LF_COMPONENT_TALISMAN,
    LF_COMPONENT_TAPER,
} lf_component_kind_t;

typedef struct lf_dat_component {
    uint32_t key;
    const char *name;
    uint32_t category, icon;
    uint32_t kind;    // an lf_component_kind_t
    uint32_t gesture; // a motion command
    float time;
    const char *word; // its part of what the caster says
    float loss;
} lf_dat_component_t;

typedef struct lf_dat_component_table {
    LF_CODEC_TABLE(lf_dat_component_t) components;
} lf_dat_component_table_t;

// The game's hash of a Windows-1252 text. Those of a spell's name and description encipher its
// formula.
uint32_t lf_dat_hash(const uint8_t *bytes, size_t size);

// From 1 to 8, by its scarab; 0 without one.
uint32_t lf_dat_spell_level(const lf_dat_spell_t *spell);

// That of its scarab, from 1 to 10; 0 without one.
uint32_t lf_dat_spell_scarab_power(const lf_dat_spell_t *spell);

typedef enum lf_spell_target {
    LF_SPELL_AT_NOTHING,
    LF_SPELL_AT_SELF,
    LF_SPELL_AT_CREATURE,
    LF_SPELL_AT_ITEM,
    LF_SPELL_AT_PORTAL, // or a lifestone
} lf_spell_target_t;

// By its flags, and then by the talisman that ends its formula.
lf_spell_target_t lf_dat_spell_target(const lf_dat_spell_t *spell);
