// Which object a key selects: the nearest of a kind, or the one before or after the selection.
#pragma once

#include "model/model.h"

// How far the radar sees, on the level. Nothing beyond that is selected.
#define LF_RADAR_OUTDOOR_METRES 75.0f
#define LF_RADAR_INDOOR_METRES 25.0f

typedef enum lf_target_kind {
    LF_TARGET_MONSTER,
    LF_TARGET_PLAYER,
    LF_TARGET_ITEM,  // whatever the radar does not show: corpses, chests and doors too
    LF_TARGET_RADAR, // whatever it does
    LF_TARGET_FELLOW,
} lf_target_kind_t;

typedef enum lf_target_step {
    LF_TARGET_NEAREST,
    LF_TARGET_PREVIOUS, // nearer, and from the nearest round to the farthest
    LF_TARGET_NEXT,
} lf_target_step_t;

// 0 if there is none of that kind. From a selection of another kind, the next is the nearest.
uint32_t lf_target_find(const lf_game_model_t *model, lf_target_kind_t kind, lf_target_step_t step,
                        uint32_t selected);

// Whoever last struck at the player, if it is still known; or 0.
uint32_t lf_target_last_attacker(const lf_game_model_t *model);
