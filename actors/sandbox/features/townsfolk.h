// Townsfolk stand still, greet a player who uses them, and accept one class of gift.
#pragma once

#include "sandbox/core/player.h"

// False for any entity but a townsperson.
bool lf_sb_townsperson_wants(const lf_sb_entity_t *entity, uint32_t class_id);

void lf_sb_townsperson_thank(const lf_sb_entity_t *entity, const lf_sb_player_t *player);
