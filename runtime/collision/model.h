// The collision form of a Setup or a bare GfxObj. Immutable, and shared between threads.
#pragma once

#include "collision/catalog.h"
#include "geom/vec.h"

typedef struct lf_mesh lf_mesh_t;

// Always upright, whatever the rotation of its object.
typedef struct lf_cylinder {
    lf_vec3_t base;
    float radius, height;
} lf_cylinder_t;

typedef struct lf_model_part {
    const lf_mesh_t *mesh;
    lf_frame_t frame; // at rest, in the model's space
    float scale;
} lf_model_part_t;

// As a mover, a model is its first two spheres: the foot and the head. As an obstacle it is its
// parts' BSP trees, or else its cylinders, or else its spheres.
typedef struct lf_model {
    bool has_bsp; // whether any part has a physics BSP
    uint32_t part_count, cylinder_count, sphere_count;
    const lf_model_part_t *parts;
    const lf_cylinder_t *cylinders;
    const lf_sphere_t *spheres;
    lf_sphere_t sorting_sphere;
    float height, radius;
    float step_up, step_down;
    struct lf_shared *shared; // private
} lf_model_t;

// Gives a reference. LF_NOT_FOUND if the files lack the model or one of its parts.
lf_status_t lf_model_load(lf_catalog_t *catalog, uint32_t id, const lf_model_t **model,
                          lf_error_t *error);

// Gives a reference back. `model` may be NULL.
void lf_model_release(const lf_model_t *model);
