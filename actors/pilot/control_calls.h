// Calls from the control socket. Each gets one answer. Those for a client that is starting wait, in
// their order, until it is in the world or at the list.
#pragma once

#include "pilot/events.h"

enum {
    LF_CONTROL_CALLS_MAX_WAITING = 256, // for one client's start, or for their verdicts
    LF_CONTROL_CALLS_MAX_RESULT_BYTES = LF_EVENT_MAX_JSON_BYTES,
};

extern const lf_feature_t lf_control_calls_feature;
