// The sandbox's creatures, which wander, and its townsfolk, who stand and talk.
#pragma once

#include "sandbox/content/template.h"

typedef struct lf_sb_townsperson_template {
    lf_sb_template_t base;
    const char *greeting;
    uint32_t wanted_class_id; // of the one gift that it accepts
    const char *thanks;
} lf_sb_townsperson_template_t;

extern const lf_sb_table_t lf_sb_creature_templates; // of plain lf_sb_template_t
extern const lf_sb_table_t lf_sb_townsperson_templates;
