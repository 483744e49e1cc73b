// The sandbox's chests.
#pragma once

#include "sandbox/content/template.h"

enum {
    LF_SB_CHEST_ROWS = 6,
};

typedef struct lf_sb_chest_template {
    lf_sb_template_t base;
    uint32_t key_class_id; // 0 if it has no lock
    struct {
        uint32_t class_id, count;
    } contents[LF_SB_CHEST_ROWS]; // up to a class id of 0
} lf_sb_chest_template_t;

extern const lf_sb_table_t lf_sb_chest_templates;
