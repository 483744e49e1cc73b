// What the files of lf_animated_body_t share.
#pragma once

#include "motion/animated_body.h"

// Asks the animator for `animated->gait`, or for as much of it as can be played now.
void lf_animated_body_play_gait(lf_animated_body_t *animated);

// Call after anything that may have taken it off the ground or set it down.
void lf_animated_body_notice_ground(lf_animated_body_t *animated);

// Applies the hooks that fired during `stride`, and poses the parts.
void lf_animated_body_show(lf_animated_body_t *animated, const lf_root_motion_t *stride);

// One step of its move-to.
lf_move_outcome_t lf_animated_body_steer(lf_animated_body_t *animated, const lf_body_t *target);

// With no position for a body that is NULL or out of the world.
static inline lf_extent_t lf_extent_of(const lf_body_t *body)
{
    if (!body || !lf_body_in_world(body))
        return (lf_extent_t){0};
    return (lf_extent_t){&body->position, body->model->radius * body->scale,
                         body->model->height * body->scale};
}
