// A model that stands somewhere, and the shapes with which it stops movers.
#pragma once

#include "collision/shape/mesh.h"
#include "geom/position.h"

typedef struct lf_instance {
    const lf_model_t *model;
    lf_position_t position;
    float scale;
    float part_offset_scale;       // the same, except in scenery
    const lf_frame_t *part_frames; // NULL for the model's own
    bool by_parts;                 // it collides by its parts' BSP trees
    bool is_static;
} lf_instance_t;

// Where a part is, in the landblock.
lf_axes_t lf_instance_part(const lf_instance_t *instance, uint32_t part);

typedef enum lf_obstacle_kind {
    LF_OBSTACLE_TREES,
    LF_OBSTACLE_CYLINDERS,
    LF_OBSTACLE_SPHERES,
} lf_obstacle_kind_t;

// Its shapes are scaled, and lie in the landblock of `cell`.
typedef struct lf_obstacle {
    lf_box_t box; // no sphere outside this meets any shape
    uint32_t cell;
    lf_obstacle_kind_t kind;
    uint32_t count;
    union {
        void *shapes;
        lf_placed_bsp_t *trees;
        lf_cylinder_t *cylinders;
        lf_sphere_t *spheres;
    };
    lf_quat_t rotation;
    struct lf_body *body; // NULL for what belongs to a landblock
} lf_obstacle_t;

// The room that `shapes` needs for an instance of this model.
size_t lf_obstacle_shape_bytes(const lf_model_t *model);

// Sets all but `body`, writing to `shapes`.
void lf_obstacle_place(lf_obstacle_t *obstacle, const lf_instance_t *instance);

// Whether a sphere in the landblock of `cell` is in any of its shapes.
bool lf_obstacle_overlaps(const lf_obstacle_t *obstacle, lf_sphere_t sphere, uint32_t cell);

// `reach` is how near the centre must be to the axis.
static inline bool lf_cylinder_overlaps(const lf_cylinder_t *cylinder, const lf_sphere_t *sphere,
                                        float reach)
{
    const lf_vec3_t offset = lf_vec3_sub(sphere->centre, cylinder->base);
    const float half = cylinder->height / 2;
    return offset.x * offset.x + offset.y * offset.y <= reach * reach &&
           fabsf(half - offset.z) <= half + sphere->radius - LF_EPSILON;
}
