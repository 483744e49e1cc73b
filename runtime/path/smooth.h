// Turns a trail of short strides into a few long legs, with room to spare at each corner.
#pragma once

#include "path/search.h"

// Fill in the first two, and leave the rest zero. The trail is changed in place.
typedef struct lf_smoother {
    lf_scout_t *scout;
    lf_trail_t *trail;

    uint32_t pass;
    size_t corner;    // the last that has been settled
    size_t good, bad; // the furthest footing that it is known to see, and the nearest it does not
} lf_smoother_t;

// Tries one change. False once there is none left.
bool lf_smoother_step(lf_smoother_t *smoother);
