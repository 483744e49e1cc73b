// What the files of lf_figure_t share.
#pragma once

#include "motion/figure.h"

// Asks the animator for `figure->gait`, or for as much of it as can be played now.
void lf_figure_play_gait(lf_figure_t *figure);

// Call after anything that may have taken it off the ground or set it down.
void lf_figure_notice_ground(lf_figure_t *figure);

// Acts on the cues of a stretch of playback, and poses the parts as it left them.
void lf_figure_show(lf_figure_t *figure, const lf_root_motion_t *stride);

// One step of its move-to.
lf_move_outcome_t lf_figure_steer(lf_figure_t *figure, const lf_body_t *target);

// With no position for a body that is NULL or out of the world.
static inline lf_bulk_t lf_bulk_of(const lf_body_t *body)
{
    if (!body || !lf_body_in_world(body))
        return (lf_bulk_t){0};
    return (lf_bulk_t){&body->position, body->model->radius * body->scale,
                       body->model->height * body->scale};
}
