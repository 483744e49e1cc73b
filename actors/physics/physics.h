// The physics actor: the bodies of any number of clients, each client in a world of its own. It
// moves them on a fixed tick, which runs only while a body is moving. It places a body only when
// placement says so. proto/physics.proto has its messages.
#pragma once

#include "actor/actor.h"
#include "metrics/metrics.h"

enum {
    LF_PHYSICS_MAX_TICKS_IN_A_ROW = 6, // when it is further behind, the older ticks are dropped
};

// All that it sends goes to `placement`. `metrics` may be NULL. `old_rules` is for the replay of a
// recording by release 0.1.0.
void lf_physics_install(lf_actor_t *actor, lf_address_t placement, lf_metrics_t *metrics,
                        bool old_rules);
