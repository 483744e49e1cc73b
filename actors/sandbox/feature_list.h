// The sandbox's features.
#pragma once

#include "sandbox/core/feature.h"

extern const lf_sb_feature_list_t lf_sb_feature_list;
