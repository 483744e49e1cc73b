// Skills and vitals: how they follow from attributes, and what raising them costs.
#pragma once

#include "codec/list.h"

enum {
    LF_DAT_VITAL_TABLE_ID = 0x0E000003,
    LF_DAT_SKILL_TABLE_ID = 0x0E000004,
    LF_DAT_XP_TABLE_ID = 0x0E000018,

    LF_DAT_COST_NOT_FOR_SALE = 999, // or more
};

// (add + factor1 * attribute1 + factor2 * attribute2) / divisor, to the nearest whole number.
typedef struct lf_dat_formula {
    uint32_t add, factor1, factor2;
    uint32_t divisor;                // 0 gives nothing
    uint32_t attribute1, attribute2; // 0 is none; not checked
} lf_dat_formula_t;

typedef struct lf_dat_vital_table {
    lf_dat_formula_t health, stamina, mana;
} lf_dat_vital_table_t;

typedef struct lf_dat_skill {
    uint32_t key; // the skill's number
    const char *description, *name;
    uint32_t icon;
    int32_t trained_cost, specialized_cost; // in credits; the second includes the first
    uint32_t category;                      // 1 combat, 2 other, 3 magic
    uint32_t at_creation;
    uint32_t min_training; // the least advancement at which its formula counts
    lf_dat_formula_t formula;
    double upper_bound, lower_bound, learn_rate;
} lf_dat_skill_t;

// Retired skills have no entry.
typedef struct lf_dat_skill_table {
    LF_CODEC_TABLE(lf_dat_skill_t) skills;
} lf_dat_skill_table_t;

// Item n of a list is the total experience for n raises, or for level n. None is empty.
typedef struct lf_dat_xp_table {
    LF_CODEC_LIST(uint32_t) attributes, vitals, trained, specialized;
    LF_CODEC_LIST(uint64_t) levels;
    LF_CODEC_LIST(uint32_t) credits; // what reaching each level gives; as long as `levels`
} lf_dat_xp_table_t;
