#include "collision/shape/polygon.h"

static lf_edge_t build_edge(lf_vec3_t start, lf_vec3_t end, lf_vec3_t normal)
{
    lf_edge_t edge = {.start = start, .along = lf_vec3_sub(end, start)};
    edge.length = lf_vec3_length(edge.along);
    edge.inward = lf_vec3_cross(normal, edge.along);
    // Nothing is outside an edge of no length.
    if (!lf_vec3_normalize(&edge.along) || !lf_vec3_normalize(&edge.inward))
        return (lf_edge_t){.start = start};
    return edge;
}

lf_polygon_t lf_polygon_build(const lf_dat_polygon_t *source, const lf_dat_vertex_t *vertices,
                              lf_arena_t *arena)
{
    if (lf_vec3_is_zero(source->plane.normal))
        return LF_NO_POLYGON;

    lf_edge_t *edges = LF_ARENA_NEW(arena, lf_edge_t, source->corner_count);
    lf_vec3_t start = vertices[source->corners[source->corner_count - 1]].position;
    for (uint32_t i = 0; i < source->corner_count; i++) {
        const lf_vec3_t end = vertices[source->corners[i]].position;
        edges[i] = build_edge(start, end, source->plane.normal);
        start = end;
    }
    return (lf_polygon_t){source->plane, source->corner_count, edges};
}

static lf_vec3_t drop_onto(const lf_plane_t *plane, lf_vec3_t point, lf_vec3_t up)
{
    const float height = lf_plane_distance(plane, point) / lf_vec3_dot(plane->normal, up);
    return lf_vec3_add_scaled(point, up, -height);
}

bool lf_polygon_carries(const lf_polygon_t *polygon, const lf_sphere_t *sphere, lf_vec3_t up)
{
    if (lf_vec3_dot(polygon->plane.normal, up) < LF_EPSILON)
        return false;

    const lf_vec3_t below = drop_onto(&polygon->plane, sphere->centre, up);
    const float overhang = sphere->radius / 2;
    for (uint32_t i = 0; i < polygon->edge_count; i++) {
        const lf_edge_t *edge = &polygon->edges[i];
        const lf_vec3_t from_start = lf_vec3_sub(below, edge->start);
        const float depth = lf_vec3_dot(from_start, edge->inward);
        if (depth < 0) {
            const float along = lf_vec3_dot(from_start, edge->along);
            return -depth <= overhang && along >= 0 && along <= edge->length;
        }
        if (lf_vec3_length_squared(from_start) <= overhang * overhang)
            return true;
    }
    return true;
}

const lf_edge_t *lf_polygon_crossed_edge(const lf_polygon_t *polygon, lf_vec3_t point, lf_vec3_t up)
{
    if (fabsf(lf_vec3_dot(polygon->plane.normal, up)) < LF_EPSILON)
        return NULL;

    const lf_vec3_t below = drop_onto(&polygon->plane, point, up);
    for (uint32_t i = 0; i < polygon->edge_count; i++) {
        const lf_edge_t *edge = &polygon->edges[i];
        if (lf_vec3_dot(lf_vec3_sub(below, edge->start), edge->inward) < 0)
            return edge;
    }
    return NULL;
}
