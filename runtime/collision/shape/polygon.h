// Convex polygons, and spheres against them.
#pragma once

#include "collision/shape/space.h"
#include "dat/mesh.h"

typedef struct lf_edge {
    lf_vec3_t start;
    lf_vec3_t inward; // in the polygon's plane, of length 1
    lf_vec3_t along;  // likewise
    float length;
} lf_edge_t;

typedef struct lf_polygon {
    lf_plane_t plane;
    uint32_t edge_count;
    const lf_edge_t *edges; // the first leads from the last corner to the first
} lf_polygon_t;

// Out of every sphere's reach. It stands for one that encloses nothing, too.
#define LF_NO_POLYGON ((lf_polygon_t){.plane.d = FLT_MAX})

lf_polygon_t lf_polygon_build(const lf_dat_polygon_t *source, const lf_dat_vertex_t *vertices,
                              lf_arena_t *arena);

// Whether the centre is within the radius, less LF_EPSILON, of the polygon, on either side.
static inline bool lf_polygon_touches(const lf_polygon_t *polygon, const lf_sphere_t *sphere)
{
    const float height = lf_plane_distance(&polygon->plane, sphere->centre);
    const float reach = sphere->radius - LF_EPSILON;
    if (fabsf(height) > reach)
        return false;

    const float sideways_squared = reach * reach - height * height;
    bool inside = true;
    for (uint32_t i = 0; i < polygon->edge_count; i++) {
        const lf_edge_t *edge = &polygon->edges[i];
        const lf_vec3_t from_start = lf_vec3_sub(sphere->centre, edge->start);
        const float depth = lf_vec3_dot(from_start, edge->inward);
        if (depth >= 0)
            continue;
        if (depth * depth > sideways_squared)
            return false;
        const float along = lf_vec3_dot(from_start, edge->along);
        const float past_end = along - LF_CLAMP(along, 0, edge->length);
        if (depth * depth + past_end * past_end <= sideways_squared)
            return true;
        inside = false;
    }
    return inside;
}

// Whether a sphere is enough above the polygon to stand on it: its centre may overhang an edge by
// half its radius.
bool lf_polygon_carries(const lf_polygon_t *polygon, const lf_sphere_t *sphere, lf_vec3_t up);

// The first edge that a point above the polygon's plane has gone over, or NULL.
const lf_edge_t *lf_polygon_crossed_edge(const lf_polygon_t *polygon, lf_vec3_t point,
                                         lf_vec3_t up);
