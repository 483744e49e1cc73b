// The items that the sandbox has, and those that a new character is issued.
#pragma once

#include "sandbox/content/template.h"

typedef struct lf_sb_item_template {
    lf_sb_template_t base;
    uint32_t item_type;
    uint32_t locations; // where it can be wielded
    uint32_t coverage;  // of clothing and armour: no two worn pieces share a bit
    uint16_t ammo_type; // that it is, or that it shoots
    uint16_t max_stack_size;
    uint16_t burden;  // of one
    uint16_t stamina; // that food restores
} lf_sb_item_template_t;

typedef struct lf_sb_starting_item {
    uint32_t class_id, count;
} lf_sb_starting_item_t;

extern const lf_sb_table_t lf_sb_item_templates;
extern const lf_sb_table_t lf_sb_starting_items;
