// Creatures wander by move-to orders, which the sandbox carries out on the real geometry while it
// sends five positions a second, as ACE does. One that no player knows of stands frozen.
#pragma once

#include "sandbox/core/entity.h"

// Creatures of one class that wander within `radius` of one place.
typedef struct lf_sb_spawn_group {
    uint32_t class_id, count;
    lf_position_t centre;
    float radius;
    bool restless; // they jump, and never pause
} lf_sb_spawn_group_t;

// They appear once their landblocks have loaded.
void lf_sb_creatures_spawn_later(lf_sandbox_t *sandbox, const lf_sb_spawn_group_t *group);
