// A character's attributes, vitals and skills as they are now, with its enchantments, by the
// formulas of the DAT files.
#pragma once

#include "pilot/character/character.h"
#include "proto/messages.h"
#include "proto_values/tables.h"

uint32_t lf_figures_attribute(const lf_character_t *character, lf_attribute_t attribute);
uint32_t lf_figures_skill(const lf_character_t *character, const lf_tables_t *tables,
                          uint32_t skill);

// Such as "life_magic", for a number below LF_SKILL_IDS. NULL for a skill that the game has
// retired.
const char *lf_skill_name(uint32_t skill);

Lf__MovementSkills lf_figures_movement_skills(const lf_character_t *character,
                                              const lf_tables_t *tables);
Lf__Vitals lf_figures_vitals(const lf_character_t *character, const lf_tables_t *tables);
