// The keyboard and the mouse, as the game has them.
#pragma once

#include "host-gfx/settings.h"
#include "render/render.h"

// Fill in the first three, and leave the rest zero.
typedef struct lf_input {
    lf_render_t *render;
    const lf_gfx_window_t *window;
    const lf_settings_t *settings;

    bool down[SDL_NUM_SCANCODES];
    bool key_was_control; // so the text that follows it is not meant
    int dragged;          // pixels, since the right button went down
} lf_input_t;

// Acts on all that the user has done since the last frame. False if they closed the window.
bool lf_input_poll(lf_input_t *input, float seconds);
