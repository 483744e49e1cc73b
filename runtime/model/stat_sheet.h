// The character's attributes, vitals and skills as lines for a player to read.
#pragma once

#include "model/experience.h"
#include "model/stats.h"

enum {
    LF_STAT_SHEET_MAX_LINES = LF_SKILL_IDS,
};

typedef enum lf_stat_group {
    LF_STAT_GROUP_ATTRIBUTES,
    LF_STAT_GROUP_VITALS,
    LF_STAT_GROUP_SPECIALISED,
    LF_STAT_GROUP_TRAINED,
    LF_STAT_GROUP_UNTRAINED,
    LF_STAT_GROUP_USELESS, // until it is trained
} lf_stat_group_t;

typedef struct lf_stat_line {
    lf_stat_t stat;
    lf_stat_group_t group;
    const char *key; // its name in scripts
    const char *name, *description;
    uint32_t icon;        // or 0
    uint32_t value, base; // with enchantments, and without; of a vital, its maximum
} lf_stat_line_t;

// Each gives the number of lines, which are in the order of their groups. Skills are those that the
// rules describe, by name.
size_t lf_stat_sheet_attributes(const lf_character_t *character, const lf_tables_t *tables,
                                lf_stat_line_t lines[LF_STAT_SHEET_MAX_LINES]);
size_t lf_stat_sheet_skills(const lf_character_t *character, const lf_tables_t *tables,
                            lf_stat_line_t lines[LF_STAT_SHEET_MAX_LINES]);
