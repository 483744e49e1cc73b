// The tracer writes the placement trace and the log of the server's messages, so that neither
// placement nor the session waits on a disk.
#pragma once

#include <stdio.h>

#include "actor/actor.h"

enum {
    LF_TRACE_VERSION = 1, // stands in a trace's first line
};

// The files stay the caller's, to close after the system is destroyed. One for which nothing is
// sent may be NULL.
void lf_tracer_install(lf_actor_t *actor, FILE *trace, FILE *messages);
