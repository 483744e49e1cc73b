// What the painter keeps, for the steps of a frame to share.
#pragma once

#include "render/effects/sound_hooks.h"
#include "render/gpu/doorways.h"
#include "render/gpu/draw_list.h"
#include "render/gpu/land.h"
#include "render/world/culling.h"
#include "render/world/daylight.h"
#include "render/world/effects.h"
#include "render/world/shadow.h"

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
    lf_sound_hook_listener_t sounds; // optional; may be set at any time
    lf_gpu_t gpu;
    lf_store_t store;
    lf_render_objects_t objects;
    lf_effects_t effects;

    lf_land_t land;
    uint64_t grounds_left;             // to copy to the GPU: a bit for each
    LF_ARRAY(lf_neighbour_t) in_range; // the nearest first
    uint16_t wanted_around;            // the landblock round which those were last asked for
    uint64_t want_again_ns;
    lf_doorways_t doorways;
    lf_gpu_mesh_t shadow;
    lf_draw_list_t outdoors, indoors, sky;
    lf_culling_t culling;
    LF_ARRAY(lf_seen_building_t) entrances;

    // Of this frame.
    lf_view_t view;
    lf_daylight_t daylight;
    double seconds;
    uint32_t creatures_drawn;
} lf_painter_t;
