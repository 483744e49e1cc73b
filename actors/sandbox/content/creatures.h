// The sandbox's creatures, which wander and fight, and its townsfolk, who stand and talk.
#pragma once

#include "sandbox/content/template.h"

enum {
    LF_SB_CREATURE_LOOT = 3,
};

// A member that is 0 does not apply.
typedef struct lf_sb_creature_template {
    lf_sb_template_t base;
    uint16_t health; // without any it cannot be attacked
    uint16_t damage; // of each blow; without any it never fights
    bool is_hostile; // it attacks first
    float evasion;   // the chance that a blow or an arrow misses it
    uint32_t experience;
    uint32_t coins;
    uint32_t loot[LF_SB_CREATURE_LOOT]; // class ids, of which its corpse holds one
} lf_sb_creature_template_t;

typedef struct lf_sb_townsperson_template {
    lf_sb_template_t base;
    const char *greeting;
    uint32_t wanted_class_id; // of the one gift that it accepts
    const char *thanks;
} lf_sb_townsperson_template_t;

extern const lf_sb_table_t lf_sb_creature_templates;
extern const lf_sb_table_t lf_sb_townsperson_templates;
