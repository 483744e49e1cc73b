// The radar, with the player's heading upward, and under it where the player is.
#pragma once

#include "render/overlay/context.h"

void lf_radar_draw(lf_overlay_context_t *context, const lf_scene_object_t *player);
