// Combat modes.
#pragma once

#include "pilot/action.h"

lf_action_request_t lf_combat_mode_request(lf_combat_mode_t mode);

extern const lf_feature_t lf_combat_feature;
