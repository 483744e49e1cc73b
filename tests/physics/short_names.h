// Short names for what the physics tests say on most lines.
#pragma once

#include "game/tick.h"
#include "yard.h"

#define OUTCOME(name) LF__PLACED__OUTCOME__##name
#define OPTION(name) LF__SET_POSITION__OPTION__##name
#define FLAG(name) LF__POSE__FLAG__##name

enum {
    PLAYER = LF_YARD_PLAYER,
    REMOTE = LF_YARD_REMOTE,
    SECOND = LF_TICKS_PER_SECOND,
};
