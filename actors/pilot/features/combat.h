// Combat modes.
#pragma once

#include "pilot/action.h"

#define LF_WHY_NO_AMMUNITION "you wield no ammunition"

lf_action_request_t lf_combat_mode_request(lf_combat_mode_t mode);

extern const lf_feature_t lf_combat_feature;
