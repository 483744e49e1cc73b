// The real pilot in a seeded run. Every verb that takes time is called at random, and cut across by
// other calls, by the server and by the link. Then all goes calm. Each call must have had exactly
// one verdict, and the server must have the player where the client does, in height too.
#pragma once

#include <stdio.h>

#include "demo/layout.h"
#include "pipeline.h"

// Summed over runs. One in which nothing was interrupted would pass too.
typedef struct lf_call_counts {
    uint64_t succeeded, failed, unknown, made_while_cut_off;
    uint64_t rescued; // players who got no destination, and whom the server took to have arrived
} lf_call_counts_t;

typedef struct lf_call_stage {
    const lf_dat_t *demo;
    const lf_layout_t *layout;
    const char *route; // the path of a file that holds lf_calls_route
    FILE *narration;   // optional
} lf_call_stage_t;

extern const char lf_calls_route[];

// False, with what is wrong, if the run breaks a rule.
bool lf_calls_play(const lf_call_stage_t *stage, uint64_t seed, lf_call_counts_t *counts,
                   lf_error_t *breach);
