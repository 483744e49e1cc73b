// The tracer writes the placement trace, so that placement never waits on a disk.
#pragma once

#include <stdio.h>

#include "actor/actor.h"

enum {
    LF_TRACE_VERSION = 1, // stands in a trace's first line
};

// `file` stays the caller's, to close after the system is destroyed.
void lf_tracer_install(lf_actor_t *actor, FILE *file);
