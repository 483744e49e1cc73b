// Cutting faces with planes and with convex bodies, whose own faces look outward.
#pragma once

#include "demo/mesh/faces.h"

// Keeps the part of a face that lies inside the body or on its surface. False if there is none.
bool lf_face_clip(lf_face_t *face, lf_span_t body);

// Removes those parts from all of the faces.
void lf_faces_subtract(lf_faces_t *faces, lf_span_t body);

// Cuts in two each face that crosses the plane.
void lf_faces_slice(lf_faces_t *faces, const lf_plane_t *plane);
