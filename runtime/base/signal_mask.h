// Holds signals off around calls of ZeroMQ and czmq, which fail when one interrupts them, even if
// they do not wait, or take the interruption for an answer.
#pragma once

#include <signal.h>

// Blocks all but those that a thread brings on itself, in this thread and those that it then
// starts. Gives the earlier mask.
sigset_t lf_signal_mask_block(void);

void lf_signal_mask_restore(const sigset_t *earlier);
