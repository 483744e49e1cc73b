// The sandbox's doors, portals and lifestones.
#pragma once

#include "geom/position.h"
#include "sandbox/content/template.h"

typedef enum lf_sb_lock {
    LF_SB_UNLOCKED,
    LF_SB_LOCKED, // but it opens from behind, as every locked door of ACE's does
    LF_SB_BARRED, // from both sides
} lf_sb_lock_t;

typedef struct lf_sb_door_template {
    lf_sb_template_t base;
    lf_sb_lock_t lock;
} lf_sb_door_template_t;

typedef struct lf_sb_portal_template {
    lf_sb_template_t base;
    const lf_position_t *destination; // NULL if each portal is given its own
    bool allows_recalls;              // as the exit from ACE's training academy does
    uint32_t least_level;
} lf_sb_portal_template_t;

extern const lf_sb_table_t lf_sb_door_templates;
extern const lf_sb_table_t lf_sb_portal_templates;
extern const lf_sb_table_t lf_sb_lifestone_templates; // of plain lf_sb_template_t
