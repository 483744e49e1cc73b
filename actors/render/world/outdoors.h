// Loading and drawing the terrain, what stands on it, and the sky.
#pragma once

#include "render/world/painter_state.h"

// Loads the terrain round the eye and what stands on it, and keeps them.
void lf_want_outdoors(lf_painter_t *painter);
void lf_draw_outdoors(lf_painter_t *painter, lf_window_t window);
