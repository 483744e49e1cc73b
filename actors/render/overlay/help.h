// The list of keys that F1 shows.
#pragma once

#include "render/overlay/canvas.h"

typedef struct lf_help_row {
    char keys[96];
    const char *effect;
} lf_help_row_t;

void lf_help_draw(lf_canvas_t *canvas, const lf_help_row_t *help, size_t count);
