// A character's attributes, vitals and skills as they are now, with its enchantments, by the
// formulas of the DAT files.
#pragma once

#include "model/character.h"
#include "proto/messages.h"
#include "proto_values/tables.h"

typedef struct lf_vitals {
    uint32_t health, max_health;
    uint32_t stamina, max_stamina;
    uint32_t mana, max_mana;
} lf_vitals_t;

uint32_t lf_stats_attribute(const lf_character_t *character, lf_attribute_t attribute);
uint32_t lf_stats_skill(const lf_character_t *character, const lf_tables_t *tables, uint32_t skill);

// Such as "strength".
const char *lf_attribute_name(lf_attribute_t attribute);

// Such as "life_magic", for a number below LF_SKILL_IDS. NULL for a skill that the game has
// retired.
const char *lf_skill_name(uint32_t skill);

Lf__MovementSkills lf_stats_movement_skills(const lf_character_t *character,
                                            const lf_tables_t *tables);
lf_vitals_t lf_stats_vitals(const lf_character_t *character, const lf_tables_t *tables);
