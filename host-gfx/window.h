// A window with an OpenGL 3.3 context, which is current on the thread that opened it.
#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdbool.h>

#include "base/error.h"

enum {
    LF_WINDOW_MIN_SIDE = 16,
    LF_WINDOW_MAX_SIDE = 8192,
};

typedef struct lf_gfx_window {
    SDL_Window *window;
    SDL_GLContext context;
    bool software; // there is no GPU behind it
} lf_gfx_window_t;

// With a width of 0 it picks a size that suits the renderer. It needs closing even after a failure.
lf_status_t lf_gfx_window_open(lf_gfx_window_t *window, int width, int height, lf_error_t *error);

// The last thing that the program frees.
void lf_gfx_window_close(lf_gfx_window_t *window);

void lf_gfx_window_toggle_full_screen(const lf_gfx_window_t *window);
