// Turns a path of short moves into a few long legs, with room to spare at each corner.
#pragma once

#include "path/search.h"

// Fill in the first two, and leave the rest zero. The path is changed in place.
typedef struct lf_smoother {
    lf_scout_t *scout;
    lf_path_t *path;

    uint32_t pass;
    size_t corner;    // the last one that is final
    size_t good, bad; // the farthest point known to be reachable from it; the nearest that is not
} lf_smoother_t;

// Tries one change. False once there is none left.
bool lf_smoother_step(lf_smoother_t *smoother);
