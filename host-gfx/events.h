// SDL's events, of which the panels have the first refusal.
#pragma once

#include "host-gfx/window.h"

// Lets the toolkit use the clipboard. Call it once.
void lf_events_connect(void);

// The next event that this frame can act on. `*taken` says that it was for a panel. Without an open
// toolkit, or if no frame follows, use SDL_PollEvent().
bool lf_events_next(const lf_gfx_window_t *window, SDL_Event *event, bool *taken);
