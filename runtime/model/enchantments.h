// The spells on the character, in the order in which a player cares about them.
#pragma once

#include "model/character.h"

typedef struct lf_listed_enchantment {
    const lf_enchantment_t *enchantment; // it lasts until the model's next message
    bool is_harmful;
    bool is_surpassed; // by another of its category, and so without effect
} lf_listed_enchantment_t;

typedef LF_ARRAY(lf_listed_enchantment_t) lf_enchantment_list_t;

// Replaces what `list` has: first the harmful, and last the surpassed; otherwise what ends sooner
// comes first. Cooldowns are left out.
void lf_enchantments_list(const lf_character_t *character, lf_enchantment_list_t *list);
