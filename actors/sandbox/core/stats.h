// What the game's rules make of a character's attributes, by the formulas of the DAT files. This is
// not the client's code, so that a test can compare the two.
#pragma once

#include "motion/gait.h"
#include "sandbox/core/player.h"

// `attributes` is indexed by lf_attribute_t - 1.
uint32_t lf_sb_stats_max_vital(const lf_sandbox_t *sandbox, const uint32_t *attributes,
                               lf_vital_t vital);

lf_movement_skills_t lf_sb_stats_movement_skills(const lf_sb_player_t *player);
