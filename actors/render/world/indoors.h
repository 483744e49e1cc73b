// Loading and drawing rooms.
#pragma once

#include "render/world/painter_state.h"

// Loads the rooms that may be seen, in the landblock of `cell`, and keeps them.
void lf_want_rooms(lf_painter_t *painter, const lf_art_portal_set_t *portal_set, uint32_t cell);

// Those that the painter's culling has found, with all that is in them.
void lf_draw_rooms(lf_painter_t *painter);
