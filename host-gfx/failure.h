// Keeping the window open on a failure, for a user who started it from no terminal.
#pragma once

#include "host-gfx/window.h"

// Returns once the user has closed the window or pressed Ctrl-C, or has not touched it for ten
// seconds from the start; at once, if it cannot be drawn.
void lf_gfx_show_failure(const lf_gfx_window_t *window, const char *reason, float zoom);
