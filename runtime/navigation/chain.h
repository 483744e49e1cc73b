// Chooses the quickest chain of walks, portals and a recall. It knows no paths: a walk is timed by
// its straight line, and only the dungeons' walls are known to it.
#pragma once

#include "navigation/atlas.h"

enum {
    LF_CHAIN_WALK = -1, // to the goal
    LF_CHAIN_NONE = -2,
};

// A walk that has come to nothing.
typedef struct lf_dead_end {
    lf_site_t from, stopped, to;
} lf_dead_end_t;

typedef LF_ARRAY(lf_dead_end_t) lf_dead_ends_t;

typedef struct lf_chain_question {
    const lf_atlas_t *atlas;
    lf_site_t start, goal;
    float metres_a_second;
    const lf_dead_ends_t *dead_ends;
} lf_chain_question_t;

// The index in the atlas of the first way to take, or one of the values above.
int lf_chain_first(const lf_chain_question_t *question);
