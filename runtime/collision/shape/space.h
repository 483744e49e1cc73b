// Frames as matrices, and boxes: the forms that are quickest to test against.
#pragma once

#include <float.h>

#include "base/macros.h"
#include "collision/shape/lanes.h"
#include "geom/cell_id.h"

// A frame, with its axes worked out.
typedef struct lf_axes {
    lf_vec3_t x, y, z;
    lf_vec3_t origin;
} lf_axes_t;

static inline lf_axes_t lf_axes_of(const lf_frame_t *frame)
{
    return (lf_axes_t){
        .x = lf_quat_rotate(frame->rotation, lf_vec3(1, 0, 0)),
        .y = lf_quat_rotate(frame->rotation, lf_vec3(0, 1, 0)),
        .z = lf_quat_rotate(frame->rotation, lf_vec3(0, 0, 1)),
        .origin = frame->origin,
    };
}

static inline lf_vec3_t lf_axes_turn_out(const lf_axes_t *axes, lf_vec3_t local)
{
    const lf_vec3_t level = lf_vec3_add_scaled(lf_vec3_scale(axes->x, local.x), axes->y, local.y);
    return lf_vec3_add_scaled(level, axes->z, local.z);
}

static inline lf_vec3_t lf_axes_turn_in(const lf_axes_t *axes, lf_vec3_t vector)
{
    return lf_vec3(lf_vec3_dot(axes->x, vector), lf_vec3_dot(axes->y, vector),
                   lf_vec3_dot(axes->z, vector));
}

static inline lf_vec3_t lf_axes_point_out(const lf_axes_t *axes, lf_vec3_t local)
{
    return lf_vec3_add(axes->origin, lf_axes_turn_out(axes, local));
}

static inline lf_plane_t lf_axes_plane_out(const lf_axes_t *axes, lf_plane_t local)
{
    const lf_vec3_t normal = lf_axes_turn_out(axes, local.normal);
    return (lf_plane_t){normal, local.d - lf_vec3_dot(normal, axes->origin)};
}

// A model's sphere, scaled and turned about the model's origin.
static inline lf_sphere_t lf_sphere_posed(const lf_sphere_t *sphere, lf_quat_t rotation,
                                          float scale)
{
    lf_vec3_t centre = lf_vec3_scale(sphere->centre, scale);
    // Most are straight above the origin of a body that is upright.
    if (rotation.x != 0 || rotation.y != 0 || centre.x != 0 || centre.y != 0)
        centre = lf_quat_rotate(rotation, centre);
    return (lf_sphere_t){centre, sphere->radius * scale};
}

static inline bool lf_same_landblock(uint32_t cell, uint32_t other)
{
    return __builtin_expect(lf_cell_landblock(cell ^ other) == 0, true);
}

// A point in the landblock of the cell `from`, as a point in the landblock of `to`.
static inline lf_vec3_t lf_carry(lf_vec3_t point, uint32_t from, uint32_t to)
{
    if (lf_same_landblock(from, to))
        return point;
    return lf_vec3_add(point, lf_cell_offset(to, from));
}

static inline bool lf_spheres_overlap(const lf_sphere_t *a, const lf_sphere_t *b)
{
    const float reach = a->radius + b->radius;
    return lf_vec3_length_squared(lf_vec3_sub(a->centre, b->centre)) < reach * reach;
}

typedef struct lf_box {
    lf_lanes_t low, high; // x, y, z and 0
} lf_box_t;

#define LF_BOX_EMPTY ((lf_box_t){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}})

static inline lf_box_t lf_box_around(lf_vec3_t centre, float radius)
{
    const lf_lanes_t half = {radius, radius, radius, 0};
    return (lf_box_t){lf_lanes(centre) - half, lf_lanes(centre) + half};
}

static inline lf_box_t lf_box_join(lf_box_t a, lf_box_t b)
{
    return (lf_box_t){lf_lanes_min(a.low, b.low), lf_lanes_max(a.high, b.high)};
}

static inline lf_box_t lf_box_moved(const lf_box_t *box, lf_vec3_t offset)
{
    return (lf_box_t){box->low + lf_lanes(offset), box->high + lf_lanes(offset)};
}

static inline bool lf_boxes_overlap(const lf_box_t *a, const lf_box_t *b)
{
    return !lf_lanes_bits((a->low > b->high) | (b->low > a->high));
}
