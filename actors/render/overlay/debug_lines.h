// F7's lines in the world: cells, collision and bodies. They show through walls, and fade with
// distance.
#pragma once

#include "render/overlay/context.h"

#define LF_LINE_CELL LF_INK_GOLD
#define LF_LINE_DOORWAY LF_INK_VIOLET
#define LF_LINE_SOLID ((lf_rgba_t){90, 220, 255, 255})
#define LF_LINE_BODY LF_INK_GREEN
#define LF_LINE_SERVER ((lf_rgba_t){255, 110, 90, 255})

// `stats` says where the server has each body, and may be NULL.
void lf_debug_lines_draw(lf_overlay_context_t *context, const lf_scene_object_t *player,
                         const Lf__DebugStats *stats);
