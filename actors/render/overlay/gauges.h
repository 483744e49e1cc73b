// The player's vitals, the charge of a jump, and the card of the selected object.
#pragma once

#include "render/overlay/context.h"

// A zeroed one is ready.
typedef struct lf_gauges {
    bool charging;
    uint64_t charge_start_ns;
} lf_gauges_t;

// Drops the selection if that has left the world.
void lf_gauges_draw(const lf_gauges_t *gauges, lf_overlay_context_t *context,
                    const lf_scene_object_t *player);
