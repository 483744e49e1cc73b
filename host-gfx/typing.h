// The keys of the chat line. They go by what is printed on them, and cannot be rebound.
#pragma once

#include "host-gfx/window.h"
#include "render/overlay/overlay.h"

// False if the key means nothing there. Letters come as text, not as keys.
bool lf_typing_take_key(lf_overlay_t *overlay, const SDL_KeyboardEvent *event);
