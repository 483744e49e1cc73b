// The demo world's effects, in the same records as retail's.
#pragma once

#include "demo/builder.h"

// The scripts that Setups play by themselves.
enum {
    LF_SCRIPT_PORTAL = 0x3300A000,
    LF_SCRIPT_LIFESTONE,
    LF_SCRIPT_TORCH,
    LF_SCRIPT_BRAZIER,
    LF_SCRIPT_HEARTH,
    LF_SCRIPT_FIRE_BOLT,
    LF_SCRIPT_FROST_BOLT,
    LF_SCRIPT_FORCE_BOLT,
    LF_SCRIPT_ACID_BOLT,
};

// The tables have the ids that ACE's world database gives people and bolts.
enum {
    LF_EFFECTS_OF_BODIES = 0x34000004,
    LF_EFFECTS_OF_FIRE_BOLTS = 0x34000005,
    LF_EFFECTS_OF_FROST_BOLTS = 0x34000006,
    LF_EFFECTS_OF_FORCE_BOLTS = 0x34000009,
};

void lf_effects_build(lf_builder_t *builder);
