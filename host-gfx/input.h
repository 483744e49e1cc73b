// The keyboard and the mouse, as the game has them. Keys go by their place, whatever the layout.
#pragma once

#include "host-gfx/window.h"
#include "render/render.h"

// Fill in the first two, and leave the rest zero.
typedef struct lf_input {
    lf_render_t *render;
    const lf_gfx_window_t *window;

    bool down[SDL_NUM_SCANCODES];
} lf_input_t;

// The keys, as lines for --help.
extern const char lf_input_help[];

// Acts on all that the user has done since the last frame. False if they closed the window.
bool lf_input_poll(lf_input_t *input, float seconds);
