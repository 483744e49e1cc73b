// What takes the place of a panel's buttons while it asks whether the user is sure.
#pragma once

#include "render/ui/ui.h"

#define LF_SECOND_THOUGHT_HEIGHT (2 * (LF_UI_CONTROL_HEIGHT + LF_UI_GAP - 1))

// True if the user agrees. Either answer clears `*is_asking`. The button that asked should not lie
// in the lower left, where a second click would agree.
bool lf_second_thought(bool *is_asking, const char *question, const char *agreement);
