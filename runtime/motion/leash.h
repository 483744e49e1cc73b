// The leash limits prediction: it slows, then stops, a body that strays far from the last position
// that the server gave for it (the anchor). A zeroed one does nothing.
#pragma once

#include "geom/position.h"

typedef struct lf_leash {
    float strayed;    // metres: from the anchor when armed, plus every step since
    float start, max; // where slowing starts and where the body stops; 0 while slack
} lf_leash_t;

static inline lf_leash_t lf_leash_armed(const lf_position_t *body, const lf_position_t *anchor)
{
    const float strayed = lf_position_distance(body, anchor);
    return lf_cell_is_indoors(body->cell) ? (lf_leash_t){strayed, 5, 20}
                                          : (lf_leash_t){strayed, 10, 50};
}

// What is left of the step of a body in contact.
static inline lf_vec3_t lf_leash_restrain(lf_leash_t *leash, lf_vec3_t step)
{
    if (leash->max == 0)
        return step;
    if (leash->strayed > leash->start) {
        const float slack = fmaxf(leash->max - leash->strayed, 0);
        step = lf_vec3_scale(step, slack / (leash->max - leash->start));
    }
    leash->strayed += lf_vec3_length(step);
    return step;
}

static inline bool lf_leash_forbids_jump(const lf_leash_t *leash)
{
    return leash->strayed > 0.9f * leash->max;
}
