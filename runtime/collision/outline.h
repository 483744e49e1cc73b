// What a world collides with, as lines for a viewer to draw.
#pragma once

#include "collision/model.h"
#include "collision/world.h"

// Is given each line.
typedef struct lf_tracing {
    void (*line)(void *context, lf_vec3_t from, lf_vec3_t to);
    void *context;
} lf_tracing_t;

void lf_outline_sphere(lf_sphere_t sphere, lf_tracing_t tracing);

// With no height it is a ring.
void lf_outline_cylinder(lf_cylinder_t cylinder, lf_tracing_t tracing);

// The edges of a land cell's ground, or of a room's walls, in its landblock. Nothing if the cell is
// not loaded.
void lf_outline_cell(const lf_world_t *world, uint32_t cell, lf_tracing_t tracing);

// The walls and statics within `metres`, which is at most a land cell's side, in the landblock of
// `position`. Indoors, they are those of the rooms that can be seen from its own.
void lf_outline_solids(const lf_world_t *world, const lf_position_t *position, float metres,
                       lf_tracing_t tracing);
