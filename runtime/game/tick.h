// The game's fixed step, and how far from the player it is taken.
#pragma once

#include "base/duration.h"

enum {
    LF_TICKS_PER_SECOND = 30,
    LF_TICK_RANGE_METRES = 96, // remotes farther from the player stand still
};

#define LF_TICK_SECONDS (1.0f / LF_TICKS_PER_SECOND)
#define LF_TICK_NS (LF_SECOND / LF_TICKS_PER_SECOND) // rounded down
