// What the eye sees. The map is too wide for floats, so everything is drawn in metres from the eye.
#pragma once

#include "geom/position.h"

#define LF_VIEW_NEAR_METRES 0.1f
#define LF_VIEW_FAR_METRES 4000.0f

// A part of the picture, in metres right of and above its middle at one metre from the eye.
typedef struct lf_window {
    float left, right, bottom, top;
} lf_window_t;

#define LF_WINDOW_SHUT ((lf_window_t){INFINITY, -INFINITY, INFINITY, -INFINITY})

typedef struct lf_view {
    lf_position_t eye; // which looks along its +y
    lf_vec3_t right, forward, up;
    int width, height;
    lf_window_t whole;
    float pixel; // its side, in a window's units
} lf_view_t;

// What is seen through a window: the space in front of four planes through the eye.
typedef struct lf_frustum {
    lf_vec3_t normals[4];
} lf_frustum_t;

lf_view_t lf_view_make(const lf_position_t *eye, int width, int height);

// From the eye's space to OpenGL's clip space, by columns.
void lf_view_projection(const lf_view_t *view, float matrix[4][4]);

lf_frustum_t lf_view_frustum(const lf_view_t *view, lf_window_t window);

// The part of `within` that a convex polygon covers. `offset` is added to its corners.
lf_window_t lf_view_cover(const lf_view_t *view, const lf_vec3_t *corners, uint32_t count,
                          lf_vec3_t offset, lf_window_t within);

// From the eye to the corner of the landblock that holds `cell`.
static inline lf_vec3_t lf_view_offset(const lf_view_t *view, uint32_t cell)
{
    return lf_vec3_sub(lf_cell_offset(view->eye.cell, cell), view->eye.origin);
}

static inline lf_sphere_t lf_sphere_moved(lf_sphere_t sphere, lf_vec3_t offset)
{
    return (lf_sphere_t){lf_vec3_add(sphere.centre, offset), sphere.radius};
}

static inline bool lf_frustum_sees(const lf_frustum_t *frustum, lf_sphere_t sphere)
{
    for (int i = 0; i < 4; i++) {
        if (!(lf_vec3_dot(frustum->normals[i], sphere.centre) > -sphere.radius))
            return false;
    }
    return true;
}

static inline bool lf_window_is_open(lf_window_t window)
{
    return window.left < window.right && window.bottom < window.top;
}

// The least window that holds both.
static inline lf_window_t lf_window_join(lf_window_t a, lf_window_t b)
{
    return (lf_window_t){fminf(a.left, b.left), fmaxf(a.right, b.right), fminf(a.bottom, b.bottom),
                         fmaxf(a.top, b.top)};
}

static inline bool lf_window_holds(lf_window_t outer, lf_window_t inner)
{
    return outer.left <= inner.left && outer.right >= inner.right && outer.bottom <= inner.bottom &&
           outer.top >= inner.top;
}
