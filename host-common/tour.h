// The built-in tour, as a script.
#pragma once

#include "base/arena.h"
#include "pilot/pilot.h"

// In the demo world its arguments name that world's places. They lie in `arena`.
lf_script_source_t lf_tour_source(bool demo_world, lf_arena_t *arena);
