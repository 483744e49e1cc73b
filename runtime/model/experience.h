// The character's experience: what it has, what it has spent on each stat, and what more would
// cost.
#pragma once

#include "dat/tables/skills.h"
#include "model/character.h"

typedef enum lf_stat_kind {
    LF_STAT_ATTRIBUTE,
    LF_STAT_VITAL,
    LF_STAT_SKILL,
} lf_stat_kind_t;

typedef struct lf_stat {
    lf_stat_kind_t kind;
    uint32_t number; // a valid lf_attribute_t or lf_vital_t, or a skill below LF_SKILL_IDS
} lf_stat_t;

// Zeroed, nothing is known.
typedef struct lf_experience {
    int64_t total, unspent;
    int32_t credits;
    uint32_t spent[LF_ATTRIBUTES + LF_VITALS + LF_SKILL_IDS]; // see lf_experience_spent()
} lf_experience_t;

extern const lf_subject_t lf_experience_subject;

uint32_t lf_experience_spent(const lf_experience_t *experience, lf_stat_t stat);

// What raising the stat by so many ranks costs. Gives why it cannot be raised so, or NULL; whether
// the character can pay is not asked.
const char *lf_experience_cost(const lf_experience_t *experience, const lf_character_t *character,
                               const lf_dat_xp_table_t *table, lf_stat_t stat, uint32_t ranks,
                               uint32_t *cost);
