// Paints the toolkit's triangles with OpenGL. Letters and icons are bound together, so that a panel
// full of both is still one draw call.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "render/ui/look.h"

#define LF_UI_ICON_U 2.0f // is added to the u of a point in the icons' atlas

typedef struct lf_ui_vertex {
    float x, y, u, v; // the first two in pixels
    lf_rgba_t colour;
} lf_ui_vertex_t;

typedef struct lf_ui_triangles {
    uint32_t program, inputs, vertices, indices, letters;
    uint32_t icons; // the caller's texture, or 0
    int height;
} lf_ui_triangles_t;

typedef struct lf_ui_batch {
    size_t first_index, index_count, first_vertex;
    int left, top, right, bottom; // it is cut to these pixels
    uint32_t picture;             // a texture in place of the icons, or 0
} lf_ui_batch_t;

// It needs closing even after a failure.
lf_status_t lf_ui_triangles_open(lf_ui_triangles_t *self, lf_error_t *error);
void lf_ui_triangles_close(lf_ui_triangles_t *self);

// A byte of coverage a pixel.
void lf_ui_triangles_set_letters(lf_ui_triangles_t *self, const uint8_t *atlas, int width,
                                 int height);

// Into the bound framebuffer: any number of loads, each followed by its batches.
void lf_ui_triangles_begin(lf_ui_triangles_t *self, int width, int height);
void lf_ui_triangles_load(const lf_ui_vertex_t *vertices, size_t vertex_count,
                          const uint16_t *indices, size_t index_count);
void lf_ui_triangles_draw(const lf_ui_triangles_t *self, const lf_ui_batch_t *batch);
void lf_ui_triangles_end(void);
