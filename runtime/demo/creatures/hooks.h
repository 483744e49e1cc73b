// What happens during a creature's clips: where a blow lands, and what is heard.
#pragma once

#include "demo/creatures/motions.h"
#include "demo/mesh/animations.h"

typedef struct lf_act_hooks {
    size_t count;
    lf_hook_plan_t items[2];
} lf_act_hooks_t;

lf_act_hooks_t lf_cycle_hooks(lf_creature_motion_t act, size_t frames);
lf_act_hooks_t lf_link_hooks(lf_creature_motion_t from, lf_creature_motion_t to, size_t frames);
