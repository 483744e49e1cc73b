// The game's numbers for what an item is and is made of, in words.
#pragma once

#include <stdint.h>

// By the lowest of its LF_ITEM_TYPE_* bits, such as "melee weapon". With none it is "misc".
const char *lf_item_type_name(uint32_t type);

// Such as "black opal"; NULL for none, or for a number that the game does not have.
const char *lf_material_name(uint32_t material);

// These give NULL likewise.
const char *lf_creature_type_name(uint32_t number);
const char *lf_heritage_group_name(uint32_t number);
const char *lf_weapon_type_name(uint32_t number);
const char *lf_damage_type_name(int bit); // 0 is "slash"
const char *lf_imbuement_name(int bit);
