// Interior cells from the store, which is asked to load those that it lacks.
#pragma once

#include "render/world/painter_state.h"

enum {
    LF_ROOM_PRIORITY = 1 // of loading any but the eye's own, which comes first
};

// Both give NULL unless the cell is an interior one, and loaded. The second is an lf_room_finder_t.
const lf_asset_t *lf_want_room(lf_painter_t *painter, uint32_t cell);
const lf_art_room_t *lf_find_room(void *painter, uint32_t cell);
