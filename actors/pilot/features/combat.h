// Combat modes.
#pragma once

#include "pilot/action.h"

#define LF_WHY_NO_AMMUNITION "you wield no ammunition"

lf_action_request_t lf_combat_mode_request(lf_combat_mode_t mode);

extern const lf_feature_t lf_combat_feature;

// Its one argument is the mode, as an `integer`.
extern const lf_action_type_t lf_combat_mode_action;
