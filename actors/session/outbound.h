// Placement's reports, as the game actions that carry them to the server.
#pragma once

#include "proto/messages.h"
#include "wire/messages/message.h"

lf_msg_t lf_outbound_position(const Lf__PositionReport *report);
// The message may point to `gesture`, which this fills.
lf_msg_t lf_outbound_motion(const Lf__MotionReport *report, lf_wire_action_t *gesture);
lf_msg_t lf_outbound_jump(const Lf__JumpReport *report);
