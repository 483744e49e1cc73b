// A body as an obstacle to others: its shapes, and its entries in the shadow lists of the cells
// that it reaches.
#pragma once

#include "collision/land/cell_list.h"

// The radius of the sphere that stands in for a model that has no spheres.
#define LF_STAND_IN_RADIUS 0.1f

typedef struct lf_presence {
    lf_obstacle_t obstacle;
    lf_frame_t *part_frames; // NULL unless its model has a physics BSP
    bool as_mover; // its cells are those of its foot and head, since a search put it there
    uint32_t shadow_count, shadow_capacity;
    lf_shadow_t *shadows;
} lf_presence_t;

// Makes a zeroed body of this model in this world, with its presence; and frees both.
lf_body_t *lf_presence_create(lf_world_t *world, const lf_model_t *model);
void lf_presence_destroy(lf_body_t *body);

// Brings the shapes and shadows up to date with the body's position, state and pose.
void lf_presence_refresh(lf_body_t *body);

// The same after a search, which has already listed the cells of the body's foot and head.
void lf_presence_arrive(lf_body_t *body, const lf_cell_list_t *cells);

// Removes the shadows.
void lf_presence_withdraw(lf_body_t *body);

// Whether the foot or head of another solid body is in its shapes.
bool lf_presence_is_overlapped(const lf_body_t *body);

// Writes a body's foot and head, relative to its origin, and gives their number. With no head, both
// are the foot.
static inline uint32_t lf_mover_spheres(const lf_body_t *body, lf_quat_t rotation,
                                        lf_sphere_t spheres[2])
{
    const lf_model_t *model = body->model;
    if (!model->sphere_count) {
        spheres[0] = spheres[1] = (lf_sphere_t){{0, 0, LF_STAND_IN_RADIUS}, LF_STAND_IN_RADIUS};
        return 1;
    }
    const uint32_t count = LF_MIN(model->sphere_count, 2);
    spheres[0] = lf_sphere_posed(&model->spheres[0], rotation, body->scale);
    spheres[1] = lf_sphere_posed(&model->spheres[count - 1], rotation, body->scale);
    return count;
}
