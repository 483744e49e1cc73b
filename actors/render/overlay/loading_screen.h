// What covers the world during a login, portal space or another wait, and says what is awaited.
#pragma once

#include "render/overlay/context.h"

typedef struct lf_loading_screen {
    enum {
        LF_LINK_CONNECTING,
        LF_LINK_IN_WORLD,
        LF_LINK_LOST,
        LF_LINK_LOGGED_OFF,
    } link;
    float opacity;
    bool arriving; // the view has not been whole since the player was put at `arrival`
    lf_position_t arrival;
} lf_loading_screen_t;

// Fades it in or out, and draws it.
void lf_loading_screen_draw(lf_loading_screen_t *screen, lf_overlay_context_t *context,
                            float elapsed_seconds);
