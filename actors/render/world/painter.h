// Draws the world as one eye sees it. What is drawn, and in which order, depends on the eye's cell:
//
//     outdoors  terrain, things, sky; each building's rooms within its doorways; what blends
//     indoors   the outdoors, if it shows through any portal; then, on a fresh depth, the rooms
#pragma once

#include "render/gpu/doorways.h"
#include "render/gpu/draw_list.h"
#include "render/gpu/land.h"
#include "render/world/daylight.h"
#include "render/world/puppet.h"
#include "render/world/shadow.h"
#include "render/world/sight.h"

// A landblock's place from the eye's.
typedef struct lf_neighbour {
    int8_t east, north;
    uint8_t distance; // rounded
} lf_neighbour_t;

// A building whose doorways are in view.
typedef struct lf_seen_building {
    const lf_art_building_t *building;
    lf_vec3_t offset; // from the eye to the corner of its landblock
    float distance;   // of the nearest
} lf_seen_building_t;

typedef struct lf_painter {
    const lf_art_source_t *source;
    lf_gpu_t gpu;
    lf_store_t store;
    lf_stage_t stage;

    lf_land_t land;
    uint64_t grounds_left;             // to copy to the GPU: a bit for each
    LF_ARRAY(lf_neighbour_t) in_range; // the nearest first
    uint16_t wanted_around;            // the landblock round which those were last asked for
    uint64_t want_again_ns;
    lf_doorways_t doorways;
    lf_gpu_mesh_t shadow;
    lf_draw_list_t outdoors, indoors, sky;
    lf_sight_t sight;
    LF_ARRAY(lf_seen_building_t) entrances;

    // Of this frame.
    lf_view_t view;
    lf_daylight_t daylight;
    double seconds;
    lf_art_lamp_t player_lamp; // from the eye
} lf_painter_t;

// What one frame shows.
typedef struct lf_shot {
    int width, height;
    lf_position_t eye; // with cell 0, the frame is black
    uint64_t now_ns;
    double server_seconds;
    float player_opacity;
} lf_shot_t;

// Takes a painter with `source`, the `actor` and `streaming` of `store`, and the `scene` of `stage`
// filled in. It must not move, and needs closing even after a failure.
lf_status_t lf_painter_open(lf_painter_t *painter, const lf_render_settings_t *settings,
                            lf_error_t *error);
void lf_painter_close(lf_painter_t *painter);

void lf_painter_draw(lf_painter_t *painter, const lf_shot_t *shot);
