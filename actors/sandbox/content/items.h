// The items that the sandbox has, and those that a new character is issued.
#pragma once

#include "demo/icons/icons.h"
#include "sandbox/content/books.h"
#include "wire/messages/appraisal.h"

enum {
    LF_SB_ITEM_SPELLS = 4,
};

// What using it on something else does.
typedef enum lf_sb_tool {
    LF_SB_NO_TOOL,
    LF_SB_KEY,
    LF_SB_LOCKPICK,
    LF_SB_HEALING_KIT,
    LF_SB_MANA_STONE,
} lf_sb_tool_t;

// A member that is 0 does not apply.
typedef struct lf_sb_item_template {
    lf_sb_template_t base;
    uint32_t item_type;
    uint32_t value;          // of one
    uint16_t burden;         // of one
    uint16_t max_stack_size; // 1 for what does not stack

    lf_demo_icon_t icon;
    uint32_t locations; // where it can be wielded
    uint32_t coverage;  // of clothing and armour: no two worn pieces share a bit
    uint16_t ammo_type; // that it is, or that it shoots
    uint16_t armor_level;
    lf_wire_weapon_t weapon; // if it has a `damage_mod`

    uint8_t capacity; // of a pack
    uint16_t stamina; // that food restores
    lf_sb_tool_t tool;
    uint16_t uses;
    uint16_t mana, max_mana;
    uint16_t spells[LF_SB_ITEM_SPELLS]; // they are only shown
    uint8_t material, workmanship;      // with both it can be salvaged
    bool attuned;                       // it cannot leave its owner
    bool unsellable;
    const lf_sb_writing_t *writing; // of a book
} lf_sb_item_template_t;

typedef struct lf_sb_starting_item {
    uint32_t class_id, count;
} lf_sb_starting_item_t;

// The bag that salvage of a material comes in.
typedef struct lf_sb_salvage_bag {
    uint32_t material, class_id;
} lf_sb_salvage_bag_t;

// Using one item on another turns one of each into a third. These are classes.
typedef struct lf_sb_recipe {
    uint32_t tool, target, product;
} lf_sb_recipe_t;

extern const lf_sb_table_t lf_sb_recipes;
extern const lf_sb_table_t lf_sb_item_templates;
extern const lf_sb_table_t lf_sb_starting_items;
extern const lf_sb_table_t lf_sb_salvage_bags;
