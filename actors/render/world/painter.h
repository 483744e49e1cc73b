// Draws the world as one eye sees it. What is drawn, and in which order, depends on the eye's cell:
//
//     outdoors  terrain, props and objects, sky; each building's rooms within its doorways; what
//     blends indoors   the outdoors, if it shows through any portal; then, on a fresh depth, the
//     rooms
#pragma once

#include "render/world/painter_state.h"

// What one frame shows.
typedef struct lf_shot {
    int width, height;
    lf_position_t eye; // with cell 0, the frame is black
    uint64_t now_ns;
    double server_seconds;
    float player_opacity;
} lf_shot_t;

// Takes a painter with `source`, the `actor` and `streaming` of `store`, and the `scene` of
// `objects` filled in. It must not move, and needs closing even after a failure.
lf_status_t lf_painter_open(lf_painter_t *painter, const lf_render_settings_t *settings,
                            lf_error_t *error);
lf_status_t lf_painter_change_settings(lf_painter_t *painter, const lf_render_settings_t *settings,
                                       lf_error_t *error);
void lf_painter_close(lf_painter_t *painter);

void lf_painter_draw(lf_painter_t *painter, const lf_shot_t *shot);
