// The player's character, kept current from the server's messages. The server sends what each
// stat is made of, and stats.h works them out.
#pragma once

#include "base/array.h"
#include "dat/tables/spells.h"
#include "game/option.h"
#include "model/subject.h"

enum {
    LF_SKILL_IDS = 55,
    LF_FIRST_COOLDOWN = 0x8000, // in place of an enchantment's spell

    // What the server sends beyond these is left out.
    LF_CHARACTER_MAX_SPELLS = 16384,
    LF_CHARACTER_MAX_ENCHANTMENTS = 1024,
};

typedef struct lf_skill {
    uint16_t learnt;  // its ranks, and what it started with
    uint8_t training; // an lf_advancement_t
} lf_skill_t;

typedef struct lf_enchantment {
    uint16_t spell, layer, category;
    uint32_t power, caster;
    uint32_t mod_type, mod_key;
    float mod_value;
    uint64_t ends_ns; // LF_NEVER for an item's. The server removes it up to 5 s later.
} lf_enchantment_t;

// Zeroed, nothing is known.
typedef struct lf_character {
    uint32_t attributes[LF_ATTRIBUTES]; // [lf_attribute_t - 1], without enchantments
    struct {
        uint32_t learnt, current;
    } vitals[LF_VITALS]; // [lf_vital_t / 2]
    lf_skill_t skills[LF_SKILL_IDS];
    LF_ARRAY(uint16_t) spells; // ascending
    LF_ARRAY(lf_enchantment_t) enchantments;

    lf_character_options_t options; // as described, and as the player has set them since

    uint32_t level, load, combat_mode;
    uint32_t carrying_augmentations, jack_of_all_trades, specialist_auras, all_skills_auras;
    uint32_t melee_augmentations, missile_augmentations, magic_augmentations;
    uint32_t enlightenment, gear_health;
    uint32_t infusions[LF_SCHOOLS]; // [lf_school_t - 1]: augmentations that stand for a focus
} lf_character_t;

extern const lf_subject_t lf_character_subject;

static inline bool lf_character_is_described(const lf_character_t *character)
{
    return character->attributes[0] != 0;
}

// From its death until the server restores it at the lifestone.
static inline bool lf_character_is_dead(const lf_character_t *character)
{
    return lf_character_is_described(character) && !character->vitals[LF_VITAL_HEALTH / 2].current;
}

bool lf_character_knows(const lf_character_t *character, uint32_t spell);
