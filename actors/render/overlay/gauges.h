// The player's vitals, and the charge of a jump.
#pragma once

#include "render/overlay/context.h"

// A zeroed one is ready.
typedef struct lf_gauges {
    bool charging;
    uint64_t charge_start_ns;
} lf_gauges_t;

void lf_gauges_draw(const lf_gauges_t *gauges, lf_overlay_context_t *context,
                    const lf_scene_object_t *player);
