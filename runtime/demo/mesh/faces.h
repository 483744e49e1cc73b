// Lists of flat, convex, textured polygons, and ways to change them. solids.h adds whole bodies.
//
//     lf_faces_t faces = {0};
//     lf_span_move(lf_faces_box(&faces, low, high, surface), &frame);
//     LF_ARRAY_FREE(&faces);
#pragma once

#include <float.h>
#include <stdint.h>

#include "base/array.h"
#include "geom/vec.h"

enum {
    LF_FACE_MAX_CORNERS = 16,
};

// Points nearer than this to a plane lie in it.
#define LF_FACE_TOLERANCE 0.001f

// The size of one repeat of a texture, on faces that are given no other mapping.
#define LF_TEXTURE_METRES 2.0f

typedef struct lf_corner {
    lf_vec3_t point;
    lf_vec3_t normal;
    float u, v; // v = 0 is the texture's top row
} lf_corner_t;

// The corners run counter-clockwise, seen from the front.
typedef struct lf_face {
    uint32_t surface; // a Surface's id
    uint8_t count;
    bool two_sided;
    bool is_portal;  // an opening: never drawn, never solid
    uint16_t portal; // its index among its owner's portals
    lf_plane_t plane;
    lf_corner_t corners[LF_FACE_MAX_CORNERS];
} lf_face_t;

typedef LF_ARRAY(lf_face_t) lf_faces_t;

// Some of a list's faces. It holds until the list grows.
typedef struct lf_span {
    lf_face_t *items;
    size_t count;
} lf_span_t;

// The faces from index `first` on.
static inline lf_span_t lf_faces_from(const lf_faces_t *faces, size_t first)
{
    return (lf_span_t){faces->items ? faces->items + first : NULL, faces->count - first};
}

static inline lf_span_t lf_faces_all(const lf_faces_t *faces)
{
    return lf_faces_from(faces, 0);
}

// Each call that adds faces gives their span.

// A polygon that is lit flat, with its texture upright.
lf_span_t lf_faces_polygon(lf_faces_t *faces, const lf_vec3_t *points, size_t count,
                           uint32_t surface);

// A polygon with normals and a mapping of its own.
lf_span_t lf_faces_corners(lf_faces_t *faces, const lf_corner_t *corners, size_t count,
                           uint32_t surface);

// A rectangle that shows its texture once. `corner` is its lower left, seen from the front.
lf_span_t lf_faces_panel(lf_faces_t *faces, lf_vec3_t corner, lf_vec3_t right, lf_vec3_t up,
                         uint32_t surface);

// Copies faces of another list.
lf_span_t lf_faces_append(lf_faces_t *faces, lf_span_t others);

// Each call that changes a span gives it back, so that calls can be nested.

lf_span_t lf_span_move(lf_span_t span, const lf_frame_t *frame);
lf_span_t lf_span_shift(lf_span_t span, lf_vec3_t offset);
lf_span_t lf_span_flip(lf_span_t span);
lf_span_t lf_span_two_sided(lf_span_t span);

// Maps each face flat and upright, with `metres` to one repeat of its texture.
lf_span_t lf_span_map_flat(lf_span_t span, float metres);

// A box along the axes.
typedef struct lf_bounds {
    lf_vec3_t low, high;
} lf_bounds_t;

#define LF_BOUNDS_EMPTY ((lf_bounds_t){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}})

lf_bounds_t lf_span_bounds(lf_span_t span);
void lf_bounds_add_face(lf_bounds_t *bounds, const lf_face_t *face);
lf_sphere_t lf_bounds_sphere(lf_bounds_t bounds);

lf_vec3_t lf_face_centre(const lf_face_t *face);

typedef enum lf_side {
    LF_SIDE_IN_PLANE = 0,
    LF_SIDE_FRONT = 1,
    LF_SIDE_BACK = 2,
    LF_SIDE_BOTH = LF_SIDE_FRONT | LF_SIDE_BACK,
} lf_side_t;

lf_side_t lf_face_side(const lf_face_t *face, const lf_plane_t *plane);

// Cuts a face that lies on both sides of a plane. Either part may be written over the face.
void lf_face_split(const lf_face_t *face, const lf_plane_t *plane, lf_face_t *front,
                   lf_face_t *back);
