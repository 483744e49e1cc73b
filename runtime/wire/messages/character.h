// Messages about the player's character: properties, attributes, vitals, skills and enchantments.
#pragma once

#include "game/skill.h"
#include "wire/messages/items.h"

typedef enum lf_attribute {
    LF_ATTRIBUTE_STRENGTH = 1,
    LF_ATTRIBUTE_ENDURANCE,
    LF_ATTRIBUTE_QUICKNESS,
    LF_ATTRIBUTE_COORDINATION,
    LF_ATTRIBUTE_FOCUS,
    LF_ATTRIBUTE_SELF,
} lf_attribute_t;

// PrivateUpdateVitalCurrent names each by the next number.
typedef enum lf_vital {
    LF_VITAL_HEALTH = 1,
    LF_VITAL_STAMINA = 3,
    LF_VITAL_MANA = 5,
} lf_vital_t;

typedef enum lf_advancement {
    LF_ADVANCEMENT_INACTIVE,
    LF_ADVANCEMENT_UNTRAINED,
    LF_ADVANCEMENT_TRAINED,
    LF_ADVANCEMENT_SPECIALISED,
} lf_advancement_t;

enum {
    LF_ATTRIBUTES = 6,
    LF_VITALS = 3,
    LF_SPELL_BARS = 8,

    LF_JACK_OF_ALL_TRADES_BONUS = 5, // to every skill; an Aluvian is born with it

    LF_INT_ITEM_TYPE = 1,
    LF_INT_COVERAGE = 4,
    LF_INT_BURDEN = 5,
    LF_INT_ITEM_CAPACITY = 6,
    LF_INT_VALID_LOCATIONS = 9,
    LF_INT_WIELDED_LOCATION = 10,
    LF_INT_STACK_SIZE = 12,
    LF_INT_UI_EFFECTS = 18,
    LF_INT_VALUE = 19,
    LF_INT_COINS = 20,
    LF_INT_LEVEL = 25,
    LF_INT_COMBAT_MODE = 40,
    LF_INT_DEATHS = 43,
    LF_INT_AMMO_TYPE = 50,
    LF_INT_PK_STATUS = 134,
    LF_INT_CARRYING_AUGMENTATIONS = 230,
    LF_INT_INFUSED_CREATURE_MAGIC = 294,
    LF_INT_INFUSED_ITEM_MAGIC = 295,
    LF_INT_INFUSED_LIFE_MAGIC = 296,
    LF_INT_INFUSED_WAR_MAGIC = 297,
    LF_INT_MELEE_AUGMENTATIONS = 300,
    LF_INT_MISSILE_AUGMENTATIONS = 301,
    LF_INT_MAGIC_AUGMENTATIONS = 302,
    LF_INT_INFUSED_VOID_MAGIC = 328,
    LF_INT_JACK_OF_ALL_TRADES = 326,
    LF_INT_SPECIALIST_AURAS = 344,
    LF_INT_ALL_SKILLS_AURAS = 365,
    LF_INT_GEAR_HEALTH = 379,
    LF_INT_ENLIGHTENMENT = 390,

    LF_DATA_ICON = 8,
    LF_DATA_ICON_OVERLAY = 50,
    LF_DATA_ICON_UNDERLAY = 52,
    LF_BOOL_STUCK = 1,
    LF_BOOL_OPEN = 2,
    LF_BOOL_LOCKED = 3,
    LF_BOOL_ATTACKABLE = 19,
    LF_BOOL_UI_HIDDEN = 24,
    LF_FLOAT_USE_RADIUS = 54,
    LF_STRING_NAME = 1,
    LF_INSTANCE_CONTAINER = 2,
    LF_INSTANCE_WIELDER = 3,
    LF_INSTANCE_LATEST_ATTACKER = 11,
    LF_INSTANCE_MONARCH = 26,
    LF_INSTANCE_HOUSE_OWNER = 32,
};

// Values of LF_INT_PK_STATUS. With any other, a player cannot fight players.
enum {
    LF_PK_STATUS_KILLER = 0x4,
    LF_PK_STATUS_FREE = 0x20,
    LF_PK_STATUS_LITE = 0x40,
};

// The description flags, among LF_DESCRIPTION_ANY_KILLER, that such a value stands for.
uint32_t lf_killer_flags(uint32_t status);

typedef struct lf_wire_attribute {
    uint32_t ranks, init, xp;
} lf_wire_attribute_t;

typedef struct lf_wire_vital {
    uint32_t ranks, init, xp, current;
} lf_wire_vital_t;

typedef struct lf_wire_skill {
    uint32_t skill;
    uint16_t ranks;
    uint32_t advancement; // an lf_advancement_t
    uint32_t xp, init;
    uint32_t last_difficulty;
    double last_used;
} lf_wire_skill_t;

typedef struct lf_wire_spell_layer {
    uint16_t spell, layer;
} lf_wire_spell_layer_t;
typedef lf_wire_spell_layer_t lf_msg_spell_layer_t;

// In an enchantment's `mod_type`. With the first three, `mod_key` says which one it changes.
enum {
    LF_MOD_ATTRIBUTE = 0x1,
    LF_MOD_VITAL = 0x2,
    LF_MOD_SKILL = 0x10,
    LF_MOD_ARMOR = 0x80,
    LF_MOD_SINGLE_STAT = 0x1000,
    LF_MOD_MULTIPLE_STAT = 0x2000,
    LF_MOD_MULTIPLYING = 0x4000,
    LF_MOD_ADDING = 0x8000,
    LF_MOD_ATTACK_SKILLS = 0x10000,
    LF_MOD_DEFENCE_SKILLS = 0x20000,
    LF_MOD_VITAE = 0x800000,
    LF_MOD_BENEFICIAL = 0x2000000,
};

// On arrival it has `duration` + `start` seconds left; a duration of -1 lasts while an item is
// worn. A `spell` from 0x8000 up is a cooldown.
typedef struct lf_wire_enchantment {
    uint16_t spell, layer, category;
    uint16_t has_spell_set;
    uint32_t power;
    double start, duration;
    uint32_t caster;
    float degrade_modifier, degrade_limit;
    double last_degraded;
    uint32_t mod_type, mod_key;
    float mod_value;
    uint32_t spell_set;
} lf_wire_enchantment_t;
typedef lf_wire_enchantment_t lf_msg_enchantment_t;

// Its table says which member holds the value.
typedef struct lf_wire_property {
    uint32_t key;
    union {
        int32_t integer;
        int64_t integer64;
        bool boolean;
        double number;
        const char *text;
        uint32_t id;
        lf_position_t position;
    };
} lf_wire_property_t;

enum {
    LF_PROPERTIES_INTS = 0x1,
    LF_PROPERTIES_BOOLS = 0x2,
    LF_PROPERTIES_FLOATS = 0x4,
    LF_PROPERTIES_DATA_IDS = 0x8,
    LF_PROPERTIES_STRINGS = 0x10,
    LF_PROPERTIES_POSITIONS = 0x20,
    LF_PROPERTIES_INSTANCE_IDS = 0x40,
    LF_PROPERTIES_INT64S = 0x80,
};

typedef struct lf_wire_properties {
    uint32_t flags; // LF_PROPERTIES_*
    uint32_t weenie_type;
    LF_CODEC_TABLE(lf_wire_property_t) ints, int64s, bools, floats, strings;
    LF_CODEC_TABLE(lf_wire_property_t) data_ids, instance_ids, positions;
} lf_wire_properties_t;

enum {
    LF_ENCHANTMENTS_MULTIPLYING = 0x1,
    LF_ENCHANTMENTS_ADDING = 0x2,
    LF_ENCHANTMENTS_VITAE = 0x4,
    LF_ENCHANTMENTS_COOLDOWNS = 0x8,
};

typedef struct lf_wire_enchantments {
    uint32_t flags; // LF_ENCHANTMENTS_*
    LF_CODEC_LIST(lf_wire_enchantment_t) multiplying, adding, cooldowns;
    lf_wire_enchantment_t vitae;
} lf_wire_enchantments_t;

typedef struct lf_wire_shortcut {
    uint32_t index, object, spell;
} lf_wire_shortcut_t;

enum {
    LF_OPTIONS_SHORTCUTS = 0x1,
    LF_OPTIONS_COMPONENTS = 0x8,
    LF_OPTIONS_SPELL_FILTERS = 0x20,
    LF_OPTIONS_OPTIONS2 = 0x40,
    LF_OPTIONS_WINDOWS = 0x200,
};

// What the retail client keeps on the server.
typedef struct lf_wire_options {
    uint32_t flags; // LF_OPTIONS_*
    uint32_t options1, options2;
    LF_CODEC_LIST(lf_wire_shortcut_t) shortcuts;
    LF_CODEC_LIST(uint32_t) spell_bars[LF_SPELL_BARS];
    LF_CODEC_TABLE(lf_wire_property_t) components; // how many of each to buy
    uint32_t spell_filters;
    lf_wire_span_t windows;
} lf_wire_options_t;

typedef struct lf_wire_equipped {
    uint32_t id, location, priority;
} lf_wire_equipped_t;

enum {
    LF_PLAYER_ATTRIBUTES = 0x1,
    LF_PLAYER_SKILLS = 0x2,
    LF_PLAYER_SPELLS = 0x100,
    LF_PLAYER_ENCHANTMENTS = 0x200,

    LF_EVERY_ATTRIBUTE_AND_VITAL = 0x1FF,
};

typedef struct lf_msg_player_description {
    lf_wire_properties_t properties;
    uint32_t flags; // LF_PLAYER_*
    bool has_health;
    uint32_t attribute_flags;                      // a bit for each attribute, then for each vital
    lf_wire_attribute_t attributes[LF_ATTRIBUTES]; // [lf_attribute_t - 1]
    lf_wire_vital_t vitals[LF_VITALS];             // [lf_vital_t / 2]
    LF_CODEC_TABLE(lf_wire_skill_t) skills;
    LF_CODEC_TABLE(uint32_t) spells;
    lf_wire_enchantments_t enchantments;
    lf_wire_options_t options;
    bool items_unknown; // the two lists lie behind a window setting whose size is not known
    LF_CODEC_LIST(lf_wire_content_t) inventory;
    LF_CODEC_LIST(lf_wire_equipped_t) equipped;
} lf_msg_player_description_t;

typedef struct lf_msg_update_attribute {
    uint8_t seq;
    uint32_t attribute;
    lf_wire_attribute_t value;
} lf_msg_update_attribute_t;

typedef struct lf_msg_update_vital {
    uint8_t seq;
    uint32_t vital;
    lf_wire_vital_t value; // only `current` in PrivateUpdateVitalCurrent
} lf_msg_update_vital_t;

typedef struct lf_msg_update_skill {
    uint8_t seq;
    lf_wire_skill_t value;
} lf_msg_update_skill_t;

typedef struct lf_msg_update_property {
    uint8_t seq;
    uint32_t object;             // only in a public update; a private one is the player's
    lf_wire_property_t property; // the message's type says which member holds the value
} lf_msg_update_property_t;

typedef struct lf_msg_titles {
    uint32_t shown;
    LF_CODEC_LIST(uint32_t) titles;
} lf_msg_titles_t;

typedef struct lf_msg_update_health {
    uint32_t target;
    float health; // 0 to 1
} lf_msg_update_health_t;

typedef struct lf_msg_dispel_enchantments {
    LF_CODEC_LIST(lf_wire_spell_layer_t) enchantments;
} lf_msg_dispel_enchantments_t;
