// A body as others meet it: its shapes, and its shadows in the cells that it reaches.
#pragma once

#include "collision/land/cell_list.h"

typedef struct lf_presence {
    lf_obstacle_t obstacle;
    lf_frame_t *part_frames; // NULL unless its model has a physics BSP
    bool as_mover; // its cells are those of its foot and head, since a search put it there
    uint32_t shadow_count, shadow_capacity;
    lf_shadow_t *shadows;
} lf_presence_t;

void lf_presence_create(lf_body_t *body);
void lf_presence_destroy(lf_body_t *body);

// Brings the shapes and shadows up to date with the body's position, state and pose.
void lf_presence_refresh(lf_body_t *body);

// The same after a search, which has already listed the cells of the body's foot and head.
void lf_presence_arrive(lf_body_t *body, const lf_cell_list_t *cells);

// Removes the shadows.
void lf_presence_withdraw(lf_body_t *body);

// Whether the foot or head of another solid body is in its shapes.
bool lf_presence_is_overlapped(const lf_body_t *body);

// Writes a body's foot and, if it has one, its head, as they are at this origin and rotation.
// Gives their number.
static inline uint32_t lf_mover_spheres(const lf_body_t *body, const lf_frame_t *frame,
                                        lf_sphere_t spheres[2])
{
    static const lf_sphere_t stand_in = {{0, 0, 0.1f}, 0.1f};
    const lf_model_t *model = body->model;
    const lf_sphere_t *source = model->sphere_count ? model->spheres : &stand_in;
    const float scale = model->sphere_count ? body->scale : 1;
    const uint32_t count = model->sphere_count > 1 ? 2 : 1;
    for (uint32_t i = 0; i < count; i++) {
        spheres[i] =
            (lf_sphere_t){lf_frame_from_local(frame, lf_vec3_scale(source[i].centre, scale)),
                          source[i].radius * scale};
    }
    return count;
}
