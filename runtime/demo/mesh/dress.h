// Bodies made of a material, with its picture at its proper size.
#pragma once

#include "demo/materials/materials.h"
#include "demo/mesh/solids.h"

// Covers faces with a material, mapped flat.
lf_span_t lf_span_dress(lf_span_t span, lf_material_t material);

// One polygon.
lf_span_t lf_faces_sheet(lf_faces_t *faces, const lf_vec3_t *points, size_t count,
                         lf_material_t material);

// A box between any two opposite corners.
lf_span_t lf_faces_block(lf_faces_t *faces, lf_vec3_t a, lf_vec3_t b, lf_material_t material);

// One that is both drawn and collided with.
void lf_faces_solid_block(lf_faces_t *drawn, lf_faces_t *solid, lf_vec3_t a, lf_vec3_t b,
                          lf_material_t material);

// A square beam between two points, with the grain running along it.
lf_span_t lf_faces_beam(lf_faces_t *faces, lf_vec3_t from, lf_vec3_t to, float thickness,
                        lf_material_t material);

// A lathed body, wrapped in a whole number of repeats.
lf_span_t lf_faces_turned(lf_faces_t *faces, const lf_ring_t *rings, size_t count, int sides,
                          lf_material_t material);

// An upright picture that looks toward +y, with the middle of its lower edge on `foot`.
lf_span_t lf_faces_picture(lf_faces_t *faces, lf_vec3_t foot, float width, float height,
                           lf_material_t material);
