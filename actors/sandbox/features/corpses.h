// Corpses: who may loot one, and how long it lasts.
//
//     lf_sb_entity_t *corpse = lf_sb_corpse_make(victim, killer_id, level);
//     if (corpse)
//         lf_sb_container_add(corpse, lf_sb_item_of_class(sandbox, LF_SB_CLASS_COINS, 20));
#pragma once

#include "sandbox/features/containers.h"

// Puts an empty "Corpse of NAME" where a creature or a player lies, under a new id. The victim
// itself is left alone. `killer` did most damage, or is 0. A player's `level` sets how long its
// corpse lasts. NULL if the world is full.
lf_sb_entity_t *lf_sb_corpse_make(const lf_sb_entity_t *victim, uint32_t killer, uint32_t level);
