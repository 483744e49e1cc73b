// Whole bodies, added to a list of faces. Their faces look outward.
#pragma once

#include "demo/mesh/faces.h"

// The body that a convex polygon sweeps along `offset`: its base, its far end, then its sides.
lf_span_t lf_faces_prism(lf_faces_t *faces, const lf_vec3_t *base, size_t count, lf_vec3_t offset,
                         uint32_t surface);

// The bottom, the top, then the four sides.
lf_span_t lf_faces_box(lf_faces_t *faces, lf_vec3_t low, lf_vec3_t high, uint32_t surface);

typedef struct lf_ring {
    float radius, z;
} lf_ring_t;

// The surface through rings about the z axis, listed from the bottom up; a radius of 0 closes an
// end. Its normals are smooth, but a ring listed twice makes a crease. The texture goes round once
// and covers the profile once, upright.
lf_span_t lf_faces_lathe(lf_faces_t *faces, const lf_ring_t *rings, size_t count, int sides,
                         uint32_t surface);
