// What the player wears and wields: a figure between the slots.
#pragma once

#include "render/panels/items/look.h"

#define LF_DOLL_WIDTH (4 * LF_ITEM_PITCH + 62)
#define LF_DOLL_HEIGHT (6 * LF_ITEM_PITCH - 3)

// Where the next widget goes.
void lf_doll_draw(lf_panel_context_t *context);
