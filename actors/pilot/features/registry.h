// The one list of the pilot's features.
#pragma once

#include "pilot/feature.h"

// The last is NULL.
extern const lf_feature_t *const lf_features[];

// The notices that neither the model nor a feature reads. The last is LF_MSG_UNKNOWN.
// tests/pilot/registry_test.c fails for a notice that is neither read nor listed here.
extern const lf_msg_type_t lf_ignored_notices[];
