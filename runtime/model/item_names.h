// The game's numbers for what an item is and is made of, in words.
#pragma once

#include <stdint.h>

// By the lowest of its LF_ITEM_TYPE_* bits, such as "melee weapon". With none it is "misc".
const char *lf_item_type_name(uint32_t type);

// Such as "black opal"; NULL for none, or for a number that the game does not have.
const char *lf_material_name(uint32_t material);
