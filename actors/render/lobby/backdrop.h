// The picture behind the screens that lead into the game. It needs no DAT files.
#pragma once

#include "render/gpu/gpu.h"

typedef struct lf_backdrop {
    GLuint paint_program, copy_program, no_inputs, picture, framebuffer;
    int width, height; // that the picture has been painted for
} lf_backdrop_t;

// It needs closing even after a failure. A zeroed one may be closed too.
lf_status_t lf_backdrop_open(lf_backdrop_t *backdrop, lf_error_t *error);
void lf_backdrop_close(lf_backdrop_t *backdrop);

// Covers the bound framebuffer, and leaves its depth alone.
void lf_backdrop_draw(lf_backdrop_t *backdrop, int width, int height);
