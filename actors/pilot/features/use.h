// Using a door, a portal, a townsperson or an item.
#pragma once

#include "pilot/action.h"

// Its arguments are the object, and optionally a target to use it on.
extern const lf_action_type_t lf_use_action;

extern const lf_feature_t lf_use_feature;
