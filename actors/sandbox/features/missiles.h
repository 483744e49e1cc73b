// Arrows and bolts in flight. One flies straight, and reaches its target unless a wall is between.
#pragma once

#include "sandbox/features/damage.h"

// `look` gives its model and name, and must outlast it.
void lf_sb_missile_launch(lf_sb_player_t *shooter, const lf_sb_entity_t *target,
                          const lf_sb_template_t *look, lf_sb_blow_t blow);
