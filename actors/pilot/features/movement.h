// Plain movement: turning, running and jumping, and being moved by the server.
#pragma once

#include "pilot/verb.h"

// Ends any other movement, and gives the order to physics. The call's listener gets the verdict.
// The verb must take time, and outlive the connection.
lf_result_t lf_movement_order(const lf_call_t *call, Lf__Steer order);

// Ends the order that waits for a window to hand the controls back, if there is one.
void lf_movement_cancel_aside(lf_bot_t *bot);

extern const lf_feature_t lf_movement_feature;
