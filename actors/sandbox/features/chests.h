// Chests. Two minutes after one is opened it closes, locks and is filled anew.
#pragma once

#include "sandbox/core/player.h"

// Tries a key of that class on the entity, which need not be a chest. 0 if it has unlocked it.
lf_weenie_error_t lf_sb_chest_unlock(lf_sb_entity_t *entity, uint32_t key_class_id);
lf_weenie_error_t lf_sb_chest_pick(lf_sb_entity_t *entity); // the same with a lockpick

bool lf_sb_chest_is_locked(const lf_sb_entity_t *entity);
