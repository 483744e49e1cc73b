// Paints a canvas over the window's back buffer, in one draw call. It needs an OpenGL context.
#pragma once

#include "render/gpu/gpu.h"
#include "render/overlay/canvas.h"

typedef struct lf_brush {
    GLuint program, inputs, marks, atlas;
    float atlas_scale;
} lf_brush_t;

// It needs closing even after a failure. Closing a zeroed one does nothing.
lf_status_t lf_brush_open(lf_brush_t *brush, lf_error_t *error);
void lf_brush_close(lf_brush_t *brush);

// Gives the number of draw calls.
uint32_t lf_brush_paint(lf_brush_t *brush, const lf_canvas_t *canvas);
