// F7's panels: each actor's traffic, placement's operations, and the tiers of landblocks.
#pragma once

#include "actor/system.h"
#include "render/overlay/context.h"

typedef struct lf_actor_rate {
    lf_actor_stats_t stats;
    double per_second;
} lf_actor_rate_t;

// A zeroed one is ready.
typedef struct lf_debug_stats {
    lf_address_t placement; // which is asked while the panels are drawn
    bool asked;             // and has not yet answered
    uint64_t asked_ns;
    const Lf__DebugStats *answer; // the last, or NULL
    lf_arena_t arena;             // holds it

    LF_ARRAY(lf_actor_rate_t) rates;
    uint64_t measured_ns;
    uint32_t frames; // since then
    double frames_per_second;
} lf_debug_stats_t;

void lf_debug_stats_free(lf_debug_stats_t *debug);

// Keeps a DebugStats message.
void lf_debug_stats_receive(lf_debug_stats_t *debug, const lf_message_t *message);

void lf_debug_stats_draw(lf_debug_stats_t *debug, lf_overlay_context_t *context,
                         const lf_system_t *system);
