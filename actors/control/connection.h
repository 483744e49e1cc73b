// One connection's descriptor. It is closed once its peer has ended and has all its answers, when
// its peer has gone, or when too much waits for it.
#pragma once

#include "control/state.h"

// Takes over the descriptor, which must not block, and fills the free slot.
void lf_control_connection_open(lf_control_t *control, uint32_t slot, int descriptor);

// Call it after giving the connection an answer or an event.
void lf_control_connection_wake(lf_control_connection_t *connection);

// Sends what the kernel takes at once, and empties its slot.
void lf_control_connection_close(lf_control_connection_t *connection);
